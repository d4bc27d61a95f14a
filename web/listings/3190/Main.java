// Rule set 3190. The page shows the marked loop.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
  // Right, down, left, up.
  static final int[] DR = {0, 1, 0, -1};
  static final int[] DC = {1, 0, -1, 0};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    boolean[][] apple = new boolean[n + 1][n + 1];
    boolean[][] body = new boolean[n + 1][n + 1];
    for (int i = in.nextInt(); i > 0; i--) {
      apple[in.nextInt()][in.nextInt()] = true;
      // [0] apple[in.nextInt() - 1][in.nextInt() - 1] = true;
    }
    // After the last turn, at most n seconds.
    char[] turns = new char[10001 + n];
    for (int i = in.nextInt(); i > 0; i--) {
      turns[in.nextInt()] = in.next().charAt(0);
    }

    Deque<int[]> snake = new ArrayDeque<>();
    snake.addFirst(new int[] {1, 1});
    // [0] snake.addFirst(new int[] {0, 0});
    body[1][1] = true;
    // [0] body[0][0] = true;
    int t = 0, d = 0;
    // [loop]
    while (true) {
      // [advance]
      t++;
      int r = snake.peekFirst()[0] + DR[d];
      int c = snake.peekFirst()[1] + DC[d];
      // [collide]
      if (r < 1 || r > n || c < 1 || c > n) break;
      // [0] if (r < 0 || r >= n || c < 0 || c >= n) break;
      if (body[r][c]) break;
      // [eat]
      snake.addFirst(new int[] {r, c});
      body[r][c] = true;
      boolean ate = apple[r][c];
      apple[r][c] = false;
      // [tail]
      if (!ate) {
        int[] tail = snake.pollLast();
        body[tail[0]][tail[1]] = false;
      }
      // [turn]
      if (turns[t] == 'D') d = (d + 1) % 4;
      if (turns[t] == 'L') d = (d + 3) % 4;
      // [end]
    }
    System.out.println(t);
  }
}
