// Weighs each known variant against what a program did, and asks for the runs that would tell more.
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

  // The variants that nothing has refuted yet.
  [[nodiscard]] std::vector<Variant> candidates() const;
  // By turns an input on which a candidate fails, one on which another mistake does, and any.
  Problem nextProbe();
  // The best fit, if exactly one mistake fits.
  [[nodiscard]] std::optional<Variant> conclusion() const;

 private:
  struct Candidate {
    Variant variant;
    int hits = 0;    // the program was wrong exactly as the variant is
    int misses = 0;  // the variant had changed the game, and the two then went different ways
  };

  std::optional<Problem> takeProbeBetween(Variant candidate, std::optional<Variant> rival);

  RuleSet rules_;
  std::vector<Candidate> candidates_;
  std::vector<Problem> pool_;
  std::size_t probes_ = 0;
};

}  // namespace snakescope
