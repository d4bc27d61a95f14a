// `solve` and `trace`: reading, decoding, notes, and usage errors.
#include "desk.hpp"
#include "game/problem.hpp"

namespace snakescope {
namespace {

using namespace std::string_literals;
using Solve = Desk;
using Trace = Desk;
using Usage = Desk;

std::string utf16(std::string_view ascii, bool isLittleEndian) {
  std::string bytes = isLittleEndian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char letter : ascii) bytes += isLittleEndian ? letter + "\0"s : "\0"s + letter;
  return bytes;
}

TEST_F(Solve, TakesAFileStandardInputOrALink) {
  write("game.txt", kFirstSample);
  for (const Arguments& arguments :
       std::vector<Arguments>{{},
                              {"solve"},
                              {"solve", "-"},
                              {"game.txt"},
                              {"solve", "--", "game.txt"},
                              {"solve", kFirstSampleLink},
                              {"solve", "page.html"s + kFirstSampleLink}}) {
    const Result result =
        run(arguments, arguments.size() < 2 || arguments[1] == "-" ? kFirstSample : "");
    EXPECT_EQ(result.out + result.err, "9\n") << joined(arguments, " ");
    EXPECT_EQ(result.status, 0);
  }
}

TEST_F(Solve, PointsASolutionToCheck) {
  write("a.py", sampleProgram("right.py"));
  const Result result = run({"a.py"});
  EXPECT_EQ(result.status, 2);
  EXPECT_HAS(result.err, "use \"snakescope check\"");
}

TEST_F(Solve, DecodesUtf16AndCp949) {
  EXPECT_EQ(run({}, utf16(kFirstSample, true)).out, "9\n");
  EXPECT_EQ(run({}, utf16(kFirstSample, false)).out, "9\n");
  EXPECT_EQ(run({}, "\xEF\xBB\xBF"s + kFirstSample).out, "9\n");
  const Result korean = run({}, "\xB9\xEC \x8C\x63\n"s + kFirstSample);  // the second is not EUC-KR
  EXPECT_EQ(korean.out, "9\n");
  EXPECT_HAS(korean.err, "뱀 똠");
}

TEST_F(Solve, AnswersTheGoodCasesAroundABrokenOne) {
  write("cases.txt", kFirstSample + "\n3\n1\n4 4\n1\n1 D\n\n"s + kThirdSample);
  const Result result = run({"solve", "cases.txt"});
  EXPECT_EQ(result.out, "9\n13\n");
  EXPECT_TRUE(result.err.starts_with("cases.txt:13:1: error: ")) << result.err;
  EXPECT_EQ(result.status, 2);

  const Result third = run({"solve", "cases.txt", "--case", "3"});
  EXPECT_EQ(third.out, "13\n");
  EXPECT_EQ(third.status, 0);
  EXPECT_HAS(run({"solve", "cases.txt", "--case", "4"}).err, "holds 3 cases");
}

TEST_F(Solve, WarnsAndStillSucceeds) {
  const Result result = run({}, "2\n0\n1\n1 R\n");
  EXPECT_EQ(result.out, "3\n");
  EXPECT_TRUE(result.err.starts_with("<stdin>:4:")) << result.err;
  EXPECT_HAS(result.err, ": warning: ");
  EXPECT_EQ(result.status, 0);
}

TEST_F(Solve, ObeysTheRulesOption) {
  EXPECT_EQ(run({}, "3 0 2\nR 2\nD 2\n").out, "4\n");
  EXPECT_EQ(run({"--rules", "codetree"}, "3\n0\n2\nR 2\nD 2\n").out, "4\n");
  EXPECT_EQ(run({"solve", "--rules=3190"}, "2 0 1\n1 D\n").out, "3\n");
}

TEST_F(Solve, RefusesWhatItCannotRead) {
  const std::map<std::string, std::string> causes{{"missing.txt", "no such file"},
                                                  {".", "it is a folder"},
                                                  {"/dev/null", "/dev/null:1:1: error"},
                                                  {"/dev/zero", "4 MiB"},
                                                  {"#v=9&n=6", "<link>:1:"}};
  for (const auto& [file, cause] : causes) {
    const Result result = run({"solve", file});
    EXPECT_EQ(result.status, 2) << file;
    EXPECT_EQ(result.out, "");
    EXPECT_HAS(result.err, cause);
  }
}

TEST_F(Solve, NeverAnswersFromTheBeginningOfAnOverlongText) {
  const Result result = run({}, utf16(kFirstSample + std::string(limits::kTextBytes, ' '), true));
  EXPECT_EQ(result.out, "");
  EXPECT_HAS(result.err, "4 MiB");
}

TEST_F(Solve, KeepsControlCharactersOffTheTerminal) {
  EXPECT_FALSE(contains(run({"solve", "\033[2J.txt"}).err, "\033"));
}

TEST_F(Trace, PrintsALineASecond) {
  const auto lines = splitAt(run({"trace", "--json"}, kFirstSample).out, "\n");
  ASSERT_EQ(lines.size(), 9U);
  EXPECT_EQ(lines[0],
            R"({"t":1,"head":[1,2],"length":1,"end":null,"heading":"right","ate":false,"case":1})");
  EXPECT_HAS(lines[4], R"("head":[3,4],"length":2,"end":null,"heading":"down","ate":true)");
  EXPECT_HAS(lines[8], R"({"t":9,"head":[7,4],"length":2,"end":"wall",)");

  const auto sentences = splitAt(run({"trace"}, kFirstSample).out, "\n");
  ASSERT_EQ(sentences.size(), 9U);
  EXPECT_HAS(sentences[8], "(7,4)");
}

TEST_F(Trace, PrintsAMarkdownTableOfAnyRange) {
  const auto lines = splitAt(run({"trace", "--table"}, kFirstSample).out, "\n");
  ASSERT_EQ(lines.size(), 12U);
  EXPECT_TRUE(lines[0].starts_with("| Second | Head |")) << lines[0];
  EXPECT_TRUE(lines[11].starts_with("| 9 | ")) << lines[11];
  EXPECT_HAS(lines[11], "wall at (7,4)");
  EXPECT_EQ(splitAt(run({"trace", "--table", "--from", "3", "--to", "4"}, kFirstSample).out, "\n"),
            (std::vector{lines[0], lines[1], lines[5], lines[6]}));

  std::string laps = "100\n0\n12\n";
  for (int turn = 1; turn <= 12; ++turn) laps += std::to_string(99 * turn) + " D\n";
  EXPECT_EQ(splitAt(run({"trace", "--table"}, laps).out, "\n").size(), 2U + 13 * 99 + 2);
}

TEST_F(Trace, TellsTheEndingsApart) {
  EXPECT_HAS(run({"trace", "--json"}, kThirdSample).out,
             R"({"t":13,"head":[1,8],"length":6,"end":"body")");
  EXPECT_HAS(run({"trace", "--json"}, "3 0 2\nR 2\nD 2\n").out,
             R"({"t":4,"head":[3,3],"length":1,"end":"done")");
}

TEST_F(Usage, HasAVersionAndHelpForEveryCommandInBothLanguages) {
  EXPECT_EQ(run({"--version"}).out, "snakescope " SNAKESCOPE_VERSION "\n");
  const std::string overview = run({"-h"}).out;
  for (const std::string command : {"solve", "trace", "link", "open", "why", "check", "gen"}) {
    EXPECT_HAS(overview, "\n  " + command + "  ");
    for (const char* language : {"en", "ko"}) {
      const Result help = run({command, "--help", "--lang", language});
      EXPECT_EQ(help.status, 0);
      EXPECT_HAS(help.out, "snakescope " + command);
      EXPECT_FALSE(contains(help.out, "cli.")) << help.out;
    }
  }
}

TEST_F(Usage, FollowsTheLocaleUnlessToldOtherwise) {
  environment["LC_ALL"] = "";
  environment["LC_MESSAGES"] = "";
  environment["LANG"] = "ko_KR.UTF-8";
  EXPECT_HAS(run({"solve"}).err, "오류");
  EXPECT_HAS(run({"solve", "--lang=en"}).err, "error");
  environment["LC_ALL"] = "fr_FR.UTF-8";
  EXPECT_HAS(run({"solve"}).err, "error");
  EXPECT_HAS(run({"--lang", "ko", "link", "--tick"}).err, "오류");
}

TEST_F(Usage, NamesWhatIsWrong) {
  const std::map<Arguments, std::string> causes{
      {{"slove"}, "\"slove\" is neither"},
      {{"solve", "--tick", "3"}, "no option \"--tick\""},
      {{"solve", "a.txt", "b.txt"}, "Unexpected argument \"b.txt\""},
      {{"--rules", "chess"}, "3190, codetree"},
      {{"--lang", "fr"}, "en, ko"},
      {{"link", "--tick"}, "--tick needs a value"},
      {{"link", "--tick", "-1"}, "--tick takes a whole number"},
      {{"trace", "--table", "--json"}, "not both"},
      {{"trace", "--from", "5", "--to", "4"}, "later than"},
      {{"why"}, "needs --got"},
      {{"why", "--got", "1.5"}, "not \"1.5\""},
      {{"gen"}, "needs --out"},
      {{"gen", "--out", "pack", "--seed", "4294967296"}, "to 4294967295"},
      {{"check"}, "Give either source files"},
      {{"check", "a.py", "--", "true"}, "Give either source files"},
      {{"check", "a.py", "--cases", "0"}, "from 1 to"},
      {{"check", "a.py", "--time-limit", "nan"}, "takes seconds"},
  };
  for (const auto& [arguments, cause] : causes) {
    const Result result = run(arguments, kFirstSample);
    EXPECT_EQ(result.status, 2) << joined(arguments, " ");
    EXPECT_EQ(result.out, "");
    EXPECT_HAS(result.err, cause);
  }
}

}  // namespace
}  // namespace snakescope
