#include "utf8.hpp"

#include <algorithm>
#include <array>

namespace snakescope {
namespace {

constexpr CodePoint kInvalid{kReplacementCharacter, 1};

bool isInvalid(CodePoint point) { return point.value == kInvalid.value && point.bytes == 1; }

bool isControl(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

}  // namespace

CodePoint decodeAt(std::string_view text, std::size_t offset) {
  const auto lead = static_cast<unsigned char>(text[offset]);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return kInvalid;
  const std::uint32_t bytes = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (offset + bytes > text.size()) return kInvalid;
  char32_t value = lead & (0x7FU >> bytes);
  for (std::size_t index = 1; index < bytes; ++index) {
    const auto next = static_cast<unsigned char>(text[offset + index]);
    if ((next & 0xC0U) != 0x80U) return kInvalid;
    value = (value << 6U) | (next & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  const bool isSurrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < kSmallest[bytes] || value > 0x10FFFF || isSurrogate) return kInvalid;
  return {value, bytes};
}

bool isValidUtf8(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const CodePoint point = decodeAt(text, offset);
    if (isInvalid(point)) return false;
    offset += point.bytes;
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string result;
  for (std::size_t offset = 0; offset < text.size();) {
    const CodePoint point = decodeAt(text, offset);
    if (isInvalid(point) ||
        (isControl(point.value) && point.value != '\n' && point.value != '\t')) {
      if (point.value != '\r') result += "\uFFFD";
    } else {
      result += text.substr(offset, point.bytes);
    }
    offset += point.bytes;
  }
  return result;
}

std::string excerpt(std::string_view text) {
  constexpr int kMaxCharacters = 32;
  std::size_t end = 0;
  for (int count = 0; count < kMaxCharacters && end < text.size(); ++count) {
    if (text[end] == '\n' || text[end] == '\r') break;
    end += decodeAt(text, end).bytes;
  }
  std::string result = printable(text.substr(0, end));
  std::replace(result.begin(), result.end(), '\t', ' ');
  return end < text.size() ? result + "…" : result;
}

}  // namespace snakescope
