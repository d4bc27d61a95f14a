// A right solution. This comment says "public class Decoy" to mislead a careless reader.
import java.io.*;
import java.util.*;

public class Main {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt();
    Set<Integer> apples = new HashSet<>();
    for (int left = in.nextInt(); left > 0; left--) apples.add(in.nextInt() * 1000 + in.nextInt());
    Map<Integer, String> turns = new HashMap<>();
    for (int left = in.nextInt(); left > 0; left--) turns.put(in.nextInt(), in.next());

    int[] steps = {1, 1000, -1, -1000};
    Deque<Integer> body = new ArrayDeque<>(List.of(1001));
    int second = 0;
    for (int heading = 0;;) {
      second++;
      int head = body.peekFirst() + steps[heading];
      int row = head / 1000, col = head % 1000;
      if (row < 1 || col < 1 || row > size || col > size || body.contains(head))
        break;
      body.addFirst(head);
      if (!apples.remove(head))
        body.removeLast();
      if (turns.containsKey(second))
        heading += turns.get(second).equals("D") ? 1 : 3;
      heading %= 4;
    }
    System.out.println(second);
  }
}
