// `check` on right and wrong programs in each language.
#include "desk.hpp"

namespace snakescope {
namespace {

using Check = Desk;

const Arguments kWholeCheck{};

void expectCleanPass(const Result& result, const std::string& cases) {
  EXPECT_EQ(result.at("/verdict"), "pass") << result.out;
  EXPECT_EQ(result.at("/cases"), cases);
  EXPECT_EQ(result.at("/mistakes"), "[]");
  EXPECT_EQ(result.warnings(), "");
  EXPECT_EQ(result.status, 0);
}

void expectMistake(const Result& result, const std::string& id) {
  EXPECT_EQ(result.at("/verdict"), "wrong");
  EXPECT_EQ(result.at("/mistakes"), "[\"" + id + "\"]");
  EXPECT_HAS(result.at("/link"), "&t=" + result.at("/departure") + "&mistake=" + id);
  EXPECT_EQ(result.status, 1);
}

bool hasSanitizer(const Result& result) { return !contains(result.out, "no-sanitizer"); }

TEST_F(Check, PassesRightCpp) {
  SKIP_WITHOUT("g++");
  expectCleanPass(check("a.cpp", sampleProgram("right.cpp"), kWholeCheck), "300");
}

TEST_F(Check, PassesRightCWithAHugeLocalArray) {
  SKIP_WITHOUT("gcc");
  const Edits edits{
      {"  row = col =", "  volatile char huge[20000000];\n  huge[0] = 0;\n  row = col ="}};
  expectCleanPass(check("a.c", sampleProgram("right.c", edits), {"--cases", "100"}), "100");
}

TEST_F(Check, PassesRightPythonWhateverItsName) {
  SKIP_WITHOUT("python3");
  const std::string source = "from random import seed\n" + sampleProgram("right.py");
  expectCleanPass(check("random.py", source), "6");
}

TEST_F(Check, SaysThatAPassIsNotAProof) {
  const Result result = run({"check", "--cases", "12", "--seed", "5", "--", program});
  EXPECT_HAS(result.out, "Passed all 12 cases.\nRules 3190, seed 5. It could still fail");
  EXPECT_EQ(result.err, "");
}

TEST_F(Check, APassWithAWarningSaysSoAtOnce) {
  const Result result =
      run({"check", "--cases", "4", "--", "sh", "-c", R"(echo answer; "$0")", program});
  EXPECT_HAS(result.out, "All 4 answers are right, but a judge would reject");
  EXPECT_HAS(result.err, "more than the answer");
  EXPECT_EQ(result.status, 0);
}

TEST_F(Check, ReportsTheSameForAnyNumberOfJobs) {
  SKIP_WITHOUT("gcc");
  write("a.c", sampleProgram("right.c", {{"visited[1][1] = 1", "1"}}));
  const Result one = run({"check", "a.c", "--base", "page.html", "--jobs", "1"});
  const Result many = run({"check", "a.c", "--base", "page.html", "--jobs", "5"});
  EXPECT_EQ(one.out + one.err, many.out + many.err);
  EXPECT_EQ(one.status, 1);
  for (const char* part :
       {"Wrong answer: 4 expected, 5 printed", "seed 1", "\n    2\n    3\n", "Expected: 4\n",
        "Got:      5\n", "[start-not-body]", "at second 4.", "page.html#v=1&n=2"}) {
    EXPECT_HAS(one.out, part);
  }
}

TEST_F(Check, NamesAMistakeInPython) {
  SKIP_WITHOUT("python3");
  const Result result =
      check("a.py", sampleProgram("right.py", {{"apples.remove(head)", "pass"}}), kWholeCheck);
  expectMistake(result, "apple-stays");
  EXPECT_EQ(run({"solve"}, result.at("/input")).out, result.at("/expected") + '\n');
  EXPECT_NE(result.at("/got"), result.at("/expected"));
}

TEST_F(Check, NamesAMistakeInJavaScript) {
  SKIP_WITHOUT("node");
  const Edits edits{{R"(=== "D")", R"(=== "L")"}};
  expectMistake(check("a.js", sampleProgram("right.js", edits)), "left-right-swapped");
}

TEST_F(Check, NamesAMistakeInJava) {
  SKIP_WITHOUT("javac");
  const Edits edits{{"println(second)", "println(second - 1)"}};
  expectMistake(check("a.java", sampleProgram("Right.java", edits)), "crash-second-not-counted");
}

TEST_F(Check, PlaysByTheCodeTreeRules) {
  SKIP_WITHOUT("python3");
  const Arguments options{"--rules", "codetree", "--cases", "40"};
  expectCleanPass(check("a.py", sampleProgram("codetree.py"), options), "40");
  const Result wrong =
      check("a.py", sampleProgram("codetree.py", {{"in rest:", "in body:"}}), options);
  expectMistake(wrong, "tail-last");
  EXPECT_HAS(wrong.at("/link"), "&p=codetree&");
}

TEST_F(Check, AdvisesTheRulesThatAProgramWasWrittenFor) {
  SKIP_WITHOUT("python3");
  EXPECT_EQ(check("a.py", sampleProgram("codetree.py")).at("/advisedRules"), "codetree");
  EXPECT_EQ(checkCommand({"false"}).at("/advisedRules"), "null");
}

TEST_F(Check, ShowsAllThatTheProgramPrinted) {
  const Arguments command{"printf", "head 1 2\\n77\\n"};
  EXPECT_EQ(checkCommand(command).at("/stdout"), "head 1 2\n77\n");
  EXPECT_HAS(run({"check", "--", command[0], command[1]}).out, "output:\n    head 1 2\n    77\n");
}

TEST_F(Check, GivesEachSourceOfAFolderARow) {
  SKIP_WITHOUT("gcc");
  write("group/broken.c", "int main( {");
  write("group/minji/a.c", sampleProgram("right.c", {{"visited[1][1] = 1", "1"}}));
  write("group/right.c", sampleProgram("right.c"));
  for (const char* skipped : {"notes.txt", ".git/a.c", "minji/old/a.c"}) {
    write(std::string("group/") + skipped, "");
  }
  const Result table = run({"check", "group", "--cases", "10", "--base", "page.html"});
  const std::vector<std::string> rows = splitAt(table.out, "\n");
  ASSERT_EQ(rows.size(), 4U) << table.out;
  EXPECT_EQ(joined(splitAt(rows[1], " "), " "), "group/broken.c compile error");
  EXPECT_TRUE(joined(splitAt(rows[2], " "), " ")
                  .starts_with("group/minji/a.c wrong start-not-body 2 / 3 / "))
      << rows[2];
  EXPECT_EQ(rows[2].find("page.html#"), rows[0].find("link"));
  EXPECT_EQ(joined(splitAt(rows[3], " "), " "), "group/right.c pass");
  EXPECT_EQ(table.status, 2);
  const Result korean = run({"check", "group", "--cases", "10", "--lang", "ko"});
  EXPECT_FALSE(contains(korean.out, " start-not-body ")) << korean.out;

  const Result json = run({"check", "group/right.c", "group/minji/a.c", "--cases", "10", "--json"});
  const std::vector<std::string> lines = splitAt(json.out, "\n");
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(Result{.out = lines[0]}.at("/source"), "group/right.c");
  EXPECT_EQ(Result{.out = lines[1]}.at("/mistakes/0"), "start-not-body");
  EXPECT_EQ(json.status, 1);
  write("empty/notes.txt", "");
  EXPECT_HAS(run({"check", "empty"}).err, "empty holds no .cpp");
}

TEST_F(Check, NamesNothingWhenNothingFits) {
  const Result result = checkCommand({"echo", "\xFF 1234"});
  EXPECT_EQ(result.at("/verdict"), "wrong");
  EXPECT_EQ(result.at("/got"), "1234");
  EXPECT_EQ(result.at("/mistakes"), "[]");
  EXPECT_HAS(run({"check", "--", "true"}).out, "(no output)");
}

TEST_F(Check, ShowsACrashWithTheUsersOwnPath) {
  SKIP_WITHOUT("python3");
  write("src/a.py", sampleProgram("right.py", {{"turns.get(str(second))", "turns[str(second)]"}}));
  const Result result = run({"check", "src/a.py"});
  EXPECT_EQ(result.status, 1);
  for (const char* part : {"The program crashed", "from case 1", "exit status 1",
                           "File \"src/a.py\", line 20", "KeyError"}) {
    EXPECT_HAS(result.out, part);
  }
}

TEST_F(Check, WarnsOfUndefinedBehaviourInAProgramThatPasses) {
  SKIP_WITHOUT("gcc");
  const Edits edits{
      {"    if (row < 1 ||", "    volatile int seen = apple[row][col];\n    if (row < 1 ||"}};
  const Result result = check("a.c", sampleProgram("right.c", edits), {"--cases", "100"});
  if (!hasSanitizer(result)) GTEST_SKIP() << "the compiler has no sanitizers";
  EXPECT_EQ(result.at("/verdict"), "pass");
  EXPECT_EQ(result.warnings(), "cli.check.undefined");
  EXPECT_EQ(result.at("/warnings/0/line"), "16");
  EXPECT_TRUE(result.at("/warnings/0/input").starts_with("100\n0\n")) << result.out;
  EXPECT_TRUE(result.err.starts_with("a.c:16:")) << result.err;
  EXPECT_HAS(result.err, "index 101 out of bounds");
}

TEST_F(Check, WarnsOfUndefinedBehaviourThatTheFailingInputDoesNotShow) {
  SKIP_WITHOUT("gcc");
  const Edits edits{
      {"visited[1][1] = 1", "1"},
      {"    if (row < 1 ||", "    volatile int seen = apple[row][col];\n    if (row < 1 ||"}};
  const Result result = check("a.c", sampleProgram("right.c", edits), {"--cases", "10"});
  if (!hasSanitizer(result)) GTEST_SKIP() << "the compiler has no sanitizers";
  EXPECT_EQ(result.at("/verdict"), "wrong");
  EXPECT_EQ(result.warnings(), "cli.check.undefined");
}

TEST_F(Check, FindsTheUsersLineBehindALibraryAssertion) {
  SKIP_WITHOUT("g++");
  const Edits edits{
      {"  printf(", "  body.clear();\n  volatile auto last = &body.front();\n  printf("}};
  const Result result = check("a.cpp", sampleProgram("right.cpp", edits));
  if (!hasSanitizer(result)) GTEST_SKIP() << "the compiler has no sanitizers";
  EXPECT_HAS(result.at("/warnings/0/message"), "empty()");
  EXPECT_EQ(result.at("/warnings/0/line"), "40");
}

TEST_F(Check, QuotesACompileError) {
  const std::map<std::string, std::string> tools{
      {"a.c", "gcc"}, {"a.cpp", "g++"}, {"a.py", "python3"}, {"a.js", "node"}, {"a.java", "javac"}};
  for (const auto& [name, tool] : tools) {
    if (!findExecutable(tool)) continue;
    const Result result = check("src/" + name, "\nint main( {\n");
    EXPECT_EQ(result.status, 2) << name;
    EXPECT_EQ(result.out, "");
    const std::string lead = "snakescope: error: src/" + name + " does not compile:\n";
    ASSERT_TRUE(result.err.starts_with(lead)) << result.err;
    EXPECT_HAS(result.err.substr(lead.size()), "src/" + name);
  }
}

TEST_F(Check, SaysPlainlyWhatIsMissing) {
  environment["PATH"] = folder;
  EXPECT_HAS(check("a.cpp", "").err, "needs g++");
  EXPECT_HAS(check("a.java", "").err, "needs javac");
  EXPECT_HAS(check("a.rb", "").err, "Cannot tell the language of a.rb");
  EXPECT_HAS(run({"check", "gone.py"}).err, "Cannot read gone.py");
  EXPECT_HAS(checkCommand({"./a.rb"}).err, "./a.rb was not found, or is not executable");

  write("damaged", "#!/no/such/shell\n");
  fs::permissions(folder / "damaged", fs::perms::owner_all);
  const Result damaged = checkCommand({"./damaged"});
  EXPECT_HAS(damaged.err, "Cannot run");
  EXPECT_EQ(damaged.status, 2);
}

}  // namespace
}  // namespace snakescope
