// Numbers, characters, boxes, strings and arrays.
import static java.lang.Math.*;
import java.util.*;

class Main {
    static final int LIMIT = 'a' + 1;
    static final String D = "D";
    static int calls;
    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }
    static int next() { return ++calls; }
    static String kind(int x) { return "int"; }
    static String kind(long x) { return "long"; }
    static String kind(char x) { return "char"; }
    static String kind(Integer x) { return "Integer"; }
    static String kind(Object x) { return "Object"; }
    static String kind(int... x) { return "varargs" + x.length; }

    public static void main(String[] args) {
        int big = Integer.MAX_VALUE, N = 5, to = 1, with = 2;
        show(big + 1, big * big, -7 / 2, -7 % 4, (0 - 1) % 4, floorMod(-1, 4), abs(-big - 1), (N) - 1, 2 * (N) + to + with);
        show(0x7fffffff, 0xFFFFFFFF, 017, 0b101, 1_000, -2147483648, 1L << 40, 1 << 40, -8 >>> 28, -8L >>> 60);
        char c = 'L';
        c++;
        c += 1;
        byte b = (byte) 200;
        b >>>= 1;
        show(c, c + 1, (char) (c + 1), "" + c + 1, c + 1 + "", 'a' + 'b', b, (char) LIMIT, true ? c : 0, true ? c : N, '\u0041', '\101', '\'');
        show(1.0, 1e7, 1e-4, 0.1 + 0.2, 1 / 3f, 5 / 2 * 2.0, 1 / 0.0, (int) 3.99, (int) -1e20, (long) Double.POSITIVE_INFINITY, round(-2.5), pow(2, 10), max(1, 2L));
        N *= 1.5;
        show(N, kind(1), kind('c'), kind((short) 1), kind(1L), kind(Integer.valueOf(1)), kind(1.0), kind(), kind(1, 2));

        Integer small = 127, same = 127, large = 128, alike = 128;
        Character x = 'D', y = 'D';
        Long wide = 128L;
        show(small == same, large == alike, large.equals(alike), large == 128, large <= alike, x == y, wide.equals(128), x.equals("D"), new Integer(1) == new Integer(1));
        Integer before = large++;
        show(before, large, true ? small : null, false ? 1 : 'a', true ? 1 : 2.0, (int) (Object) 7, small.compareTo(large), wide.hashCode(), x.hashCode());

        String read = new StringTokenizer("D L").nextToken();
        String built = "";
        built += 'D';
        show(read == "D", read.equals("D"), read.equals('D'), D == "D", "" + 'D' == D, built == D, read.intern() == D, D.trim() == D, "D".split(" ")[0] == D, read == read.toString());
        show("a,b,,".split(","), " 1 2".split(" "), "1  2".split("\\s+"), "abc".split(""), "a.b".split("."), "".split(" "), "a b c".split(" ", 2), "a|b".split("\\|"));
        show("Snake".hashCode(), "a".compareTo("c"), "ab".compareTo("a"), "abc".indexOf('c'), "abc".substring(1), "a-b".replace('-', '+'), "ab".repeat(2), String.join("/", List.of("a", "b")), "12".matches("\\d+"), "a1".replaceAll("[0-9]", ""));
        char[] letters = "hi".toCharArray();
        System.out.println(letters);
        String nothing = null;
        show(new String(letters), String.valueOf(letters), String.valueOf('x'), String.valueOf(3L), nothing + 1, Integer.parseInt("-012"), Long.parseLong("+9"), Character.getNumericValue('7'), Character.isDigit('x'));
        StringBuilder text = new StringBuilder("a").append(1).append('b').append(2.5).append(letters).append(nothing).insert(0, true);
        text.setLength(text.length() - 1);
        text.setCharAt(0, 'T');
        show(text.reverse().deleteCharAt(0), text.charAt(1));
        System.out.printf("%d|%3d|%-3d|%03d|%s|%c|%.2f|%b|%,d|%5.1f|100%%%n", 1, 2, 3, -4, "s", 'c', 2.675, true, 1234567, 0.25);
        System.out.println("""
            two
              lines\tend""");

        int[] a = {0, 1, 2, 3}, copy = a.clone();
        int i = 0;
        a[i++] = i++ + a[i];
        a[next()] += next();
        i = i++;
        int[][] grid = new int[2][];
        grid[0] = a;
        boolean[] flags = new boolean[2];
        flags[1] |= true;
        long[] longs = new long[1];
        longs[0]--;
        System.arraycopy(copy, 0, copy, 1, 3);
        show(a, copy, i, calls, grid, flags, flags[0] == false, longs, new char[] {'a'}, new String[1], new double[1], a.equals(a.clone()), Arrays.equals(a, a.clone()));
        int[] unsorted = {10, 9, -1};
        Arrays.sort(unsorted);
        Arrays.fill(flags, true);
        show(unsorted, flags, Arrays.copyOf(unsorted, 4), Arrays.copyOfRange(unsorted, 1, 2), Arrays.binarySearch(unsorted, 5), Arrays.hashCode(unsorted), Objects.hash(1, "a", null));
    }
}
