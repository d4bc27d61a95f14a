// Recognises the words that people put around a case: "예제 입력 1", "Expected output:", "N =".
#pragma once

#include <optional>
#include <string_view>

#include "lexeme.hpp"

namespace snakescope {

inline constexpr std::size_t kLongestLabel = 16;  // in lexemes

struct Label {
  bool namesInput = false;
  bool namesOutput = false;  // what some program printed
  bool namesAnswer = false;  // what it should print
  bool namesExample = false;
  bool namesSize = false;
  bool namesCount = false;  // K, L and the like
  int numberCount = 0;
  int lastNumber = 0;
  bool isLastNumberAssigned = false;  // it follows a colon, an equals sign or an arrow

  // The number is an answer, and not the example's own number.
  [[nodiscard]] bool statesAnswer() const {
    return introducesAnswer() && (isLastNumberAssigned || numberCount == 2);
  }
  [[nodiscard]] bool introducesAnswer() const {
    return (namesOutput || namesAnswer) && !namesInput && numberCount <= 2;
  }
};

// Empty if any of the words is not label vocabulary.
std::optional<Label> labelOf(Lexemes lexemes, std::string_view text);

}  // namespace snakescope
