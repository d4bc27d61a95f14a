// Writes numbers without the temporary string of std::to_string, which a large input has 20,000 of.
#pragma once

#include <array>
#include <charconv>
#include <string>

namespace snakescope {

inline std::string& appendNumber(std::string& text, int number) {
  std::array<char, 11> digits{};  // "-2147483648"
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  return text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

}  // namespace snakescope
