// `check` on programs as people keep them: with input files, odd names and old encodings.
#include "desk.hpp"

namespace snakescope {
namespace {

using Habit = Desk;

const Arguments kSamplesOnly{"--cases", "3"};
constexpr const char* kSnakeInCp949 = "\xB9\xEC";

std::string pythonWith(const std::string& code) {
  return sampleProgram("right.py", {{"import sys\n", "import sys, os\n" + code + '\n'}});
}

void expectPass(const Result& result, const std::string& warnings = "") {
  EXPECT_EQ(result.at("/verdict"), "pass") << result.out;
  EXPECT_EQ(result.warnings(), warnings) << result.out;
}

void expectReads(const Result& result, const std::string& name) {
  expectPass(result, "cli.check.reads-file");
  EXPECT_HAS(result.at("/warnings/0/message"), name + '"');
}

TEST_F(Habit, PythonReadsAFileUnderAnyKindOfPath) {
  SKIP_WITHOUT("python3");
  write("input.txt", "stale");
  const std::map<std::string, std::string> names{
      {"'input.txt'", "input.txt"},
      {"'src/뱀.txt'", "src/뱀.txt"},
      {"'../../../../../data/3190'", "../data/3190"},
      {R"('C:\\Users\\me\\input.txt')", R"(C:\Users\me\input.txt)"},
      {R"(r'D:\new\test.txt')", R"(D:\new\test.txt)"},
      {'"' + (folder / "input.txt").string() + '"', "my work/input.txt"},
      {"os.path.dirname(os.path.realpath(__file__)) + '/input.txt'", "input.txt"},
      {"os.path.join('..', 'cases', f'{3190}.in')", "../cases/3190.in"},
  };
  for (const auto& [spelling, name] : names) {
    SCOPED_TRACE(spelling);
    expectReads(check("a.py", pythonWith("sys.stdin = open(" + spelling + ")"), kSamplesOnly),
                name);
  }
  EXPECT_EQ(read("input.txt"), "stale");
}

TEST_F(Habit, NoFileIsSuppliedOutsideTheScratchFolder) {
  SKIP_WITHOUT("python3");
  // Put together as the program runs, so no copy of the source can redirect it.
  environment["ELSEWHERE"] = folder / "elsewhere.txt";
  const Result result = check("a.py", pythonWith("sys.stdin = open(os.environ['ELSEWHERE'])"));
  EXPECT_EQ(result.at("/verdict"), "crash");
  EXPECT_EQ(result.warnings(), "cli.check.outside-file");
  EXPECT_FALSE(isPresent(folder / "elsewhere.txt"));
}

TEST_F(Habit, AnAbsolutePathThatCannotBeRedirectedIsPointedOut) {
  write("stale.txt", kFirstSample);  // so the first sample passes, and the second fails
  writeScript("a.sh", "exec '" + program.string() + "' '" + (folder / "stale.txt").string() + "'");
  const Result result = checkCommand({"./a.sh"});
  EXPECT_EQ(result.at("/verdict"), "wrong");
  EXPECT_EQ(result.warnings(), "cli.check.outside-file");
}

TEST_F(Habit, AFileThatIsOnlyMentionedDrawsNoWarning) {
  SKIP_WITHOUT("python3");
  const std::string guarded =
      "# sys.stdin = open('old.txt')\n"
      "if os.path.exists('input.txt'): sys.stdin = open('input.txt')";
  expectPass(check("a.py", pythonWith(guarded)));
  EXPECT_EQ(check("a.py", "# open('input.txt')\nprint()", kSamplesOnly).warnings(), "");
}

TEST_F(Habit, CReadsAndWritesFilesAndIsInCp949) {
  SKIP_WITHOUT("gcc");
  const std::string redirect =
      std::string("  freopen(\"") + kSnakeInCp949 +
      ".txt\", \"r\", stdin);\n  freopen(\"output.txt\", \"w\", stdout);\n";
  const std::string first = R"(  scanf("%d %d", &size)";
  const Result result = check("a.c", sampleProgram("right.c", {{first, redirect + first}}),
                              {"--cases", "6", "--time-limit", "0.3", "--wall-limit", "20"});
  expectPass(result, "cli.check.writes-file cli.check.reads-file");
  EXPECT_HAS(result.err, "a.c:9:11: warning: The program reads the file \"뱀.txt\"");
  EXPECT_FALSE(isPresent(folder / "output.txt"));
}

TEST_F(Habit, CppIsCompiledAsOnAJudge) {
  SKIP_WITHOUT("g++");
  write("local.h", "using namespace std;\nint size;\n");  // ambiguous from C++17 on
  const Edits edits{{"int main() {\n",
                     "#include \"local.h\"\nint main() {\n#ifndef ONLINE_JUDGE\n"
                     "freopen(\"input.txt\", \"r\", stdin);\n#endif\n"},
                    {"int size = 0, ", "int "}};
  expectPass(check("a.CPP", sampleProgram("right.cpp", edits)), "warning.missing-header");
}

TEST_F(Habit, PythonInCp949WithOrWithoutACookie) {
  SKIP_WITHOUT("python3");
  const std::string body =
      sampleProgram("right.py", {{"뱀이 사과를 먹는다", ""}, {"body", kSnakeInCp949}});
  expectPass(check("a.py", body, kSamplesOnly));
  expectPass(check("a.py", "# -*- coding: cp949 -*-\n" + body, kSamplesOnly));
}

TEST_F(Habit, DebugPrintsAreToleratedWithAWarning) {
  SKIP_WITHOUT("python3");
  const Edits before{
      {"        body.append", "        print('at', second, head)\n        body.append"}};
  expectPass(check("a.py", sampleProgram("right.py", before)), "warning.extra-output");
  const Edits after{{"sys.exit()", "print('took 12 ms'); print('x' * 200000, file=sys.stderr)"}};
  expectPass(check("a.py", sampleProgram("right.py", after)), "warning.extra-output");
}

TEST_F(Habit, JavaInAPackageWithAHangulClassAndAFile) {
  SKIP_WITHOUT("javac");
  const std::string name = std::string(kSnakeInCp949) + "_3190";
  const Edits edits{{"import java.io.*;", "package study.week3;\nimport java.io.*;"},
                    {"public class Main {",
                     "class Caller { long big = 1L << 40; public static class Inner {}\n"
                     "  void call() throws Exception { " +
                         name +
                         ".main(null); } }\n"
                         "public final class " +
                         name + " {"},
                    {"    Scanner in",
                     "    System.setIn(new FileInputStream(\"src/input.txt\"));\n    Scanner in"}};
  const Result result = check("내 풀이.java", sampleProgram("Right.java", edits), kSamplesOnly);
  expectPass(result, "warning.class-not-main cli.check.reads-file");
  EXPECT_HAS(result.at("/warnings/1/message"), "src/input.txt");
}

TEST_F(Habit, JavaReadsAFileBesideItsClass) {
  SKIP_WITHOUT("javac");
  const Edits edits{{"import java.io.*;", "package study;\nimport java.io.*;"},
                    {"System.in", R"(Main.class.getResourceAsStream("input.txt"))"}};
  write("a.java", sampleProgram("Right.java", edits));
  expectPass(checkCommand({"java", "a.java"}, kSamplesOnly),
             "warning.class-not-main cli.check.reads-file");
}

TEST_F(Habit, JavaWithoutMainIsRefused) {
  SKIP_WITHOUT("javac");
  const Result result = check("a.java",
                              "\xEF\xBB\xBF"
                              "class A { static int main; }");
  EXPECT_HAS(result.err, "has no class with");
  EXPECT_EQ(result.status, 2);
}

TEST_F(Habit, NodeRequiresBelowAModulePackage) {
  SKIP_WITHOUT("node");
  write("../package.json", R"({"type":"module"})");  // above the scratch folder too
  expectPass(check("a.js", sampleProgram("right.js"), kSamplesOnly));
  expectPass(checkCommand({"node", "a.js"}, kSamplesOnly));
  const Edits asModule{{R"(const fs = require("node:fs"))", R"(import fs from "node:fs")"}};
  expectPass(check("a.js", sampleProgram("right.js", asModule), kSamplesOnly));
}

TEST_F(Habit, TheShellsSettingsForInterpretersAreLeftOut) {
  SKIP_WITHOUT("node");
  environment["FORCE_COLOR"] = "1";  // console.log(9) would print it in yellow
  environment["NODE_OPTIONS"] = "--require ./missing.js";
  expectPass(check("a.js", sampleProgram("right.js"), kSamplesOnly));
}

TEST_F(Habit, NodeReadsItsInputInManyWays) {
  SKIP_WITHOUT("node");
  const auto reading = [&](const std::string& path) {
    return check("a.js", sampleProgram("right.js", {{R"("/dev/stdin")", path}}), kSamplesOnly);
  };
  expectPass(reading("'./dev/stdin'"));
  expectPass(reading("process.platform === 'win32' ? './input.txt' : '/dev/stdin'"));
  expectReads(reading("`${__dirname}/input.txt`"), "input.txt");
}

TEST_F(Habit, ACommandsRelativePathsStillWork) {
  writeScript("tools/solve.sh", "exec '" + program.string() + "' \"$@\"");
  writeScript("outer.sh", "tools/solve.sh $(cat settings.txt); echo spoilt > settings.txt");
  write("settings.txt", "solve");
  expectPass(checkCommand({"tools/solve.sh"}));
  expectPass(checkCommand({"sh", "tools/solve.sh"}));
  expectPass(checkCommand({"sh", "-c", "./tools/solve.sh | cat"}));
  expectPass(checkCommand({"sh", "-c", "cd tools && ./solve.sh"}));
  expectPass(checkCommand({"./outer.sh"}));
  EXPECT_EQ(read("settings.txt"), "solve");
}

TEST_F(Habit, ACommandGetsItsArgumentsWithNoShellInBetween) {
  writeScript("a.sh", "test \"$1|$2|$3\" = '$HOME; *|--json|' && exec '" + program.string() + "'");
  expectPass(checkCommand({"./a.sh", "$HOME; *", "--json", ""}));
}

TEST_F(Habit, ACommandGetsItsInputFileToo) {
  write("game.txt", kThirdSample);
  expectReads(checkCommand({program, "game.txt"}), "game.txt");
  expectReads(checkCommand({program, folder / "game.txt"}), "game.txt");
  EXPECT_EQ(read("game.txt"), kThirdSample);
}

TEST_F(Habit, APythonCommandFindsItsModulesAndItsFile) {
  SKIP_WITHOUT("python3");
  write("src/helper.py", pythonWith(""));
  write("src/in.txt", kThirdSample);
  write("src/a.py",
        "#!/usr/bin/env python3\nimport sys, pathlib\n"
        "sys.stdin = open(pathlib.Path(__file__).resolve().parent / 'in.txt')\n"
        "import helper\n");
  fs::permissions(folder / "src/a.py", fs::perms::owner_all);
  expectReads(checkCommand({"python3", "src/a.py"}, kSamplesOnly), "in.txt");
  expectReads(checkCommand({"src/a.py"}, kSamplesOnly), "in.txt");
  expectPass(checkCommand({"python3", "-m", "src.helper"}, kSamplesOnly));
  EXPECT_FALSE(isPresent(folder / "src/__pycache__"));
}

TEST_F(Habit, VisualStudioLeftoversRunWithAWarningEach) {
  SKIP_WITHOUT("g++");
  const Edits edits{{"#include <cstdio>", "#include \"pch.h\""},
                    {R"(scanf("%d %c", &second, &side))", R"(scanf_s("%d %c", &second, &side, 1))"},
                    {"second);\n}", "second);\n  system(\"pause\");\n}"}};
  const Result result = check("a.cpp", sampleProgram("right.cpp", edits), kSamplesOnly);
  expectPass(result, "warning.missing-header warning.visual-studio warning.system-pause");
  EXPECT_EQ(result.at("/headline/code"), "headline.pass-rejected");
  EXPECT_EQ(result.at("/warnings/2/line"), "40");
}

TEST_F(Habit, LeftoversThatAJudgeNeverSeesGetNoWarning) {
  SKIP_WITHOUT("gcc");
  const std::string guarded =
      "#ifdef _WIN32\n#include <conio.h>\n#define scanf scanf_s\n"
      "void wait() { system(\"pause\"); }\n#endif\n";
  expectPass(check("a.c", guarded + sampleProgram("right.c"), kSamplesOnly));
}

TEST_F(Habit, TheTextTellsTheLanguageWhereTheNameDoesNot) {
  SKIP_WITHOUT("g++");
  SKIP_WITHOUT("python3");
  expectPass(check("a.c", sampleProgram("right.cpp"), kSamplesOnly), "warning.cpp-in-c");
  expectPass(check("3190", sampleProgram("right.cpp"), kSamplesOnly));
  expectPass(check("3190. 뱀", sampleProgram("right.py"), kSamplesOnly));
}

TEST_F(Habit, AGlobalNamedTimeOnlyNeedsRenaming) {
  SKIP_WITHOUT("g++");
  const Result result = check("a.cpp", "#include <ctime>\nint n, time[9];\nint main() {}\n");
  EXPECT_EQ(result.status, 2);
  EXPECT_HAS(result.err, "the name \"time\". Renaming");
  EXPECT_FALSE(contains(check("a.cpp", "int f();\nint f;\nint main() {}\n").err, "Renaming"));
}

}  // namespace
}  // namespace snakescope
