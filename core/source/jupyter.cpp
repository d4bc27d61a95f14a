#include "jupyter.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "patterns.hpp"
#include "reading.hpp"
#include "syntax.hpp"

namespace snakescope::source {
namespace {

constexpr std::ptrdiff_t kLinesOfASolution = 15;

// Half of a surrogate pair, as of an emoji, becomes the replacement character.
void appendUtf8(std::string& text, unsigned letter) {
  if (letter >= 0xD800 && letter <= 0xDFFF) letter = 0xFFFD;
  const int more = letter < 0x80 ? 0 : letter < 0x800 ? 1 : 2;
  text += static_cast<char>(more == 0 ? letter : (more == 1 ? 0xC0 : 0xE0) | letter >> (6 * more));
  for (int left = more; left-- > 0;) text += static_cast<char>(0x80 | (letter >> (6 * left) & 63));
}

// Of a JSON string with its quotes.
std::string unquoted(std::string_view quoted) {
  std::string text;
  for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
    if (quoted[at] != '\\') {
      text += quoted[at];
    } else if (const char escaped = quoted[++at]; escaped == 'u') {
      const std::string_view digits = quoted.substr(at + 1, 4);
      unsigned letter = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), letter, 16);
      appendUtf8(text, letter);
      at += digits.size();
    } else if (escaped != 'r') {
      text += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
    }
  }
  return text;
}

// The first token of the value that an object has under `key`.
std::size_t valueOf(const Syntax& json, std::size_t object, std::string_view key) {
  const std::size_t at = json.find({object + 1, json.after(object)}, key);
  return at == kNone ? kNone : at + 2;
}

// A value is a string, or a list of strings to join.
std::string textAt(const Syntax& json, std::size_t value) {
  std::string text;
  for (std::size_t at = value; at < json.tokens().size() && at < json.after(value); ++at) {
    if (json.tokens()[at].kind == TokenKind::String) text += unquoted(json[at]);
  }
  return text;
}

// `%%time` and `!pip install` are the notebook's own, and no Python.
std::string withoutMagics(std::string_view cell) {
  std::string code;
  while (!cell.empty()) {
    const std::string_view line = takeUntil(cell, "\n");
    code.append(line.starts_with('%') || line.starts_with('!') ? "# " : "").append(line) += '\n';
  }
  return code;
}

std::vector<Excerpt> codeCellsIn(const Syntax& json) {
  const std::size_t list = valueOf(json, 0, R"("cells")");
  if (json[list] != "[") return {};
  std::vector<Excerpt> cells;
  std::string title;
  for (std::size_t cell = list + 1; json[cell] == "{"; cell = json.after(cell) + 1) {
    const std::string text = textAt(json, valueOf(json, cell, R"("source")"));
    if (textAt(json, valueOf(json, cell, R"("cell_type")")) != "code") {
      title = titleIn(text);
    } else if (!text.empty()) {
      cells.push_back({withoutMagics(text), std::exchange(title, "")});
    }
  }
  return cells;
}

bool isSolution(const Excerpt& cell) {
  return std::count(cell.source.begin(), cell.source.end(), '\n') >= kLinesOfASolution &&
         looksComplete(cell.source);
}

}  // namespace

std::vector<Excerpt> programsInNotebook(std::string_view text) {
  if (text.find(R"("cell_type")") == std::string_view::npos) return {};
  const Syntax json(std::string(text), Language::JavaScript);
  const std::vector<Excerpt> cells = json[0] == "{" ? codeCellsIn(json) : std::vector<Excerpt>{};
  const bool hasSeveral = std::count_if(cells.begin(), cells.end(), isSolution) > 1;

  std::vector<Excerpt> programs;
  std::string imports;  // of all the cells so far
  std::string pending;  // the cells since the last solution
  for (const Excerpt& cell : cells) {
    pending += cell.source;
    if (hasSeveral && isSolution(cell)) {
      programs.push_back({std::exchange(pending, imports), cell.title});
    } else if (matchesAt(tokenize(cell.source, Language::Python).code, 0, "import|from") &&
               !mentionsInput(tokenize(cell.source, Language::Python).code)) {
      imports += cell.source;
    }
  }
  if (!hasSeveral && !pending.empty()) programs.push_back({pending});
  return programs;
}

}  // namespace snakescope::source
