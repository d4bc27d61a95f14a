#include "output.hpp"

#include <algorithm>
#include <cstdlib>

#include "../../text/utf8.hpp"

namespace snakescope {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

bool isDigitAt(std::string_view text, std::size_t at) {
  return at < text.size() && isDigit(static_cast<unsigned char>(text[at]));
}

// One more right answer outweighs any nearness of the wrong ones.
int errorOf(AnswerPlace place, std::span<const SampleOutput> samples) {
  constexpr int kFar = 100;
  int error = 0;
  for (const SampleOutput& sample : samples) {
    const Outcome outcome = readAnswer(sample.output, place);
    const int off = std::min(std::abs(outcome.number - sample.expected), kFar - 1);
    const int miss = outcome.kind == Outcome::Kind::Number ? off : kFar;
    if (miss > 0) error += static_cast<int>(samples.size()) * kFar + miss;
  }
  return error;
}

}  // namespace

AnswerPlace answerPlaceIn(std::span<const SampleOutput> samples) {
  using enum AnswerPlace;
  // Debug lines may shrink to one number later, so a tie goes to the end that the answer is at.
  const bool isAtStart = errorOf(FirstNumber, samples) < errorOf(LastNumber, samples);
  AnswerPlace best = OnlyNumber;
  for (const auto place : {isAtStart ? FirstLine : LastLine, isAtStart ? LastLine : FirstLine,
                           LastNumber, FirstNumber}) {
    if (errorOf(place, samples) < errorOf(best, samples)) best = place;
  }
  return best;
}

std::string_view withoutOuterSpace(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

Outcome readAnswer(std::string_view output, AnswerPlace place) {
  using enum AnswerPlace;
  const bool needsOwnLine = place == LastLine || place == FirstLine;
  Outcome outcome;
  while (!output.empty()) {
    const std::size_t length = std::min(output.find('\n'), output.size() - 1) + 1;
    const std::string_view line = withoutOuterSpace(output.substr(0, length));
    output.remove_prefix(length);
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (!isDigitAt(line, at)) continue;
      // The dashes of "----9" are a rule, not a sign.
      const bool isNegative = at > 0 && line[at - 1] == '-' && (at == 1 || line[at - 2] != '-');
      const bool startsLine = at == (isNegative ? 1U : 0U);
      int number = 0;
      while (isDigitAt(line, at)) number = appendDigit(number, static_cast<char32_t>(line[at++]));
      if (needsOwnLine && !(startsLine && at == line.size())) break;
      if (place == OnlyNumber && outcome.kind == Outcome::Kind::Number)
        return {Outcome::Kind::Unclear};
      outcome = Outcome::of(isNegative ? -number : number);
      if (place == FirstLine || place == FirstNumber) return outcome;
    }
  }
  return outcome;
}

}  // namespace snakescope
