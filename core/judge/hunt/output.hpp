// What a program answered, and how to find that among whatever else it printed.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "../../game/problem.hpp"

namespace snakescope {

struct Reply {
  enum class Kind : std::uint8_t { Number, Nothing, Unclear, Crash, Timeout };

  Kind kind = Kind::Nothing;
  int number = 0;

  static constexpr Reply of(int number) { return {Kind::Number, number}; }

  friend bool operator==(const Reply&, const Reply&) = default;
};

// One run of the program under test.
struct Trial {
  Problem problem;
  int expected = 0;
  Reply reply;

  [[nodiscard]] bool isRight() const { return reply == Reply::of(expected); }
};

// Where a program puts its answer. "Line" is a line that holds one integer and nothing else.
enum class AnswerPlace : std::uint8_t { OnlyNumber, LastLine, FirstLine, LastNumber, FirstNumber };

struct SampleOutput {
  std::string_view output;
  int expected = 0;
};

// Where the most samples have the right answer; failing that, the nearest one.
AnswerPlace answerPlaceIn(std::span<const SampleOutput> samples);

// A number, nothing, or unclear if there are several where the only one should be.
Reply readReply(std::string_view output, AnswerPlace place);

std::string_view withoutOuterSpace(std::string_view text);

}  // namespace snakescope
