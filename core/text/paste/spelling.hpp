// The many ways in which pasted text spells one plain character.
#pragma once

#include <cstdint>
#include <string_view>

namespace snakescope {

inline constexpr char32_t kInvisible = 0x200B;

struct Spelling {
  char32_t value = 0;  // line breaks are '\n', spaces ' ', and what shows nothing is kInvisible
  std::uint32_t bytes = 0;
  std::string_view note;  // the code of the note that reports the respelling, if any
};

// Letters of any script.
bool isWordCharacter(char32_t c);

// The first character of `text`, which must not be empty.
Spelling firstSpelling(std::string_view text);

}  // namespace snakescope
