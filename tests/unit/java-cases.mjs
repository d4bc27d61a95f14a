// Short Java programs for java-jdk.test.mjs. Each is the code of `main`, and perhaps other members.

const READER = "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));";
const WRITER = "BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));";
const SCANNER = "Scanner in = new Scanner(System.in);";

export const INPUT = "6\n3 D\n";

/** They must print and end as on the JDK. */
export const RUNS = [
  [
    'System.out.print("[" + "\\0\\1 a b\\u3000\\37".trim() + new String(new char[2]).trim() + "]");',
  ],
  [
    `${SCANNER} in.nextInt(); in.nextInt(); try { in.nextInt(); } catch (InputMismatchException e) {}
    System.out.print("[" + in.nextLine() + "]");`,
  ],
  [
    `Deque<Integer> d = new ArrayDeque<>(List.of(1)); Object all = d.toArray();
    System.out.print(((Object[]) all).length + d.toArray(new Integer[0])[0]);
    try { Integer[] a = (Integer[]) all; } catch (ClassCastException e) { System.out.print("!"); }`,
  ],
  ...["ArrayList", "LinkedList", "Stack"].map((kind) => [
    `List<Integer> l = new ${kind}<>(); l.add(2); l.add(1);\nfor (int x : l) Collections.sort(l);`,
  ]),
  [
    `List<Integer> l = new ArrayList<>(List.of(5, 4, 3, 2, 1)), s = l.subList(1, 4);
    Collections.sort(s); l.set(1, 9); s.add(7); s.remove(1); System.out.print(s + " " + s.contains(5));
    s.subList(0, 2).clear(); System.out.print(l + " " + new ArrayList<>(s) + s.equals(List.of(7)));
    l.add(0);\ns.size();`,
  ],
  ["new ArrayList<Integer>().subList(0, 1);"],
  [
    `${SCANNER} in.nextInt(); System.out.println("[" + in.nextLine() + "]" + in.nextLine() + in.hasNext());`,
  ],
  [`${SCANNER} in.nextInt(); in.nextInt();\nin.nextInt();`],
  [`${SCANNER} while (in.hasNext()) System.out.print(in.next());\nin.nextLine();\nin.nextLine();`],
  [`${SCANNER} in.nextInt();\nnew Scanner(System.in).nextInt();`],
  [`${SCANNER} in.close();\nin.next();`],
  [`${READER} in.readLine();\nInteger.parseInt(in.readLine());`],
  [`${READER} System.out.println(in.read() + in.readLine() + in.readLine() + in.readLine());`],
  [`${READER} in.readLine(); in.readLine();\nnew StringTokenizer(in.readLine());`],
  [
    `${READER} StringTokenizer words = new StringTokenizer(in.readLine()); words.nextToken();\nwords.nextToken();`,
  ],
  [`${READER} in.close();\nin.readLine();`],
  [
    'byte[] bytes = new byte[9]; System.out.println(System.in.read() + " " + System.in.read(bytes, 1, 8) + bytes[2]);',
  ],
  [`${WRITER} out.write("lost");`],
  [
    `${WRITER} out.write(65); out.append('b').append("c"); out.newLine(); System.out.print("first"); out.flush();`,
  ],
  [`${WRITER} out.write("kept"); out.close(); System.out.print("lost");\nout.flush();`],
  [`${WRITER} for (int i = 0; i < 5000; i++) out.write(i + "\\n");`],
  ['PrintWriter out = new PrintWriter(System.out); out.println("lost");'],
  ['PrintWriter out = new PrintWriter(System.out, true); out.println(1); out.print("lost");'],
  ['System.out.printf("%d", 1.0);'],
  ["int[][] grid = new int[3][3]; int d = -1 % 4;\ngrid[0][d] = 1;"],
  ["System.out.println(\nf(0)\n+ args[0]\n.length());", "static int f(int x) {\nreturn 1 / x;\n}"],
  ['int n = "a"\n.length()\n+ Integer\n.parseInt(\n"D");'],
  [
    "int[] a = new int[2];\na[f(2)] = f(1);",
    "static int f(int x) {\nSystem.out.print(x); return x;\n}",
  ],
  ["int[] a = {1};\nfor (int i = 0;\ni < 5;\ni += a[i]) {\n}"],
  ["int[][] grid = new int[2][2];\nArrays.fill(grid, -1);"],
  ['int n = 1; System.out.println(n > 0 ? n : "none"); System.out.println(n < 0 ? 1.5 : n);'],
  ["for (Number n : Arrays.asList(1, 2.5)) System.out.println(n.intValue());"],
  [
    "try {\nint x = 1 / 0;\n} catch (ArithmeticException | NullPointerException e) { RuntimeException r = e; }",
  ],
  [
    "System.out.println(new B().f());",
    "static int n = 1; static class A { private int n = 2; } static class B extends A { int f() { return n; } }",
  ],
  [
    'System.out.println(new Cell(2).equals(new java.awt.Point(2, 0)) + " " + new Cell(1));',
    "static class Cell extends java.awt.Point { Cell(int r) { super(r, 0); } }",
  ],
  ["int d = args.length == 0 ? null : 1;"],
  ["int n = -1; int[] a = new int[n];"],
  ["long zero = 0;\nSystem.out.println(1 % zero);"],
  ["Map<Integer, Character> turns = new HashMap<>();\nif (turns.get(1) == 'D') {}"],
  ["Map<Integer, String> turns = new HashMap<>();\nswitch (turns.get(1)) { default: }"],
  ["Integer none = null;\nint x = true ? none : 0;"],
  ["Queue<int[]> body = new LinkedList<>();\nint[] tail = body.poll();\nint r = tail[0];"],
  ["f(null);", "int r;\nstatic void f(Main cell) {\ncell.r = 1;\n}"],
  ["new ArrayDeque<Integer>().removeLast();"],
  ["new ArrayDeque<Integer>().add(null);"],
  ["new Stack<Integer>().pop();"],
  ["new ArrayList<Integer>().remove(0);"],
  ["new LinkedList<Integer>().get(0);"],
  ["new Vector<Integer>().get(0);"],
  ["Arrays.asList(1).add(2);"],
  ["List.of(1).set(0, 2);"],
  [
    "List<Integer> list = new ArrayList<>(List.of(1, 2, 3));\nfor (int x : list)\nif (x == 3) list.remove(0);",
  ],
  ["List<Integer> list = new LinkedList<>(List.of(1, 2));\nfor (int x : list)\nlist.add(x);"],
  ["Set<Integer> set = new HashSet<>(List.of(1, 2));\nfor (int x : set)\nset.remove(x);"],
  [
    "try {\nnew TreeSet<Main>().add(new Main());\n} catch (ClassCastException e) { System.out.print(1); }",
  ],
  [
    'try {\n"".charAt(0);\n} catch (IndexOutOfBoundsException e) { System.out.print(e.getClass().getName()); }',
  ],
  [
    "List<Integer> list = Arrays.asList(1, 0);\nlist.forEach(x -> {\nSystem.out.println(1 / x);\n});",
  ],
  ['try {\nthrow new IllegalStateException("x");\n} finally {\nSystem.out.print(1);\n}'],
  ["System.out.print(1);", "static int n = -1;\nstatic int[] board = new int[n];"],
  ["f(0);", "static int f(int n) { return f(n + 1) + 1; }"],
];

/** The code of the error. javac must find one on the same line. */
export const ERRORS = [
  ["unknown-member", "Queue<Integer> q = new LinkedList<>();\nq.pop();"],
  ["unknown-member", "System.out.printIn(1);"],
  ["unknown-member", "int n = new ArrayList<Integer>().length();"],
  ["incomplete", "int a = 1\nint b = 2;"],
  ["incomplete", "f(1;"],
  ["unexpected", "int a = 1;\nelse a = 2;"],
  ["unexpected", "}}\nint stray;\nclass A {{"],
  ["unexpected", "static int time = 0;"],
  ["unexpected", "", "}\nstatic class Cell {"],
  ["unexpected", "int[] dr = {0, , 1};"],
  ["mismatch", "f(new ArrayList<String>());", "static void f(List<Integer> list) {}"],
  ["missing-return", "Comparator<Integer> order = (a, b) -> { a.compareTo(b); };"],
  ["literal", 'String path = "C:\\input";'],
  ["too-large", "long n = 10000000000;"],
  ["unknown-name", "int n = 1;\nSystem.out.println(N);"],
  ["unknown-name", "for (int i = 0; i < 1; i++) {}\ni++;"],
  ["unknown-name", "Pair p;"],
  ["unknown-name", "Sytem.out.println();"],
  ["unknown-name", "br.readLine();"],
  ["missing-import", "Point p = new Point(1, 1);"],
  ["unknown-member", "move();"],
  ["unknown-member", 'int n = "a".length;'],
  ["unknown-member", "int n = args.length();"],
  ["unknown-member", "new Main().y = 1;", "int x;"],
  ["duplicate", "int i;\nfor (int i = 0; ; ) {}"],
  ["duplicate", "switch (1) {\ncase 1:\ncase 1:\n}"],
  ["mismatch", "int n = 1L;"],
  ["mismatch", 'char c = "D";'],
  ["mismatch", "int n = 1;\nif (n = 2) {}"],
  ["mismatch", "List<Integer> list = new ArrayList<String>();"],
  ["mismatch", "Queue<Integer> queue = new ArrayList<>();"],
  ["mismatch", "switch (\"D\") {\ncase 'D':\n}"],
  ["operands", "boolean b = args[0] == 'D';"],
  ["operands", "boolean b = 0 < 1 < 2;"],
  ["operand", "boolean b = !1;"],
  ["arguments", "f(1);", "static void f(int a, int b) {}"],
  ["arguments", "new Main(1);"],
  ["arguments", 'new ArrayList<Integer>().add("1");'],
  ["ambiguous", "f(1, 1);", "static void f(int a, long b) {} static void f(long a, int b) {}"],
  ["primitive-argument", "List<int> list;"],
  ["type-arguments", "Map<Integer> map;"],
  ["generic-array", "Object lists = new ArrayList<Integer>[3];"],
  ["array-size", "int[] a = new int[2] {1, 2};"],
  ["not-array", "List<Integer> list = null; int x = list[0];"],
  ["not-iterable", 'for (char c : "text") {}'],
  ["not-variable", "f() = 1;", "static int f() { return 0; }"],
  ["not-statement", "int n = 1;\nn + 1;"],
  ["not-constant", "int n = 1; switch (n) {\ncase n:\n}"],
  ["not-exhaustive", "int n = switch (1) { case 1 -> 2; };"],
  ["static-context", "n = 1;", "int n;"],
  ["static-context", "f();", "void f() {}"],
  ["static-context", "new Cell();", "class Cell {}"],
  ["private", "new Cell().r = 1;", "} class Cell { private int r;"],
  ["final", "N = 2;", "static final int N = 1;"],
  ["captured", "int t = 0; t++;\nRunnable r = () -> System.out.println(t);"],
  ["forward", "", "static int[] a = new int[n];\nstatic int n;"],
  ["unassigned", "int d;\nif (args.length > 0) d = 1;\nd++;"],
  ["unassigned", "int d;\nswitch (1) { case 1: d = 1; }\nint e = d;"],
  ["unreachable", "while (true) {}\nSystem.out.println();"],
  ["unreachable", "for (;;) { break;\nargs = null; }"],
  ["missing-return", "", "int f(int n) {\nwhile (n > 0) return 1;\n}"],
  ["return-value", "return 0;"],
  ["return-nothing", "", "int f() { return; }"],
  ["return-type", "", "Cell() {}"],
  ["jump", "break;"],
  ["unreported", "", "void f(BufferedReader in) {\nin.readLine();\n}"],
  ["unreported", "", "void f() throws IOException {}\nvoid g() { f(); }"],
  ["never-thrown", "try {\n} catch (IOException e) {}"],
  ["abstract", "Queue<Integer> queue = new Queue<>();"],
  ["supertype", "", "class A extends Comparable<A> {}"],
  ["unimplemented", "", "class A implements Comparable<A> {}"],
  ["override", "", 'String toString() { return ""; }'],
  ["overrides-nothing", "", "@Override public boolean equals(Main other) { return true; }"],
  ["two-public", "", "}\npublic class Other {"],
];

/** Valid Java, with the cause that the page must give for line 2. */
export const UNSUPPORTED = [
  ["class", "BitSet seen = new BitSet();"],
  ["class", "new Thread(() -> {}).start();"],
  ["class", "java.math.BigInteger.ONE.negate();"],
  ["class", "LongStream.range(0, 1);"],
  ["member", "new ArrayList<Integer>().trimToSize();"],
  ["member", "new ArrayDeque<Integer>().parallelStream();"],
  ["member", "int n = Integer.SIZE;"],
  ["member", "new HashMap<Integer, Integer>(1, 0.5f);"],
  ["member", "new HashMap<Integer, Integer>().remove(1, 1);"],
  ["member", "new Exception() {}.getStackTrace();"],
  ["extends", "new ArrayList<Integer>() {};"],
  ["syntax", "synchronized (args) {}"],
  ["syntax", "Object type = Main.class;"],
  ["syntax", '"a".split("\\\\p{Alpha}");'],
  ["syntax", 'System.out.printf("%e", 1.0);'],
  ["inference", "var list = new ArrayList<>(); list.add(1); list.get(0).toString();"],
  [
    "deque-changed",
    "Deque<Integer> d = new ArrayDeque<>(List.of(1, 2)); for (int x : d) d.add(x);",
  ],
  [
    "hash-order",
    "Set<Long> s = new HashSet<>(); for (long i = 0; i < 20; i++) s.add(i << 32 | i); s.toString();",
  ],
  [
    "stack",
    "class A { int f(int n) { return n == 0 ? 0 : g(n); } int g(int n) { return f(n - 1); } } new A().f(99999);",
  ],
];
