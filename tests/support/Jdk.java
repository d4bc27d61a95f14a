// Compiles and runs many programs in one JVM, for jdk.mjs. For each folder N in the given one, it
// compiles N/Main.java, runs it on N/input, and writes N/output and N/ending.
import java.io.ByteArrayInputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

public class Jdk {
  static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

  public static void main(String[] args) throws Exception {
    for (Path folder : Files.list(Path.of(args[0])).toList()) {
      String error = compile(folder);
      Files.writeString(folder.resolve("ending"), error != null ? error : run(folder));
    }
  }

  // Null if it compiles.
  static String compile(Path folder) {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var options = List.of("-proc:none", "-XDstringConcat=inline", "-d", folder.toString());
    var sources = FILES.getJavaFileObjects(folder.resolve("Main.java"));
    COMPILER.getTask(null, FILES, diagnostics, options, null, sources).call();
    for (var found : diagnostics.getDiagnostics()) {
      if (found.getKind() != Diagnostic.Kind.ERROR)
        continue;
      return "error\n" + found.getLineNumber() + "\n" + found.getMessage(null);
    }
    return null;
  }

  static String run(Path folder) throws Exception {
    System.setIn(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("input"))));
    try (var output = new PrintStream(folder.resolve("output").toFile());
         var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      System.setOut(output);
      Method main = loader.loadClass("Main").getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return "finished";
    } catch (InvocationTargetException error) {
      return crash(error.getCause());
    } catch (ExceptionInInitializerError error) {
      return crash(error);
    }
  }

  static String crash(Throwable error) {
    Throwable origin = error.getCause() != null ? error.getCause() : error;
    var frames = Arrays.stream(origin.getStackTrace());
    var own = frames.filter(frame -> "Main.java".equals(frame.getFileName())).findFirst();
    return "crashed\n" + own.orElseThrow().getLineNumber() + "\n" + error;
  }
}
