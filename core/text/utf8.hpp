// Just enough UTF-8 to walk text that may be damaged.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snakescope {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

struct CodePoint {
  char32_t value = 0;
  std::uint32_t bytes = 0;
};

constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool isAsciiLetter(char32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isAlphanumeric(char32_t c) { return isDigit(c) || isAsciiLetter(c); }

// Stops growing far above every limit, so that a number of any length is safe to read.
constexpr int appendDigit(int value, char32_t digit) {
  constexpr int kHuge = 1'000'000'000;
  return value >= kHuge / 10 ? kHuge : value * 10 + static_cast<int>(digit - '0');
}

// A byte that starts no valid sequence reads as one replacement character.
CodePoint decodeAt(std::string_view text, std::size_t offset);

bool isValidUtf8(std::string_view text);

// The text as valid UTF-8 without control characters, but for line breaks and tabs.
std::string printable(std::string_view text);

// The beginning of the text's first line, safe to show inside a message.
std::string excerpt(std::string_view text);

}  // namespace snakescope
