#include "examples.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "../../game/rules.hpp"
#include "../../text/link.hpp"

namespace snakescope {
namespace {

// All inputs here are written as in a link: the board's side, the apples, the turns or moves.
constexpr std::array kClassicScreening{
    "n=2&a=1.2-2.1-2.2&m=1D2D3D",                  // back to the start while the tail is on it
    "n=2&a=1.2-2.1&m=1D2D3D4D5D",                  // past N² seconds, and over eaten apples
    "n=4&a=1.2-1.3-1.4&m=3D4D5L7L8L10L13D14D15D",  // left turns, and a coil
    "n=100&a=1.100-100.100&m=99D10000L",           // the largest N and X
    "n=4&a=3.1-3.3&m=2D5L6L9L12L15L18L20L",        // two laps, and the left wall
    "n=3&a=1.2-2.1-2.2-3.1-3.2&m=1D3D4D",          // the body, right after a meal
    "n=5&a=&m=1L",                                 // the top wall
    "n=12&a=1.9-1.10-1.11&m=11D12D13D",            // the tail, with numbers of two digits
    "n=2&a=1.2-2.1&m=1D2D3D4D5D6D7D8D",            // just behind the tail, again and again
    "n=4&a=2.2&m=1D2L3L4L6L7L8L9L26L",             // a turn that never fires
    "n=4&a=1.2-1.3-2.2-2.3&m=2D3D4L6L7L9L10L11L",  // the middle of a coiled body
    "n=100&a=&m=99D198D297D396D495D",              // a long game
};

constexpr std::array kCodeTreeScreening{
    "n=4&a=2.1-2.2-2.4&m=D1R3U1L1D1R1D1U1D4",
    "n=4&a=1.2-4.2&m=R3L3R3L3D1D2R4U1",        // a snake of two cells reverses
    "n=1&a=&m=",                               // no moves
    "n=5&a=3.1-3.2&m=D2D2U2R1L1U4",            // one heading twice in a row
    "n=100&a=1.100-100.100&m=R99D99L100",      // the largest N and p
    "n=3&a=1.3-3.1&m=R2L1D1D1L1U1U1R1D3R2",    // a move after the crash
    "n=3&a=1.2-3.1&m=R1D2R1L2R1L1",            // a snake of three cells reverses
    "n=2&a=1.2-2.1-2.2&m=D1R1U1L1D1R1U1L1R1",  // a full board
    "n=3&a=2.2-3.1&m=D2U1R1L1U3L1R2L3",        // the body, right after a meal
    "n=3&a=&m=R1R1L2D3L2",                     // the bottom wall
    "n=3&a=1.2-1.3-2.2&m=R2D1L1U1R1D1L1",      // the head follows the tail
    "n=2&a=1.2&m=R1D1D1U2",
};

const char* classicExampleOf(Mistake mistake) {
  switch (mistake) {
    case Mistake::StartNotBody:
    case Mistake::TailFirst:
    case Mistake::ApplesNotShifted:
    case Mistake::NoBodyCheck:
    case Mistake::GrowsLate: return "n=2&a=2.2-2.1-1.2&m=1D2D3D";
    case Mistake::CappedAtNSquared: return "n=2&a=&m=1D2D3D";
    case Mistake::AppleStays: return "n=3&a=1.2-1.3&m=2D3D4D5D";
    case Mistake::TimesAsDurations:
    case Mistake::FirstTurnOnly: return "n=2&a=&m=1D2D";
    case Mistake::RowColSwapped: return "n=3&a=1.2-1.3-2.3&m=2D3D4D";
    case Mistake::TailByNeighbour: return "n=3&a=1.2-2.2&m=1D2L3L4L5L";
    case Mistake::DropsTheNeck: return "n=2&a=1.2&m=1D2D3D";
    default: return "n=2&a=&m=1D";
  }
}

const char* codeTreeExampleOf(Mistake mistake) {
  switch (mistake) {
    case Mistake::AppleStays: return "n=3&a=2.1&m=D2U2";
    case Mistake::TailLast:
    case Mistake::DropsTheNeck: return "n=2&a=1.2&m=R1L2";
    case Mistake::CrashSecondNotCounted:
    case Mistake::OneSecondTooMany: return "n=1&a=&m=R1";
    case Mistake::BoardTooBig: return "n=1&a=&m=R2";
    case Mistake::BoardTooSmall: return "n=2&a=&m=R2";
    case Mistake::TailByNeighbour: return "n=2&a=2.1-2.2&m=D1R1U1L1R2";
    default: return "n=3&a=2.1-3.1&m=D2U2";
  }
}

struct Illustration {
  Mistake mistake;
  const char* classic;
  const char* codeTree = nullptr;
};

constexpr auto kIllustrations = std::to_array<Illustration>({
    {Mistake::StartNotBody, "n=3&a=1.2-1.3-2.3-2.2-2.1&m=2D3D5D"},
    {Mistake::CappedAtNSquared, "n=3&a=1.2&m=2D4D6D8D"},
    {Mistake::AppleStays, "n=3&a=1.2-1.3&m=2D3D4D5D", "n=3&a=2.1&m=D2U2"},
    {Mistake::TailFirst, "n=2&a=1.2-2.2-2.1&m=1D2D3D"},
    {Mistake::TailLast, nullptr, "n=3&a=1.2-2.2-2.1&m=R1D1L1U1R1"},
    {Mistake::EndsAtLastTurn, "n=4&a=1.2&m=2D"},
    {Mistake::TurnEarly, "n=4&a=1.2-1.3&m=3D"},
    {Mistake::TurnLate, "n=4&a=1.2&m=2D"},
    {Mistake::TimesAsDurations, "n=5&a=1.2-1.3&m=2D3L"},
    {Mistake::LeftRightSwapped, "n=4&a=1.2&m=1D"},
    {Mistake::RowColSwapped, "n=3&a=1.2-1.3-2.3&m=2D3D4D", "n=3&a=2.1-3.1&m=D2U2"},
    {Mistake::ApplesNotShifted, "n=4&a=1.2-1.3-2.3&m=2D3D4D", "n=4&a=1.2-1.3&m=R2L2"},
    {Mistake::CrashSecondNotCounted, "n=3&a=1.2&m=1D", "n=3&a=1.2&m=R3"},
    {Mistake::NoBodyCheck, "n=4&a=1.2-1.3-1.4-2.4-3.4-3.3&m=3D5D6D",
     "n=4&a=1.2-1.3-1.4-2.4&m=R3D1L1U1L1"},
    {Mistake::BoardTooBig, "n=3&a=1.2&m=2D", "n=3&a=1.2&m=R4"},
    {Mistake::BoardTooSmall, "n=4&a=1.2&m=3D", "n=4&a=1.2&m=R3D1"},
    {Mistake::TailByNeighbour, "n=3&a=1.2-2.2&m=1D2L3L4L5L", "n=2&a=2.1-2.2&m=D1R1U1L1R2"},
    {Mistake::OneSecondTooMany, "n=3&a=1.2-1.3&m=2D4D", "n=3&a=2.1&m=D3"},
    {Mistake::GrowsLate, "n=3&a=1.2-2.2-2.1&m=1D2D3D"},
    {Mistake::DropsTheNeck, "n=4&a=1.2-1.3&m=3D4D6D", "n=4&a=1.2-1.3&m=R3D1L2U1L1"},
    {Mistake::FirstTurnOnly, "n=4&a=1.2-1.3&m=2D4D"},
});

Problem problemOf(RuleSet rules, const char* keys) {
  const std::string link = std::string("v=1&p=").append(nameOf(rules)).append("&").append(keys);
  return decodeLink(link).problem.value();
}

}  // namespace

Problem exampleOf(RuleSet rules, Mistake mistake) {
  const bool isClassic = rules == RuleSet::Classic;
  return problemOf(rules, isClassic ? classicExampleOf(mistake) : codeTreeExampleOf(mistake));
}

Problem illustrationOf(RuleSet rules, Mistake mistake) {
  const Illustration& entry =
      *std::find_if(kIllustrations.begin(), kIllustrations.end(),
                    [&](const Illustration& it) { return it.mistake == mistake; });
  return problemOf(rules, rules == RuleSet::Classic ? entry.classic : entry.codeTree);
}

std::vector<Problem> screeningInputs(RuleSet rules) {
  std::vector<Problem> problems;
  for (const char* keys : rules == RuleSet::Classic ? kClassicScreening : kCodeTreeScreening) {
    problems.push_back(problemOf(rules, keys));
  }
  return problems;
}

}  // namespace snakescope
