// Classes, interfaces, enums, records, generics and the order of initialisation.
import java.awt.Point;
import java.util.*;
import java.util.function.*;

interface Shape {
    int SIDES = Main.log("interface", 4);
    int area();
    default String describe() { return name() + area(); }
    static String name() { return "shape"; }
}

abstract class Base implements Shape {
    static int count = Main.log("base static", 0);
    int size = Main.log("base field", 1);
    String label = "base";
    Base() { Main.log("base constructor sees " + area(), 0); }
    Base(int size) { this(); this.size = size; }
    public String toString() { return describe(); }
}

class Square extends Base {
    static { Main.log("square static", 0); }
    int scale = Main.log("square field", 3);
    String label = "square";
    { count++; }
    Square(int size) { super(size); }
    @Override public int area() { return size * size * scale; }
    @Override public String toString() { return "[" + super.toString() + label + super.label + "]"; }
}

class Pair<A extends Comparable<A>, B> implements Comparable<Pair<A, B>> {
    final A first;
    final B second;
    Pair(A first, B second) { this.first = first; this.second = second; }
    public int compareTo(Pair<A, B> other) { return first.compareTo(other.first); }
    static <T> T last(List<? extends T> items) { return items.get(items.size() - 1); }
}

public class Main {
    static int early = late(), value = 5;
    static int late() { return value; }
    static int log(String text, int result) { System.out.println(text); return result; }
    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }

    enum Heading {
        RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1) { @Override String arrow() { return "<"; } }, UP(-1, 0);
        final int dr, dc;
        static final Heading[] ALL = values();
        Heading(int dr, int dc) { this.dr = dr; this.dc = dc; }
        Heading right() { return ALL[(ordinal() + 1) % 4]; }
        String arrow() { return name().toLowerCase(); }
    }

    record Cell(int r, char c, String note) {
        Cell { r = Math.abs(r); }
        Cell(int r) { this(r, 'x', null); }
        Cell below() { return new Cell(r + 1, c(), note); }
    }

    static class Overloaded {
        int r;
        public boolean equals(Overloaded other) { return r == other.r; }
    }

    static class Generated {
        int r;
        @Override public int hashCode() { return Objects.hash(r); }
        @Override public boolean equals(Object o) {
            if (this == o) return true;
            if (o == null || getClass() != o.getClass()) return false;
            return r == ((Generated) o).r;
        }
    }

    private int steps = 10;
    class Inner implements Iterable<Integer> {
        int steps = 2;
        class Deeper { int both() { return steps + Main.this.steps++; } }
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int at;
                public boolean hasNext() { return at < steps; }
                public Integer next() { return at++ + new Deeper().both(); }
            };
        }
    }

    static class 뱀오류 extends Exception {
        뱀오류(String 이유) { super(이유); }
    }

    static int attempt(int n) {
        try {
            if (n == 0) throw new 뱀오류("벽");
            return 6 / (n - 1);
        } catch (뱀오류 | ArithmeticException e) {
            return log(e.toString(), -1);
        } finally {
            log("finally", 0);
        }
    }

    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    int walk(int n) { if (n > 0) walk(n - 1); return ++steps; }

    public static void main(String... args) throws Exception {
        show(early, value);
        Base square = new Square(2);
        show(square, square.label, Base.count, Shape.SIDES, square instanceof Shape, (Object) "s" instanceof Comparable);
        Heading heading = Heading.valueOf("UP").right();
        show(heading, heading.dc, Heading.LEFT.arrow(), Heading.LEFT, Heading.values(), heading.compareTo(Heading.UP), heading == Heading.RIGHT);
        var cell = new Cell(-1).below();
        show(cell, cell.r(), cell.equals(new Cell(2)), cell.hashCode(), cell == new Cell(2));
        show(new Overloaded().equals(new Overloaded()), List.of(new Overloaded()).contains(new Overloaded()), Set.of(new Generated()).contains(new Generated()));
        Point point = new Point(3, 4);
        point.x++;
        show(point, point.hashCode(), point.equals(new Point(4, 4)), point.getX());

        List<Pair<String, List<Integer>>> pairs = new ArrayList<>();
        pairs.add(new Pair<>("b", List.of(1)));
        pairs.add(new Pair<>("a", Arrays.asList(2, 3)));
        Collections.sort(pairs);
        Map<Integer, List<List<Integer>>> nested = new HashMap<>();
        show(Pair.last(pairs.get(0).second) + 1, nested);
        Main main = new Main();
        for (int item : main.new Inner()) show(item);
        show(attempt(0), attempt(1), attempt(3), depth(50_000), main.walk(20_000));

        List<IntSupplier> later = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            int captured = i;
            class Local { int twice() { return captured * 2; } }
            later.add(new Local()::twice);
        }
        record Turn(int time) {}
        Function<Integer, Turn> make = Turn::new;
        BinaryOperator<Integer> sum = Integer::sum;
        Shape shape = () -> { return later.get(1).getAsInt(); };
        Object any = make.apply(sum.apply(1, 2));
        if (any instanceof Turn turn && turn.time() > 0) show(turn, shape.describe());

        outer:
        for (int i = 0; i < 3; i++) {
            for (int j = 0; ; j++) {
                if (j > i) continue outer;
                if (i == 2) break outer;
                switch (i + j) {
                    case 0: int shared = 1;
                    case 1: shared = 2; show("fell", shared); break;
                    default: continue;
                }
            }
        }
        int turns = 0;
        do turns++; while (turns < 0);
        switch (new String("L")) { case "D" -> turns += 1; case "L", "R" -> turns += 3; }
        switch (heading) { default: turns = 0; case RIGHT: turns++; }
        char letter = switch (turns) { case 5 -> 'a'; default -> { yield (char) (turns + 'b'); } };
        show(turns, letter, switch (heading) { case RIGHT, LEFT: yield (turns + 1) % 4; case UP, DOWN: yield -1.5; });
        class Resource implements AutoCloseable { public void close() { log("closed", 0); } }
        try (Resource resource = new Resource()) { throw new IllegalStateException("inside"); }
        catch (RuntimeException e) { show(e.getMessage()); }
    }
}
