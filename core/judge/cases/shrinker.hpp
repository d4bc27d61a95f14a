// Proposes ever smaller official inputs, and is told which of them still fail.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "../../game/problem.hpp"
#include "random.hpp"

namespace snakescope {

class Shrinker {
 public:
  // `guesses` are unrelated inputs that may fail too. They come first, the smallest of them first.
  Shrinker(Problem failing, std::vector<Problem> guesses);

  [[nodiscard]] const Problem& smallest() const { return smallest_; }

  // An input that is smaller than `smallest()`. Empty if no other is worth a run.
  std::optional<Problem> propose();
  // Proposals come in batches, and those after the first that fails need no answer.
  void record(const Problem& proposal, bool fails);

 private:
  bool isWorthARun(const Problem& problem);

  Problem smallest_;
  std::vector<Problem> guesses_;
  Random random_{0};
  std::vector<std::uint64_t> passed_;  // fingerprints

  // Since the last failure:
  std::vector<std::uint64_t> proposed_;
  int draws_ = 0;
  int cutsProposed_ = 0;
  int slightReductions_ = 0;
};

// Shrinks to the end, where `fails` is cheap to ask.
template <typename Fails>
Problem shrunk(const Problem& failing, const Fails& fails) {
  Shrinker shrinker(failing, {});
  while (const auto proposal = shrinker.propose()) shrinker.record(*proposal, fails(*proposal));
  return shrinker.smallest();
}

}  // namespace snakescope
