// Finds a program's answer among whatever else it printed.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "../mistakes/outcome.hpp"

namespace snakescope {

// Where a program puts its answer. "Line" is a line that holds one integer and nothing else.
enum class AnswerPlace : std::uint8_t { OnlyNumber, LastLine, FirstLine, LastNumber, FirstNumber };

struct SampleOutput {
  std::string_view output;
  int expected = 0;
};

// Where the most samples have the right answer; failing that, the nearest one.
AnswerPlace answerPlaceIn(std::span<const SampleOutput> samples);

// A number, nothing, or unclear if there are several where the only one should be.
Outcome readAnswer(std::string_view output, AnswerPlace place);

std::string_view withoutOuterSpace(std::string_view text);

}  // namespace snakescope
