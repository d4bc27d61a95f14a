// Input that bends the rules, breaks them or passes a limit, and where the note points.
#include <gtest/gtest.h>

#include "pastes.hpp"

namespace snakescope::test {
namespace {

std::string lines(const std::string& slashed) { return replaced(slashed, "/", "\n"); }

// The answer, and every note.
std::string read(const std::string& slashed) {
  return answers(lines(slashed)) + " " + notes(lines(slashed));
}

TEST(BentRules, AboveAnOfficialLimit) {
  EXPECT_EQ(read("101/0/1/500 D"), "101 note 1 read.unofficial(term.size,101,2,100)");
  EXPECT_EQ(read("5/0/1/10001 D"), "5 note 4 read.unofficial(term.turn-second,10001,1,10000)");
  EXPECT_EQ(read("5 0 1/R 101"), "5 note 2 read.unofficial(term.move-steps,101,1,100)");
}

TEST(BentRules, Turns) {
  EXPECT_EQ(read("5/0/0"), "5 note 3 read.no-turns");
  EXPECT_EQ(read("5/0/1/0 D"), "5 warning 4 read.turn-at-zero");
  EXPECT_EQ(read("5/0/2/4 D/2 D"), "7 warning 5 read.turns-unsorted");
  EXPECT_EQ(read("5/0/3/2 D/4 L/2 L"), "- error 6 read.same-second(4,2)");
  EXPECT_EQ(read("5/0/1/2 R"), "7 warning 4 read.letter-respelled(R,D)");
  EXPECT_EQ(read("5/0/1/2 l"), "3 warning 4 read.letter-respelled(l,L)");
  EXPECT_EQ(read("5/0/1/2 D/3 L/4 L"), "7 warning 5 read.surplus-orders(3,1)");
}

TEST(BentRules, Moves) {
  EXPECT_EQ(read("5 0 1/d 2"), "2 warning 2 read.letter-respelled(d,D)");
  EXPECT_EQ(read("5 0 2/U 0/D 2"), "2 warning 2 read.move-of-zero");
  EXPECT_EQ(read("5 0 1/D 2/R 1"), "2 warning 3 read.surplus-orders(1,1)");
}

TEST(BentRules, Apples) {
  EXPECT_EQ(read("5/2/1 2/1 2/1/9 D"), "5 warning 4 read.apple-twice(1,2)");
  EXPECT_EQ(read("5/1/1 1/1/9 D"), "5 warning 3 read.apple-on-start");
  EXPECT_EQ(read("5/1/6 2/1/9 D"), "- error 3 read.apple-off-board(6 2,5)");
  EXPECT_EQ(read("5/1/-1 2/1/9 D"), "- error 3 read.apple-off-board(-1 2,5)");
  EXPECT_EQ(read("5/1/2 0/1/9 D"), "- error 3 read.apple-zero(2 0,5)");
}

TEST(Errors, ACountThatDoesNotMatchIsBlamed) {
  EXPECT_EQ(read("5/1/1 2/1 3/1/2 D"), "- error 2 read.apple-count-differs(1,2)");
  EXPECT_EQ(read("5/3/1 2/1 3/1/2 D"), "- error 2 read.apple-count-differs(3,2)");
  EXPECT_EQ(read("5/0/2/2 D"), "- error 3 read.orders-cut-off(2,1)");
  EXPECT_EQ(read("5 0 1/1 2/R 1"), "- error 1 read.apple-count-differs(0,1)");
  EXPECT_EQ(read("5 2 1/1 2/R 1"), "- error 1 read.apple-count-differs(2,1)");
  EXPECT_EQ(read("5 0 2/R 1"), "- error 1 read.orders-cut-off(2,1)");
}

TEST(Errors, CutOff) {
  EXPECT_EQ(read("5"), "- error 1 read.case-ends(term.apple-count)");
  EXPECT_EQ(read("5/2/1 2"), "- error 2 read.apples-cut-off(2,1)");
  EXPECT_EQ(read("5/1/1 2"), "- error 3 read.case-ends(term.order-count)");
  EXPECT_EQ(read("5/0/2/1 D/3"), "- error 5 read.line-ends(term.turn-letter)");
  EXPECT_EQ(read("5/0/2/1 D/3 ㅇ"),
            "- error 5 read.unexpected(term.turn-letter,ㅇ)\nnote 5 read.remarks");
  EXPECT_EQ(read("5/0/2/1 left/3 D"),
            "- error 4 read.unexpected(term.turn-letter,left)\nnote 4 read.remarks");
}

TEST(Errors, NoCase) {
  for (const char* blank : {"", " \r\n\t", "\uFEFF", "\u200B\n"}) {
    EXPECT_EQ(notes(blank), "error 1 read.empty");
  }
  EXPECT_EQ(notes("solve(5, [[1, 2]], [[3, 'D']])"), "error 1 read.no-case");
  EXPECT_EQ(notes("\xFF\xFE\x01"), "error 1 read.no-case");
}

TEST(Errors, WhatIsNotAWholeNumberIsNotRounded) {
  for (const char* second : {"2.5", ".5", "2²", "1,000", "1,200", "1e3", "2-3", "0x10"}) {
    EXPECT_EQ(answers(std::string("5\n0\n1\n") + second + " D"), "-") << second;
  }
  EXPECT_EQ(read("5/0/1/2 U"), "- error 4 read.unexpected(term.turn-letter,U)");
  EXPECT_EQ(read("5/0/1/-2 D"), "- error 4 read.too-small(term.turn-second,0,-2 D)");
}

TEST(Errors, TwoReadingsAreRefused) {
  EXPECT_EQ(read("5/1/# 1 2/1/2 D"), "- error 3 read.partly-commented\nnote 3 read.marks");
  EXPECT_EQ(read("#5/1/1 2/1/2 D"), "- error 1 read.partly-commented\nnote 1 read.marks");
  EXPECT_EQ(read("5/1/one 3/1 2/1/2 D"),
            "- error 3 read.unreadable-line(one 3)\nnote 3 read.skipped-line(one 3,3)");
  EXPECT_EQ(read("5/0/0/1/2 D"), "- error 4 read.runs-on(1)");
  EXPECT_EQ(read("K = 3/N = 1/1 2/1/2 D"), "- error 2 read.size-not-first\nnote 1 read.labels");
  EXPECT_EQ(read("5/0/1/2 D//7//1/1 2/1/2 D"), "7 - error 6 read.size-or-answer");
  for (const char* struck : {"// 3 D", "/* 3 D */", "<!-- 3 D -->", "-- 3 D", "~~3 D~~"}) {
    EXPECT_EQ(answers(std::string("9\n0\n1\n") + struck + "\n4 D"), "-") << struck;
  }
  EXPECT_EQ(answers("[7, [1, 2], [3, 2], [3, 'D'], [6, 'L']]"), "-");
  EXPECT_EQ(answers("보드\n2 0 0\n0 1 0\n0 0 0\n"), "-");
}

TEST(TextLimits, EachIsNamed) {
  EXPECT_EQ(read("1001/0/0"), "- error 1 read.over-limit(term.size,1000,1001)");
  EXPECT_EQ(read("9/100001/1 1"), "- error 2 read.over-limit(term.apple-count,100000,100001)");
  EXPECT_EQ(read("9/0/100001/1 D"), "- error 3 read.over-limit(term.order-count,100000,100001)");
  EXPECT_EQ(read("9/0/1/10000001 D"),
            "- error 4 read.over-limit(term.turn-second,10000000,10000001 D)");
  EXPECT_EQ(read("4294967301/0/0"), "- error 1 read.over-limit(term.size,1000,4294967301)");
  EXPECT_EQ(notes(std::string(limits::kTextBytes + 1, ' ')), "error 1 read.text-too-long");
  EXPECT_EQ(notes(repeated("3\n0\n1\n1 D\n", 1001)), "error 4001 read.too-many-cases(1000)");
  EXPECT_EQ(notes("1000 0 10012\n" + repeated("R 999\nL 999\n", 5006)),
            "error 1 read.game-too-long(10000000)");
}

TEST(TextLimits, AreInclusive) {
  EXPECT_EQ(answers("1000\n0\n1\n10000000 D"), "1000");
  EXPECT_EQ(readPaste(repeated("3\n0\n1\n1 D\n", 1000)).cases.size(), 1000U);
  EXPECT_EQ(answers("2 0 100000\n" + repeated("R 1\nL 1\n", 50'000)), "100000");
  EXPECT_EQ(answers(kFirst + std::string(limits::kTextBytes - kFirst.size(), ' ')), "14");
}

TEST(TextLimits, AFloodOfNotesIsCounted) {
  const Paste paste = readPaste("5\n51\n" + repeated("2 2\n", 51) + "1\n9 D\n");
  const std::vector<Note>& all = paste.cases.at(0).notes;
  ASSERT_EQ(all.size(), 11U);
  EXPECT_EQ(describe({all.back()}), "warning 14 read.more-alike(40)");
}

TEST(TextLimits, NotesAreCappedAcrossCases) {
  const auto count = [](const std::string& all, const std::string& code) {
    return (all.size() - replaced(all, code, "").size()) / code.size();
  };
  const std::string bent = notes(repeated("5\n0\n1\n2 R\n답: 7\n", 1000));
  EXPECT_EQ(count(bent, "read.letter-respelled"), 200U);
  EXPECT_EQ(count(bent, "warning 1004 read.more-alike(800)"), 1U);
  EXPECT_EQ(count(bent, "read.stated-agrees"), 200U);
  EXPECT_EQ(count(bent, "note 1005 read.more-stated"), 1U);

  // Each case repeats an apple 15 times: 20 cases list 10 and count 5, and the text counts the
  // rest.
  const std::string flood = notes(repeated("5\n16\n" + repeated("2 2\n", 16) + "1\n9 D\n", 1000));
  EXPECT_EQ(count(flood, "read.apple-twice"), 200U);
  EXPECT_EQ(count(flood, "read.more-alike(5)"), 20U);
  EXPECT_EQ(count(flood, "read.more-alike(14700)"), 1U);
}

TEST(Places, CountCodePointsAndUtf16Units) {
  const std::string text = "뱀 🐍 반례\r\n입력: 5 1 9 9 1 2 D";
  const Place place = readPaste(text).cases.at(0).notes.at(0).place;
  EXPECT_EQ(place.line, 2);
  EXPECT_EQ(place.column, 9);
  EXPECT_EQ(place.utf16Begin, 17);
  EXPECT_EQ(place.utf16End, 20);
}

TEST(Places, StayExactFarIntoAText) {
  const std::string text = repeated("가나다라마\n", 500) + "data = \"5\\n1\\n9 9\\n1\\n2 D\"";
  const Place place = readPaste(text).cases.at(0).notes.at(0).place;
  EXPECT_EQ(place.line, 501);
  EXPECT_EQ(place.column, 15);
  EXPECT_EQ(place.utf16Begin, 3014);
}

TEST(Places, QuotedTextIsShortAndPrintable) {
  EXPECT_EQ(notes("a\x07\xC0" + repeated("가", 40) + "\n" + kFirst),
            "note 1 read.skipped-line(a\uFFFD\uFFFD" + repeated("가", 29) + "…,1)");
}

}  // namespace
}  // namespace snakescope::test
