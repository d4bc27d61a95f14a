// Weighs each known flaw against what a program did, and asks for the runs that would tell more.
#pragma once

#include <optional>
#include <vector>

#include "../mistakes/mistakes.hpp"
#include "output.hpp"

namespace snakescope {

class Namer {
 public:
  explicit Namer(RuleSet rules);

  void observe(const Trial& trial);

  // The flaws that nothing has refuted yet.
  [[nodiscard]] std::vector<Flaw> candidates() const;
  // By turns an input on which a candidate fails, one on which another mistake does, and any.
  Problem nextProbe();
  // The best fit, if exactly one mistake fits.
  [[nodiscard]] std::optional<Flaw> conclusion() const;

 private:
  struct Candidate {
    Flaw flaw;
    int hits = 0;    // the program was wrong exactly as the flaw is
    int misses = 0;  // the flaw had changed the game, and the two then went different ways
  };

  std::optional<Problem> takeProbeBetween(Flaw candidate, std::optional<Flaw> rival);

  RuleSet rules_;
  std::vector<Candidate> candidates_;
  std::vector<Problem> pool_;
  std::size_t probes_ = 0;
};

}  // namespace snakescope
