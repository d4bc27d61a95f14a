// CodeTree's rules. The page shows the marked loop.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
  static final String NAMES = "RDLU";
  static final int[] DR = {0, 1, 0, -1};
  static final int[] DC = {1, 0, -1, 0};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int apples = in.nextInt();
    int moves = in.nextInt();
    boolean[][] apple = new boolean[n + 2][n + 2];
    boolean[][] body = new boolean[n + 2][n + 2];
    for (int i = 0; i < apples; i++) {
      apple[in.nextInt()][in.nextInt()] = true;
      // [0] apple[in.nextInt() - 1][in.nextInt() - 1] = true;
    }
    // One letter for each second.
    StringBuilder plan = new StringBuilder();
    for (int i = 0; i < moves; i++) {
      plan.append(in.next().repeat(in.nextInt()));
    }
    char[] steps = plan.toString().toCharArray();

    Deque<int[]> snake = new ArrayDeque<>();
    snake.addFirst(new int[] {1, 1});
    // [0] snake.addFirst(new int[] {0, 0});
    body[1][1] = true;
    // [0] body[0][0] = true;
    int t = 0;
    // [loop]
    for (char step : steps) {
      // [turn]
      int d = NAMES.indexOf(step);
      // [advance]
      t++;
      int r = snake.peekFirst()[0] + DR[d];
      int c = snake.peekFirst()[1] + DC[d];
      // [tail]
      if (!apple[r][c]) {
        // [0] if (r < 0 || c < 0 || !apple[r][c]) {
        int[] tail = snake.pollLast();
        body[tail[0]][tail[1]] = false;
      }
      // [collide]
      if (r < 1 || r > n || c < 1 || c > n) break;
      // [0] if (r < 0 || r >= n || c < 0 || c >= n) break;
      if (body[r][c]) break;
      // [eat]
      snake.addFirst(new int[] {r, c});
      body[r][c] = true;
      apple[r][c] = false;
      // [end]
    }
    System.out.println(t);
  }
}
