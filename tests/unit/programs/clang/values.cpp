// Every kind of value. A comment `name = text` gives a variable's last value in the trace.
#include <bits/stdc++.h>
#include <fstream>
using namespace std;

#define REPEAT(i, n) for (int i = 0; i < (n); i++)
enum class Heading { Up, Right };
struct Cell { int r, c; };
struct Marked : Cell { unsigned isApple : 1; int delta : 3; };
struct Node { Cell cell; Node *previous, *next; };

class Snake {
 public:
  void grow(Cell cell) { body.push_front(cell); }  // grow/this = {body=[{r=1,c=2}],heading=Right}

 private:
  deque<Cell> body;
  Heading heading = Heading::Right;
};

int board[101][101];       // board = [[0*101],[0,2,2,0*98],[0*101]*99]
char turns[6];             // turns = [0*3,"D",1,0]
queue<pair<int, char>> q;  // q = [(3,"L"),(8,"D")]
map<int, string> names;    // names = {1:"뱀",2:"a string too long to lie in place"}
int vast[20000000];        // vast = _

void mark(int grid[][101], Cell& at) {  // mark/grid = [[0*101],[0,2,2,0*98],[0*101]*99]
  grid[at.r][at.c++] = 2;               // mark/at = {r=1,c=3}
}

int main() {
  ifstream in("input.txt");
  int n;  // main/n = 2
  in >> n;
  Cell head{1, 1};  // main/head = {r=1,c=3}
  REPEAT(i, n) mark(board, head);
  int wiped[3][2] = {};  // main/wiped = [[-1,-1],[-1,-1],[-1,7]]
  memset(wiped, -1, sizeof wiped);
  wiped[2][1] = 7;
  turns[3] = 'D', turns[4] = 1;
  q.push({0, 'D'}), q.push({3, 'L'}), q.push({8, 'D'}), q.pop();
  names[2] = "a string too long to lie in place", names[1] = "뱀";
  Snake snake;  // main/snake = {body=[{r=1,c=2}],heading=Right}
  snake.grow({1, 2});
  deque<long long> ring(510, 1);  // main/ring = [-1,1*510,2*3]
  ring.push_front(-1), ring.insert(ring.end(), 3, 2);
  vector<vector<int>> rows(4, vector<int>(n));  // main/rows = [[0,5],[0,0]*3]
  rows[0][1] = 5;
  vector<bool> seen(40);  // main/seen = [false*33,true,false*6]
  seen[33] = true;
  bitset<4> bits(2);                          // main/bits = [false,true,false,false]
  list<Cell> cells{{1, 2}, {3, 4}};           // main/cells = [{r=1,c=2},{r=3,c=4}]
  set<pair<int, int>> apples{{3, 1}, {1, 2}};  // main/apples = <(1,2),(3,1)>
  multiset<char> letters{'b', 'a', 'b'};      // main/letters = <"a","b","b">
  unordered_map<char, double> odd{{'x', 1.5}};  // main/odd = {"x":1.5}
  unordered_set<int> one{7};                  // main/one = <7>
  stack<tuple<int, char, bool>> pile;         // main/pile = [(1,"a",true),(2,"b",false)]
  pile.push({1, 'a', true}), pile.push({2, 'b', false});
  array<short, 2> step{-1, 0};  // main/step = [-1,0]
  auto [row, column] = head;    // main/column = 3
  Marked marked{{1, 2}, 1, -2};  // main/marked = {r=1,c=2,isApple=1,delta=-2}
  int sized[n][n + 1];           // main/sized = [[4*3],[4*3]]
  fill(sized[0], sized[0] + 6, 4);
  int** made = new int*[n];  // main/made = [[0,0],[0,6]]
  REPEAT(i, n) made[i] = (int*)calloc(n, sizeof(int));
  made[1][1] = 6;
  Node* node = new Node{{1, 1}};  // main/node = {cell={r=1,c=1},previous=NULL,next={cell={r=1,c=2},previous=_,next=NULL}}
  node->next = new Node{{1, 2}, node};
  static int calls;                         // calls = 3
  auto call = [&](int by) { calls += by; };  // lambda/by = 3
  call(row + column - 1);
  {
    vector<int> inner{1, 2};  // main/inner = [1,2]
  }
  vector<int> reuse{8, 9};
  cout << calls << endl;
}
