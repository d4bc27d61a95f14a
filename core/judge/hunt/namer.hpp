// Decides which known mistake, if any, a failing program makes.
//
// One failing input cannot tell: at least five mistakes print 5 where a full 2x2 board gives 4. So
// every variant of every mistake starts as a candidate, and each clue is played by the simulator
// with that variant. A candidate scores a hit if the program is wrong in exactly the same way, and
// is dropped if the program contradicts it. Meanwhile nextInput() picks the inputs that test the
// remaining candidates hardest.
//
// For example, a program prints 21 for the third sample. That leaves tail-first, no-body-check and
// two ways to misplace apples. On an input where the head hits the middle of the body, the program
// is right, which drops no-body-check; the apple mistakes go in the same way. After eight hits,
// conclusion() is tail-first.
#pragma once

#include <optional>
#include <vector>

#include "../mistakes/mistakes.hpp"
#include "../mistakes/outcome.hpp"

namespace snakescope {

class Namer {
 public:
  explicit Namer(RuleSet rules);

  void observe(const Clue& clue);

  [[nodiscard]] bool hasCandidates() const { return !candidates_.empty(); }
  // Small inputs on which candidates are wrong. If one of them is the program's mistake, these save
  // most of the shrinking.
  [[nodiscard]] std::vector<Problem> examples() const;

  // Takes turns among three kinds of input: one on which a candidate is wrong, to confirm it; one
  // on which another mistake is wrong, to expose a second bug; and an arbitrary one.
  Problem nextInput();
  // The best variant, if the evidence is enough for exactly one mistake.
  [[nodiscard]] std::optional<Variant> conclusion() const;

 private:
  struct Candidate {
    Variant variant;
    int hits = 0;    // the program was wrong exactly as the variant is
    int misses = 0;  // the variant changed the game, and the program then gave another answer
  };

  std::optional<Problem> takeInputBetween(Variant candidate, std::optional<Variant> rival);

  RuleSet rules_;
  std::vector<Candidate> candidates_;
  std::vector<Problem> pool_;  // inputs not yet used
  std::size_t inputsGiven_ = 0;
};

}  // namespace snakescope
