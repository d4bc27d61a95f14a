// Cuts pasted text into lines of lexemes, seeing through what only changes how characters are
// spelled: string escapes, HTML, full-width forms and invisible characters.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "../notebook.hpp"
#include "lexeme.hpp"

namespace snakescope {

// The word that follows `span` on its line, if one does.
std::optional<Span> wordAfter(std::string_view text, Span span);

class Scanner {
 public:
  Scanner(std::string_view text, Notebook& notes);

  [[nodiscard]] bool atEnd() const { return offset_ >= text_.size(); }
  // Whether the coming line follows a real line break, and not a spelled one such as "<br>".
  [[nodiscard]] bool atPhysicalLine() const { return atPhysicalLine_; }

  void scanLine(std::vector<Lexeme>& lexemes);

 private:
  // A character as a reader sees it, however many bytes spell it.
  struct Glyph {
    char32_t value = 0;  // 0 at the end of the text
    std::uint32_t end = 0;
    std::string_view note;  // the code of the note that reports the respelling
  };

  [[nodiscard]] Glyph glyphAt(std::uint32_t offset) const;
  [[nodiscard]] Glyph peek() const { return glyphAt(offset_); }
  void take(const Glyph& glyph);

  bool scanLink(Lexeme& lexeme);
  bool scanQuotedLetter(Lexeme& lexeme);
  void scanNumber(Lexeme& lexeme);
  [[nodiscard]] bool startsSuffix(const Glyph& glyph) const;
  void scanWord(Lexeme& lexeme, bool followsNumber);
  void scanSymbol(Lexeme& lexeme);

  std::string_view text_;
  Notebook& notes_;
  std::uint32_t offset_ = 0;
  bool atPhysicalLine_ = true;
};

}  // namespace snakescope
