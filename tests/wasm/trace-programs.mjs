// Right solutions whose control flow differs, and slips to plant in them. They are in Java because
// its runner works under Node as it is; the tracer sees only the trace.

const CLASSIC_INPUT = `n = in.nextInt();
    for (int k = in.nextInt(); k > 0; k--) {
      apple[in.nextInt()][in.nextInt()] = true;
    }
    turns = in.nextInt();
    for (int k = 0; k < turns; k++) {
      when[k] = in.nextInt();
      side[k] = in.next().charAt(0);
    }`;

const program = (members, input = CLASSIC_INPUT) => `import java.util.*;
public class Main {
  static int n, turns;
  static int[] when = new int[101], dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
  static char[] side = new char[101];
  static boolean[][] apple = new boolean[12][12];
  static void read() {
    Scanner in = new Scanner(System.in);
    ${input}
  }
  static boolean inside(int a, int b) {
    return a >= 1 && a <= n && b >= 1 && b <= n;
  }
${members}
}`;

const INTO_TAIL = "n=10&a=1.5-1.3-1.2-1.6-1.7&m=8D10D11D13L";
const SAMPLE = "n=6&a=3.4-2.5-5.3&m=3D15L17D";

// A slip is [text, its replacement, game, kind, second, text of the line to blame].
export const STYLES = [
  {
    name: "loops nested by turn, and a second loop after the last",
    roles: ["r, c", null, "stamp"],
    source: program(`
  public static void main(String[] args) {
    read();
    int[][] stamp = new int[n + 2][n + 2];
    int r = 1, c = 1, d = 0, now = 1, length = 1;
    stamp[1][1] = 1;
    for (int k = 0; k < turns; k++) {
      while (now <= when[k]) {
        r += dr[d];
        c += dc[d];
        if (!inside(r, c) || stamp[r][c] > now - length) {
          System.out.println(now);
          return;
        }
        if (apple[r][c]) length++;
        apple[r][c] = false;
        stamp[r][c] = ++now;
      }
      d = (d + (side[k] == 'D' ? 1 : 3)) % 4;
    }
    for (;; now++) {
      r += dr[d];
      c += dc[d];
      if (!inside(r, c) || stamp[r][c] + length > now) break;
      if (apple[r][c]) length++;
      stamp[r][c] = now + 1;
    }
    System.out.println(now);
  }`),
    slips: [
      ["now <= when[k]", "now <= when[k] + 1", SAMPLE, "state", 4, "while (now"],
      ["? 1 : 3", "? 3 : 1", SAMPLE, "state", 4, "? 3 : 1"],
      ["for (;; now++)", "for (; now < 5; now++)", "n=6&a=&m=2D", "stopped-early", 4, "now < 5"],
    ],
  },
  {
    name: "recursion that checks a cell in the next call",
    roles: ["r, c", "trail", "seen"],
    source: program(`
  static Deque<Integer> trail = new ArrayDeque<>();
  static Set<Integer> seen = new HashSet<>();
  static int go(int r, int c, int d, int t, int k) {
    if (!inside(r, c) || seen.contains(r * 100 + c)) return t;
    trail.addLast(r * 100 + c);
    seen.add(r * 100 + c);
    if (!apple[r][c]) {
      seen.remove(trail.pollFirst());
    }
    apple[r][c] = false;
    if (when[k] == t) {
      d = (d + (side[k++] == 'D' ? 1 : 3)) % 4;
    }
    return go(r + dr[d], c + dc[d], d, t + 1, k);
  }
  public static void main(String[] args) {
    read();
    trail.add(101);
    seen.add(101);
    System.out.println(go(1, 2, 0, 1, 0));
  }`),
    slips: [
      ["pollFirst", "pollLast", INTO_TAIL, "state", 3, "pollLast"],
      ["seen.add(101);", "", "n=2&a=1.2-2.1-2.2&m=1D2D3D", "state", 0, "trail.add(101)"],
      ["side[k++]", "side[k]", INTO_TAIL, "state", 11, "when[k] == t"],
    ],
  },
  {
    name: "a class whose method is the loop's test",
    roles: ["next.y, next.x", "this.body", "this.taken"],
    source: program(`
  record Spot(int y, int x) {}
  static class Game {
    LinkedList<Spot> body = new LinkedList<>(List.of(new Spot(0, 0)));
    boolean[][] taken = new boolean[n][n];
    int heading, clock, done;
    void steer(char letter) {
      if (letter == 'L') heading += 3;
      if (letter == 'D') heading += 1;
      heading %= 4;
    }
    boolean advance() {
      clock++;
      Spot next = new Spot(body.peek().y + dr[heading], body.peek().x + dc[heading]);
      if (!inside(next.y + 1, next.x + 1)) return false;
      if (taken[next.y][next.x]) return false;
      body.push(next);
      taken[next.y][next.x] = true;
      if (apple[next.y + 1][next.x + 1]) {
        apple[next.y + 1][next.x + 1] = false;
      } else {
        Spot tail = body.removeLast();
        taken[tail.y][tail.x] = false;
      }
      if (when[done] == clock) steer(side[done++]);
      return true;
    }
  }
  public static void main(String[] args) {
    read();
    Game game = new Game();
    game.taken[0][0] = true;
    while (game.advance()) {}
    System.out.println(game.clock);
  }`),
    slips: [
      ["[tail.y][tail.x]", "[tail.x][tail.y]", "n=4&a=&m=2D3D4D", "state", 2, "[tail.x][tail.y]"],
      ["letter == 'D'", "letter == 'R'", SAMPLE, "state", 4, "letter == 'R'"],
      ["(taken[next.y][next.x])", "(taken[next.x][next.y])", INTO_TAIL, "ran-on", 13, "(taken["],
      ["(game.clock)", "(game.clock - 1)", SAMPLE, "answer", 9, "game.clock - 1"],
    ],
  },
  {
    name: "CodeTree moves, with the body in two arrays",
    rules: "codetree",
    game: "p=codetree&n=5&a=1.2-1.3-1.4-1.5&m=R4D1L1U1L2",
    roles: ["nr, nc", "rows, cols", null],
    source: program(
      `
  public static void main(String[] args) {
    read();
    int[] rows = new int[999], cols = new int[999];
    int first = 0, last = 0, time = 0;
    rows[0] = cols[0] = 1;
    game:
    for (int k = 0; k < turns; k++) {
      int d = "RDLU".indexOf(side[k]);
      for (int step = 0; step < when[k]; step++) {
        time++;
        int nr = rows[last] + dr[d];
        int nc = cols[last] + dc[d];
        if (!inside(nr, nc)) break game;
        if (!apple[nr][nc]) first++;
        apple[nr][nc] = false;
        for (int i = first; i <= last; i++) {
          if (rows[i] == nr && cols[i] == nc) break game;
        }
        rows[++last] = nr;
        cols[last] = nc;
      }
    }
    System.out.println(time);
  }`,
      `n = in.nextInt();
    int apples = in.nextInt();
    turns = in.nextInt();
    while (apples-- > 0) apple[in.nextInt()][in.nextInt()] = true;
    for (int k = 0; k < turns; k++) {
      side[k] = in.next().charAt(0);
      when[k] = in.nextInt();
    }`,
    ),
    slips: [
      ['"RDLU"', '"RDUL"', "p=codetree&n=3&a=&m=R2D1L3", "state", 4, '"RDUL"'],
      [
        "i = first;",
        "i = Math.max(first - 1, 0);",
        "p=codetree&n=3&a=1.2-2.2-2.1&m=R1D1L1U1R1",
        "stopped-early",
        4,
        "rows[i] == nr",
      ],
    ],
  },
].map((style) => ({ rules: "3190", game: INTO_TAIL, ...style }));
