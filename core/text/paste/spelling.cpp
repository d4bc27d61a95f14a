#include "spelling.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "../utf8.hpp"

namespace snakescope {
namespace {

constexpr std::string_view kEscapes = "read.escapes";
constexpr std::string_view kHtml = "read.html";
constexpr std::string_view kOddCharacters = "read.odd-characters";

struct Alias {
  std::string_view text;
  char32_t value;
};

constexpr std::array kEscapeAliases{
    Alias{"\\r\\n", '\n'},     Alias{"\\n", '\n'},   Alias{"\\t", ' '},
    Alias{"\\\\r\\\\n", '\n'}, Alias{"\\\\n", '\n'}, Alias{"\\r", '\n'},
};

constexpr std::array kEntityAliases{
    Alias{"&nbsp;", ' '}, Alias{"&#160;", ' '}, Alias{"&#32;", ' '},  Alias{"&#10;", '\n'},
    Alias{"&#xA;", '\n'}, Alias{"&#13;", ' '},  Alias{"&gt;", '>'},   Alias{"&lt;", '<'},
    Alias{"&quot;", '"'}, Alias{"&#39;", '\''}, Alias{"&ensp;", ' '}, Alias{"&emsp;", ' '},
};

constexpr std::string_view kBreakingTags =
    " br p div li ul ol tr td th table tbody thead pre hr blockquote textarea section h1 h2 h3 h4 "
    "h5 h6 ";
constexpr std::string_view kInlineTags = " span code b i em strong u font samp kbd tt button wbr ";

template <std::size_t kCount>
std::optional<Spelling> findAlias(std::string_view text, const std::array<Alias, kCount>& aliases,
                                  std::string_view note) {
  if (text.size() < 2) return std::nullopt;
  for (const Alias& alias : aliases) {
    if (text[1] == alias.text[1] && text.starts_with(alias.text)) {
      return Spelling{alias.value, static_cast<std::uint32_t>(alias.text.size()), note};
    }
  }
  return std::nullopt;
}

// Only tags that HTML has: "<입력>" and "<input>" are headings.
std::optional<Spelling> findTag(std::string_view text) {
  const std::size_t close = text.find_first_of("<>\n", 1);
  if (close == std::string_view::npos || text[close] != '>') return std::nullopt;
  std::string_view name = text.substr(text[1] == '/' ? 2 : 1);
  name = name.substr(0, name.find_first_of(" />"));
  constexpr std::size_t kLongestName = 10;
  if (name.empty() || name.size() > kLongestName) return std::nullopt;
  std::string key = " ";
  for (const char c : name) key += static_cast<char>(c | 0x20);
  key += ' ';
  const auto bytes = static_cast<std::uint32_t>(close + 1);
  if (kBreakingTags.find(key) != std::string_view::npos) return Spelling{'\n', bytes, kHtml};
  if (kInlineTags.find(key) != std::string_view::npos) return Spelling{kInvisible, bytes, kHtml};
  return std::nullopt;
}

// A terminal's colour code: ESC [ 1;32 m.
std::optional<Spelling> findColourCode(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  if (end == std::string_view::npos || text[1] != '[' || text[end] != 'm') return std::nullopt;
  return Spelling{kInvisible, static_cast<std::uint32_t>(end + 1), kOddCharacters};
}

char32_t plainFormOf(char32_t c) {
  const auto within = [&](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (within(0xFF01, 0xFF5E)) return c - 0xFF01 + '!';
  if (c == 0x85 || within(0x2028, 0x2029) || c == U'↵' || c == U'⏎') return '\n';
  if (c == 0xA0 || within(0x2000, 0x200A) || c == 0x202F || c == 0x205F || c == 0x2800 ||
      c == 0x3000 || c == 0x3164) {
    return ' ';
  }
  if (c == 0xAD || within(0x200B, 0x200F) || within(0x202A, 0x202E) || within(0x2060, 0x2069) ||
      within(0xFE00, 0xFE0F) || c == 0xFEFF) {
    return kInvisible;
  }
  return c;
}

char32_t plainPunctuationOf(char32_t c) {
  if (c == U'‘' || c == U'’') return '\'';
  if (c == U'“' || c == U'”') return '"';
  if (c == U'−' || (c >= U'‐' && c <= U'―') || c == U'─' || c == U'━') return '-';
  if (c == U'←') return '<';
  return c;
}

}  // namespace

bool isWordCharacter(char32_t c) {
  const bool isSymbolBlock = (c >= 0x2000 && c < 0x3040) || (c >= 0x1F000 && c < 0x20000);
  return isAsciiLetter(c) || (c >= 0xC0 && c != U'×' && !isSymbolBlock);
}

Spelling firstSpelling(std::string_view text) {
  std::optional<Spelling> found;
  switch (text.front()) {
    case '\r': return {'\n', text.starts_with("\r\n") ? 2U : 1U, {}};
    case '\t':
    case '\v':
    case '\f':
    case '\x1A': return {' ', 1, {}};
    case '\0': return {kReplacementCharacter, 1, {}};
    case '\\': found = findAlias(text, kEscapeAliases, kEscapes); break;
    case '&': found = findAlias(text, kEntityAliases, kHtml); break;
    case '\x1B': found = findColourCode(text); break;
    case '<': found = findTag(text); break;
    default:
      if (static_cast<unsigned char>(text.front()) < 0x80)
        return {static_cast<char32_t>(text.front()), 1, {}};
  }
  if (found) return *found;
  const CodePoint point = decodeAt(text, 0);
  if (point.bytes == 1) return {point.value, 1, {}};
  const char32_t plain = plainFormOf(point.value);
  if (plain != point.value || plain == kInvisible) return {plain, point.bytes, kOddCharacters};
  return {plainPunctuationOf(plain), point.bytes, {}};
}

}  // namespace snakescope
