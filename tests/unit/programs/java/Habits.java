// Ways of writing that are easy to misread: names that hide others, side effects in operands,
// code that the grammar finds ambiguous, and a reader of one's own.
import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
    static int N = 3, X = 1, Y = 2, length, name, constructor, line, error, T, J, $, fuel;
    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }

    static class time { int time; time(int time) { this.time = time; } time time() { return this; } }
    static class Stack { int top = -1; int push() { return ++top; } }
    static class Node<T> { T value; Node<T> next; Node(T value, Node<T> next) { this.value = value; this.next = next; } }
    static class Counter { static int made; static final int SIZE = 2 * 3; static { System.out.println("Counter"); } }
    interface Step { int apply(int x); Step TWICE = x -> x * 2; default Step then(Step other) { return x -> other.apply(apply(x)); } }
    enum Dir {
        R, D;
        static final Map<Character, Dir> BY_LETTER = new HashMap<>();
        static { for (Dir dir : values()) BY_LETTER.put(dir.name().charAt(0), dir); }
        Dir other() { return switch (this) { case R -> D; case D -> R; }; }
    }

    static class FastReader {
        private final InputStream in = new BufferedInputStream(System.in);
        final byte[] buffer = new byte[4];
        int at, size;
        private byte read() throws IOException {
            if (at == size) { size = in.read(buffer, at = 0, 4); if (size == -1) buffer[0] = -1; }
            return buffer[at++];
        }
        int nextInt() throws IOException {
            int n = 0;
            byte c;
            while ((c = read()) <= ' ');
            do n = (n << 3) + (n << 1) + (c & 15); while ((c = read()) >= '0');
            return n;
        }
    }

    static <T extends Comparable<? super T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
    static int[] pair(int a, int b)  { return new int[] {a, b,}; }
    static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
    static int sum(int n, int[] seen) { int before = seen[0]++; seen[n % 2] += n == 0 ? 0 : sum(n - 1, seen); return before + seen[1]; }
    static int last() { try { return X++; } finally { X *= 10; } }
    static boolean both(boolean a, boolean b) { return a & b; }

    @SuppressWarnings("unchecked")
    public static void main(String args[]) throws java.io.IOException {
        FastReader reader = new FastReader();
        show(reader.nextInt(), reader.nextInt(), Counter.SIZE, length + name + constructor + line + error + T + J + $ + fuel);
        Counter.made++;
        show(both(X < N, N > Y), X < N && Y > X, (X) + (Y) - (N), (Integer.MAX_VALUE) - 1, N >> X >> 0, X << Y > N, N<X?Y:N, N-->Y, N - -X, (long) -X * N);
        time time = new time(4);
        show(time.time().time, new Stack().push(), new Node<>('a', new Node<>('b', null)).next.value + 1, larger("a", "b").length(), larger(1, 2) + 1);
        show(Step.TWICE.then(x -> x + 1).apply(3), Dir.BY_LETTER.get('R').other(), fibonacci(10), sum(4, new int[2]), last(), X);

        int a, b[] = {1, 2}, c[][] = {b, {}, null};
        a = b[0] = b[1] += 3;
        pair(1, 2)[0]++;
        b[a = 0] = a + 1;
        c[0] = c[1] = pair(a++, ++a);
        a += a++ + a;
        a ^= a <<= 2;
        String text = null;
        text += a;
        text += 'c' + 1;
        text += (char) ('c' + 1);
        Object object = text;
        object += "!";
        show(a, b, c, text, object, 1 + 2 + "3" + 4 + 5, 'a' + 1 + "b", "/* no */ // comment", '"', "\"to\"");

        List<Integer>[] lists = new ArrayList[2];
        for (int i = 0, j = 1; i < 2; i++, j--) (lists[i] = new ArrayList<>()).add(j);
        Map<String, Map<Integer, List<int[]>>> deep = new HashMap<>();
        deep.computeIfAbsent("a", k -> new HashMap<>()).computeIfAbsent(1, k -> new ArrayList<>()).add(pair(7, 8));
        Map<Integer, Integer> counts = new TreeMap<>(Collections.reverseOrder());
        for (char digit : "1311".toCharArray()) counts.put(digit - '0', counts.getOrDefault(digit - '0', 0) + 1);
        Integer[] boxes = {3, 1000, 1000};
        boxes[0]++;
        Arrays.sort(boxes, (p, q) -> q - p);
        Character letter = 'a';
        letter++;
        Long total = 0L;
        total += 2;
        Boolean flag = a > 0;
        BiFunction<Integer, Integer, int[]> make = Main::pair;
        Supplier<List<String>> fresh = LinkedList::new;
        Function<String, Integer> size = String::length;
        show(lists, deep.get("a").get(1).get(0), counts, boxes, boxes[0] == boxes[1], letter, total, flag ? 1 : 0, !flag, make.apply(1, 2), fresh.get(), size.apply("abc"));

        final int UP = 0, DOWN = UP + 1;
        int d;
        switch (letter) { case 'a': case 'b': d = DOWN; break; default: throw new IllegalStateException(); }
        found: {
            switch (d) { case UP: break; case DOWN: break found; }
            d = -1;
        }
        if (d > 0) if (d > 1) d = 5; else d = 6;
        boolean seen;
        if (d > 0 && (seen = d % 2 == 0)) show(d, seen);
        for (int i = 0; i < 2; i++) try { if (i == 0) continue; break; } finally { show("left", i); }
    }
}
