// Collections, comparators and streams, with the JDK's own order of iteration.
import java.util.*;
import java.util.Map.Entry;
import java.util.stream.*;

class Main {
    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }
    static int seed = 1;
    static int random(int bound) { seed = seed * 1103515245 + 12345; return (seed >>> 8) % bound; }

    static class Turn {
        int time, id;
        Turn(int time, int id) { this.time = time; this.id = id; }
        int getTime() { return time; }
        public String toString() { return time + ":" + id; }
    }

    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(5, 0, 1, 200));
        show(list.remove(1), list.remove(Integer.valueOf(200)), list.toString(), list.contains(5L), list.indexOf(1), list.set(0, 7), list.hashCode());
        Queue<Integer> queue = new LinkedList<>(list);
        show(queue.remove(1), queue.remove(), queue.poll(), queue.peek());
        List<int[]> cells = new ArrayList<>();
        cells.add(new int[] {1, 1});
        show(cells.contains(new int[] {1, 1}), cells.contains(cells.get(0)), Set.of(List.of(1, 1)).contains(Arrays.asList(1, 1)));
        Deque<Character> deque = new ArrayDeque<>();
        deque.push('a'); deque.add('b'); deque.offerFirst('c'); deque.addLast('d');
        show(deque.toString(), deque.pop(), deque.peekLast(), deque.removeLast(), deque.descendingIterator().next(), deque.toArray());
        Stack<String> stack = new Stack<>();
        stack.push("a"); stack.push("b"); stack.add(0, "c");
        show(stack.toString(), stack.pop(), stack.peek(), stack.firstElement(), stack.remove(0), stack.empty());

        list = IntStream.range(0, 8).boxed().collect(Collectors.toList());
        for (Integer item : list) if (item == 6) list.remove(item);
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); ) if (it.next() % 3 == 0) it.remove();
        ListIterator<Integer> back = list.listIterator(list.size());
        while (back.hasPrevious()) if (back.previous() == 4) back.set(40);
        list.removeIf(item -> item == 1);
        Collections.swap(list, 0, 1);
        Collections.reverse(list);
        show(list, Collections.max(list), Collections.min(list, Collections.reverseOrder()));
        LinkedList<Integer> linked = new LinkedList<>(List.of(1, 2));
        for (int item : linked) if (item == 2) linked.removeLast();
        List raw = linked;
        show((Integer) raw.get(0) + 1, linked.equals(List.of(1)), linked.clone());

        for (int round = 0; round < 12; round++) {
            Map<Integer, Integer> map = round % 3 == 0 ? new HashMap<>(round) : new HashMap<>();
            Set<String> names = new HashSet<>();
            Map<Integer, Integer> ordered = new LinkedHashMap<>();
            PriorityQueue<Turn> heap = new PriorityQueue<>((a, b) -> a.time - b.time);
            for (int i = 0; i < round * 7; i++) {
                int key = random(90) * 1021 - 3000;
                switch (random(6)) {
                    case 0 -> map.merge(key, 1, Integer::sum);
                    case 1 -> map.computeIfAbsent(key, k -> k % 5);
                    case 2 -> { map.remove(key); ordered.remove(key); heap.poll(); }
                    default -> map.put(key, map.getOrDefault(key, 0) + 1);
                }
                ordered.put(key % 7, i);
                names.add(random(20) + "," + random(20));
                heap.add(new Turn(random(5), i));
            }
            // A copy of 12, 24 or 48 entries gets a smaller table, and another order, after Java 17.
            if (map.size() % 12 == 0) map.put(-1, 0);
            show(map, new HashMap<>(map).keySet(), new HashSet<>(map.values()), names, ordered, heap, new PriorityQueue<>(map.keySet()));
        }
        Set<Integer> colliding = new HashSet<>();
        for (int i = 0; i < 10; i++) colliding.add(i * 16);
        TreeMap<Integer, String> tree = new TreeMap<>(Map.of(3, "D", 15, "L", 17, "D"));
        show(colliding, tree.toString(), tree.floorKey(15), tree.lowerKey(3), tree.higherEntry(15), tree.ceilingKey(4), tree.pollFirstEntry());
        for (Entry<Integer, String> entry : tree.entrySet()) entry.setValue(entry.getValue() + entry.getKey());
        tree.forEach((time, turn) -> show(time, turn));
        TreeSet<String> sorted = new TreeSet<>(Comparator.reverseOrder());
        Collections.addAll(sorted, "a", "c", "b", "a");
        Map<Character, Integer> byLetter = new HashMap<>();
        byLetter.put('D', 1);
        show(sorted, sorted.first(), byLetter.get("D"), byLetter.get(68), byLetter.putIfAbsent('D', 2), byLetter.containsValue(1));

        List<Turn> turns = Stream.of(3, 1, 3, 2).map(time -> new Turn(time, random(9))).collect(Collectors.toCollection(ArrayList::new));
        turns.sort(Comparator.comparingInt(Turn::getTime).reversed().thenComparing(turn -> turn.id));
        show(turns.toString());
        turns.sort(Comparator.comparing(turn -> turn.id));
        Collections.sort(turns, new Comparator<Turn>() {
            @Override public int compare(Turn a, Turn b) { return Integer.compare(a.time, b.time); }
        });
        int[][] rows = {{2, 1}, {1, 2}};
        Arrays.sort(rows, Comparator.comparingInt((int[] row) -> row[0]));
        PriorityQueue<int[]> byColumn = new PriorityQueue<>(Comparator.comparingInt(row -> row[1]));
        byColumn.addAll(Arrays.asList(rows));
        show(turns, rows, byColumn.peek());
        int[] numbers = Arrays.stream("4 1 4 9".split(" ")).mapToInt(Integer::parseInt).map(n -> n - 1).toArray();
        show(numbers, Arrays.stream(numbers).distinct().sorted().skip(1).limit(1).sum(), Arrays.stream(numbers).max().getAsInt(), IntStream.of().min());
        show(turns.stream().anyMatch(turn -> turn.time == 2), turns.stream().filter(turn -> turn.time > 1).count(), turns.stream().map(Turn::getTime).reduce(0, (a, b) -> a + b));
        show(turns.stream().map(String::valueOf).collect(Collectors.joining("+")), turns.stream().findFirst().orElse(null), Stream.of("1").map(Integer::valueOf).toArray(Integer[]::new));
        Arrays.stream(rows).forEach(row -> Arrays.fill(row, 0));
        "ab".chars().mapToObj(code -> (char) code).forEach(System.out::println);
    }
}
