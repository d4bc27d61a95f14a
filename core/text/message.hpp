// What the core has to say, as values. The words for each code are in core/words/.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "../game/geometry.hpp"

namespace snakescope {

// An argument that is itself looked up in the catalogue.
struct Term {
  std::string code;
};

using Argument = std::variant<int, Cell, std::string, Term>;

struct Message {
  std::string code;
  std::vector<Argument> arguments;
};

// Bytes of the original UTF-8 text.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const {
    return text.substr(begin, end - begin);
  }
};

// The same stretch of text as people and browsers count it.
struct Place {
  int line = 1;
  int column = 1;  // in code points
  int utf16Begin = 0;
  int utf16End = 0;
};

enum class Severity : std::uint8_t { Note, Warning, Error };

constexpr std::string_view nameOf(Severity severity) {
  return std::array{"note", "warning", "error"}[static_cast<std::size_t>(severity)];
}

struct Note {
  Severity severity = Severity::Note;
  Message message;
  Place place;
};

}  // namespace snakescope
