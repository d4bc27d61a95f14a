import java.io.*;
import java.util.*;

public class Main {
    static int n, m, k;
    static boolean[][] apple, visited;
    static ArrayDeque<int[]> snake = new ArrayDeque<>();

    static boolean step(char dir) {
        int x = snake.peekLast()[0];
        int y = snake.peekLast()[1];
        switch (dir) {
            case 'U':
                x--;
                break;
            case 'D':
                x++;
                break;
            case 'L':
                y--;
                break;
            default:
                y++;
        }
        if (x < 0 || x >= n || y < 0 || y >= n) return false;
        if (!apple[x][y]) {
            int[] tail = snake.pollFirst();
            visited[tail[0]][tail[1]] = false;
        }
        if (visited[x][y]) return false; // 몸이 꼬임
        apple[x][y] = false;
        visited[x][y] = true;
        snake.addLast(new int[] {x, y});
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        k = Integer.parseInt(st.nextToken());
        apple = new boolean[n][n];
        visited = new boolean[n][n];
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            apple[r][c] = true;
        }
        snake.addLast(new int[] {0, 0});
        visited[0][0] = true;
        int answer = 0;
        boolean alive = true;
        for (int i = 0; i < k && alive; i++) {
            st = new StringTokenizer(br.readLine());
            char dir = st.nextToken().charAt(0);
            int p = Integer.parseInt(st.nextToken());
            for (int j = 0; j < p; j++) {
                answer++;
                alive = step(dir);
                if (!alive) break;
            }
        }
        System.out.println(answer);
    }
}
