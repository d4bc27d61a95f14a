import java.util.*;

public class Main {
    static int n;
    static int[][] map;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    static boolean inRange(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int a = sc.nextInt();
            int b = sc.nextInt();
            map[a - 1][b - 1] = 1;
        }
        HashMap<Integer, String> turns = new HashMap<>();
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int t = sc.nextInt();
            turns.put(t, sc.next());
        }

        Deque<int[]> snake = new ArrayDeque<>();
        snake.addFirst(new int[] {0, 0});
        map[0][0] = 2;
        int d = 0;
        int time = 0;
        while (true) {
            time++;
            int[] head = snake.peekFirst();
            int nx = head[0] + dx[d];
            int ny = head[1] + dy[d];
            if (!inRange(nx, ny) || map[nx][ny] == 2) break;
            // 사과가 없으면 꼬리 제거
            if (map[nx][ny] != 1) {
                int[] tail = snake.pollLast();
                map[tail[0]][tail[1]] = 0;
            }
            map[nx][ny] = 2;
            snake.addFirst(new int[] {nx, ny});
            if (turns.containsKey(time)) {
                if (turns.get(time).equals("D")) d = (d + 1) % 4;
                else d = (d + 3) % 4;
            }
        }
        System.out.println(time);
    }
}
