// `link`, `open`, `why` and `gen`.
#include "desk.hpp"

namespace snakescope {
namespace {

using namespace std::string_literals;
using Why = Desk;
using Gen = Desk;

class Share : public Desk {
 protected:
  // Moves the program into a tree whose path needs escaping.
  void installWithPageAt(const std::string& page) {
    write("뱀 #1/" + page, "<!doctype html>");
    makeFolders(folder / "뱀 #1/bin");
    fs::copy_file(program, folder / "뱀 #1/bin/snakescope");
    program = folder / "뱀 #1/bin/snakescope";
  }

  const std::string tree = "/my%20work/%EB%B1%80%20%231/";
};

TEST_F(Share, LinkBeginsWithTheBaseAndHoldsTheSecond) {
  const auto link = [&](const char* tick) {
    return run({"link", "--base", "https://example.org/s/#old", "--tick", tick}, kFirstSample);
  };
  EXPECT_EQ(link("0").out, "https://example.org/s/"s + kFirstSampleLink + "\n");
  EXPECT_EQ(link("5").out, "https://example.org/s/"s + kFirstSampleLink + "&t=5\n");
  EXPECT_HAS(link("50").out, "&t=9\n");
  EXPECT_HAS(link("50").err, "ends at second 9");
}

TEST_F(Share, LinkOfALinkKeepsItsView) {
  const std::string link = "page.html"s + kFirstSampleLink + "&t=3&mistake=turn-early";
  EXPECT_EQ(run({"link", link, "--base", "page.html"}).out, link + '\n');
}

TEST_F(Share, WarnsOfALongLink) {
  std::string input = "1000\n500\n";
  for (int row = 100; row < 600; ++row) input += std::to_string(row) + " 2\n";
  EXPECT_HAS(run({"link", "--base", "page.html"}, input + "1\n1 D\n").err, "above 2000");
}

TEST_F(Share, LinkLeadsToTheBuiltPage) {
  if (SNAKESCOPE_HAS_PUBLIC_URL) GTEST_SKIP() << "this build has a public address";
  installWithPageAt("site/index.html");
  const Result result = run({"link"}, kFirstSample);
  EXPECT_TRUE(result.out.starts_with("file:///"));
  EXPECT_HAS(result.out, tree + "site/index.html" + kFirstSampleLink);
  EXPECT_EQ(result.err, "");

  fs::remove(folder / "뱀 #1/site/index.html");
  EXPECT_HAS(run({"link"}, kFirstSample).err, "has not been built");
  EXPECT_EQ(run({"open"}, kFirstSample).status, 2);
}

TEST_F(Share, OpenHandsTheInstalledPageToTheBrowser) {
  installWithPageAt("share/snakescope/index.html");
  writeScript("my browser", "echo \"$1\" > opened");
  environment["BROWSER"] = "no-such-browser:" + (folder / "my browser").string();
  const Result result = run({"open", "--tick", "4"}, kFirstSample);
  EXPECT_HAS(result.out, tree + "share/snakescope/index.html" + kFirstSampleLink + "&t=4\n");
  EXPECT_EQ(read("opened"), result.out);
  EXPECT_TRUE(run({"open"}).out.ends_with("/index.html\n"));
  EXPECT_EQ(run({"open"}, "6 oops").status, 2);
}

TEST_F(Share, OpenGivesTheDesktopARedirectThatKeepsTheFragment) {
  installWithPageAt("site/index.html");
  for (const char* opener : {"tools/xdg-open", "tools/open"})
    writeScript(opener, "echo \"$1\" > opened");
  environment["BROWSER"] = "";
  environment["PATH"] = folder / "tools";
  EXPECT_EQ(run({"open"}, kFirstSample).err, "");
  EXPECT_TRUE(read("opened").ends_with("/cache/snakescope/open.html\n"));
  EXPECT_HAS(read("../cache/snakescope/open.html"), "index.html#v=1&amp;n=6&amp;a=3.4-2.5-5.3");

  writeScript("tools/xdg-open", "exit 3");
  writeScript("tools/open", "exit 3");
  EXPECT_HAS(run({"open"}, kFirstSample).err, "No browser started");
}

TEST_F(Why, ListsEveryMistakeThatGivesTheAnswer) {
  const Result result = run({"why", "--got", "21", "--json", "--base", "page.html"}, kThirdSample);
  EXPECT_TRUE(result.out.starts_with(R"({"expected":13,"got":21,"mistakes":["tail-first",)"));
  EXPECT_HAS(result.at("/mistakes"), "row-col-swapped");
  EXPECT_HAS(result.at("/mistakes"), "no-body-check");
  EXPECT_EQ(result.at("/details/0/departure"), "13");
  EXPECT_TRUE(result.at("/details/0/link").ends_with("&t=13&mistake=tail-first"));
  EXPECT_EQ(result.status, 0);

  const std::string text = run({"why", "--got", "21"}, kThirdSample).out;
  EXPECT_HAS(text, "[tail-first]");
  EXPECT_HAS(text, "at second 13.");
  EXPECT_HAS(text, "To tell these apart");
}

TEST_F(Why, ALoneMatchIsAPossibilityWithAnInputThatTestsIt) {
  const std::string text = run({"why", "--got", "4"}, kFirstSample).out;
  EXPECT_HAS(text, "Possible mistake: Left and right are swapped");
  EXPECT_HAS(text, "To confirm it");
  const Result result = run({"why", "--got", "4", "--json"}, kFirstSample);
  const std::string next = result.at("/next/input");
  const std::string swapped = replaced(replaced(replaced(next, "L", "R"), "D", "L"), "R", "D");
  EXPECT_EQ(run({"solve"}, swapped).out, result.at("/next/gives/left-right-swapped") + '\n');
  EXPECT_NE(result.at("/next/expected"), result.at("/next/gives/left-right-swapped"));
}

TEST_F(Why, SaysWhenTheAnswerIsRightOrNothingFits) {
  EXPECT_HAS(run({"why", "--got", "9"}, kFirstSample).out, "9 is right");
  EXPECT_HAS(run({"why", "--got", "-777"}, kFirstSample).out,
             "None of the common mistakes gives -777");
  EXPECT_EQ(run({"why", "--got", "9", "--json"}, kFirstSample).at("/mistakes"), "[]");
}

TEST_F(Why, AsksWhichOfSeveralCases) {
  const std::string both = kFirstSample + "\n"s + kThirdSample;
  EXPECT_EQ(run({"why", "--got", "21"}, both).status, 2);
  EXPECT_EQ(run({"why", "--got", "21", "--case", "2", "--json"}, both).at("/expected"), "13");
}

TEST_F(Gen, WritesPairsThatSolveAgreesWith) {
  for (const std::string rules : {"3190", "codetree"}) {
    ASSERT_EQ(run({"gen", "--out", "packs/" + rules, "--count", "8", "--rules", rules}).status, 0);
    int pairs = 0;
    for (const auto& entry : fs::directory_iterator(folder / "packs" / rules)) {
      fs::path path = entry.path();
      if (path.extension() != ".in") continue;
      const Result solved = run({"solve", path, "--rules", rules});
      EXPECT_EQ(solved.out + solved.err, read(path.replace_extension(".out")));
      ++pairs;
    }
    EXPECT_EQ(pairs, 8);
  }
}

TEST_F(Gen, DependsOnTheSeedAlone) {
  const auto pack = [&](const std::string& name, const std::string& seed) {
    EXPECT_EQ(run({"gen", "--out", name, "--count", "30", "--seed", seed}).status, 0);
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator(folder / name)) {
      files[entry.path().filename()] = read(entry.path());
    }
    return files;
  };
  EXPECT_EQ(pack("a", "7"), pack("b", "7"));
  EXPECT_NE(pack("c", "7"), pack("d", "8"));
}

TEST_F(Gen, WarnsOfAnEarlierPackInTheFolder) {
  EXPECT_EQ(run({"gen", "--out", "pack", "--count", "5"}).err, "");
  EXPECT_HAS(run({"gen", "--out", "pack", "--count", "3"}).err, "2 other .in files");
}

TEST_F(Gen, SaysWhyItCannotWrite) {
  write("taken", "");
  const Result result = run({"gen", "--out", "taken"});
  EXPECT_EQ(result.status, 2);
  EXPECT_HAS(result.err, "Cannot write to taken");
}

}  // namespace
}  // namespace snakescope
