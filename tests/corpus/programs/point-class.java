import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }

        @Override
        public boolean equals(Object o) {
            return o instanceof Point && ((Point) o).r == r && ((Point) o).c == c;
        }
    }

    static int N;
    static boolean[][] apple;
    static Queue<int[]> orders = new LinkedList<>();
    static int[][] delta = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}; // 상 우 하 좌

    static int play() {
        LinkedList<Point> body = new LinkedList<>();
        body.add(new Point(1, 1));
        int dir = 1;
        int sec = 0;
        while (true) {
            sec++;
            Point head = body.getLast();
            Point next = new Point(head.r + delta[dir][0], head.c + delta[dir][1]);
            if (next.r < 1 || next.r > N || next.c < 1 || next.c > N) return sec;
            if (body.contains(next)) return sec;
            body.add(next);
            if (apple[next.r][next.c]) {
                apple[next.r][next.c] = false;
            } else {
                body.removeFirst();
            }
            if (!orders.isEmpty() && orders.peek()[0] == sec) {
                dir = (dir + orders.poll()[1] + 4) % 4;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        N = Integer.parseInt(br.readLine());
        apple = new boolean[N + 1][N + 1];
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            apple[r][c] = true;
        }
        int L = Integer.parseInt(br.readLine());
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int way = st.nextToken().equals("L") ? -1 : 1;
            orders.offer(new int[] {x, way});
        }
        bw.write(play() + "\n");
        bw.flush();
    }
}
