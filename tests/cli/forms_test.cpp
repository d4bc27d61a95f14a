// `check` on solutions as people hold them: posts, notebooks, zips, and programs for another input.
#include "desk.hpp"

namespace snakescope {
namespace {

using Form = Desk;

// "source verdict" for each line of --json.
std::string rowsOf(const Result& result) {
  std::vector<std::string> rows;
  for (const std::string& line : splitAt(result.out, "\n")) {
    rows.push_back(Result{.out = line}.at("/source") + ' ' + Result{.out = line}.at("/verdict"));
  }
  return joined(rows, ", ");
}

TEST_F(Form, EachProgramOfAPostGetsARowWithTheFilesOwnLines) {
  SKIP_WITHOUT("python3");
  const std::string right = sampleProgram("right.py");
  const Result result = check("a.md", "# 틀림\n```\n[][0]\n" + right + "```\n# 고침\n```py\n" +
                                          replaced(right, "sys.exit()", "pass") + "```\n");
  EXPECT_EQ(rowsOf(result), "a.md#1 crash, a.md#2 pass");
  EXPECT_HAS(result.out, "line 3,");
}

TEST_F(Form, ANotebookIsItsCode) {
  SKIP_WITHOUT("python3");
  const std::string code = replaced(replaced(sampleProgram("right.py"), "\"", "\\\""), "\n", "\\n");
  const std::string notebook = R"({"cells": [{"cell_type": "code", "source": [")" + code + "\"]}]}";
  EXPECT_EQ(rowsOf(check("a.ipynb", notebook)), "a.ipynb pass");
}

TEST_F(Form, AZipIsAFolderAndWhatIsLeftOutIsNamed) {
  SKIP_WITHOUT("python3");
  write("all/민지/a.py", sampleProgram("right.py"));
  write("all/Main.kt", "fun main() {}");
  write("all/README.md", "# 뱀\n");
  const std::string pack = "python3 -m zipfile -c";
  const std::string script = "cd '" + folder.string() + "' && " + pack +
                             " all/in.zip all/민지 && " + pack + " all.zip all";
  ASSERT_EQ(std::system(script.c_str()), 0);
  const auto expectRows = [&](const std::string& top) {
    const Result result = run({"check", top.substr(0, top.find('/')), "--cases", "3", "--json"});
    EXPECT_EQ(rowsOf(result), top + "/in.zip/민지/a.py pass, " + top + "/민지/a.py pass");
    EXPECT_HAS(result.err, top + "/Main.kt\n    " + top + "/README.md\n");
    EXPECT_EQ(result.status, 0);
  };
  expectRows("all");
  expectRows("all.zip/all");
  write("cut.zip", read("all.zip").substr(40));
  EXPECT_HAS(run({"check", "cut.zip"}).err, "cut.zip is no zip, or is damaged");
}

TEST_F(Form, AWrongCodeTreeSolutionGetsTheAdviceToo) {
  SKIP_WITHOUT("python3");
  const Result result = check("a.py", sampleProgram("codetree.py", {{"print(", "print(1 + "}}));
  EXPECT_EQ(result.at("/rules"), "3190");
  EXPECT_EQ(result.at("/advisedRules"), "codetree");
  EXPECT_EQ(result.at("/hints"), "[]");
}

TEST_F(Form, AProgramThatReadsNothingIsToldSo) {
  SKIP_WITHOUT("python3");
  const Result result =
      check("a.py", "import io, sys\nsys.stdin = io.StringIO('''" + std::string(kFirstSample) +
                        "''')\n" + sampleProgram("right.py"));
  EXPECT_EQ(result.at("/headline/code"), "headline.reads-no-input");
  EXPECT_EQ(result.warnings(), "warning.reads-no-input");
  EXPECT_EQ(result.at("/mistakes"), "[]");
}

}  // namespace
}  // namespace snakescope
