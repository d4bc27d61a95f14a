// Tries many texts of a Java solution. ../driver.hpp describes the input and the output.
//
// It needs the JDK's compiler, so where a host has none, each text is compiled by itself.
import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

public class Driver {
  static final int KEPT_AT_EACH_END = 200;
  static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  static final JavaFileManager LIBRARY = COMPILER.getStandardFileManager(null, null, null);

  // In place of System.exit, which would end this program too.
  static final String EXIT = "class SnakescopeExit extends Error { SnakescopeExit(int code) { "
      + "super(\"exit \" + code); } static void with(int code) { throw new SnakescopeExit(code); } }";

  static Map<String, ByteArrayOutputStream> compile(String source) {
    String text = source.replace("System.exit(", "SnakescopeExit.with(")
                      .replaceAll("new FileInputStream\\(\"[^\"]*\"\\)", "System.in")
        + EXIT;
    Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("Solution.java"), JavaFileObject.Kind.SOURCE) {
          public CharSequence getCharContent(boolean lenient) {
            return text;
          }

          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        };
    JavaFileManager files = new ForwardingJavaFileManager<>(LIBRARY) {
      public JavaFileObject getJavaFileForOutput(
          Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("Solution.class"), kind) {
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
          }
        };
      }
    };
    List<String> flags = List.of("-proc:none", "-g:none", "-XDstringConcat=inline");
    boolean compiles =
        COMPILER.getTask(null, files, error -> {}, flags, null, List.of(file)).call();
    return compiles ? classes : Map.of();
  }

  // A loader of its own gives each run fresh static fields.
  static Method mainOf(Map<String, ByteArrayOutputStream> classes) throws Exception {
    ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name))
          throw new ClassNotFoundException(name);
        byte[] bytes = classes.get(name).toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
    for (String name : classes.keySet()) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        method.setAccessible(true);
        if (method.getName().equals("main"))
          return method;
      }
    }
    throw new NoSuchMethodException("main");
  }

  static String run(Map<String, ByteArrayOutputStream> classes, String input) throws Exception {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
    System.setOut(new PrintStream(output));
    String status = "=";
    try {
      mainOf(classes).invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException | Error thrown) {
      String ending = String.valueOf(thrown.getCause());
      status = ending.endsWith(": exit 0") ? "=" : ending.endsWith(": exit 97") ? "~" : "!";
    }
    String printed = output.toString();
    if (printed.length() > 2 * KEPT_AT_EACH_END) {
      printed = printed.substring(0, KEPT_AT_EACH_END) + "\n"
          + printed.substring(printed.length() - KEPT_AT_EACH_END);
    }
    return status + printed.replace('\n', '\u001f');
  }

  public static void main(String[] args) throws Exception {
    PrintStream results = System.out;
    String[] records = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\u001e");
    String[] fields = records[0].split("\u001f");
    for (int record = 1; record < records.length; record++) {
      Map<String, ByteArrayOutputStream> classes = compile(records[record]);
      List<String> runs = new ArrayList<>();
      for (int at = 0, misses = 0; at < fields.length && !classes.isEmpty(); at += 4) {
        String result = run(classes, fields[at]);
        runs.add(result);
        if (!result.startsWith("=") || !result.contains(fields[at + 1]))
          misses++;
        if (misses > Integer.parseInt(fields[at + 3]))
          break;
      }
      results.println(String.join("\u001e", runs));
    }
  }
}
