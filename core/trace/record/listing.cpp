#include "listing.hpp"

#include <algorithm>
#include <array>

namespace snakescope::trace {
namespace {

constexpr int kTabWidth = 4;
constexpr std::array<std::string_view, 13> kControlWords{"if",   "else",   "elif",   "for", "while",
                                                         "do",   "switch", "case",   "try", "catch",
                                                         "with", "except", "default"};

bool isNumeral(char c) { return c >= '0' && c <= '9'; }
bool isWordByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isNumeral(c) || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string withoutComments(std::string_view line, bool& isInComment) {
  std::string code;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (rest.starts_with(isInComment ? "*/" : "/*")) {
      isInComment = !isInComment;
      ++at;
    } else if (!isInComment) {
      const bool isPrivateField = at > 0 && line[at - 1] == '.';
      if (rest.starts_with("//") || (rest.front() == '#' && !isPrivateField)) break;
      code += rest.front();
    }
  }
  return code;
}

}  // namespace

Listing::Listing(std::string_view source) {
  for (bool isInComment = false; !source.empty();) {
    const std::string_view line = source.substr(0, source.find('\n'));
    add(withoutComments(line, isInComment));
    source.remove_prefix(std::min(line.size() + 1, source.size()));
  }
}

void Listing::add(std::string_view code) {
  Line& line = lines_.emplace_back();
  const std::size_t start = code.find_first_not_of(" \t\r{");
  if (start == std::string_view::npos) return;
  line.isBlank = false;
  for (const char c : code.substr(0, start)) line.indent += c == '\t' ? kTabWidth : 1;
  for (const char* letter : {"'L'", "'D'", "'R'", "\"L\"", "\"D\"", "\"R\""}) {
    line.steers |= contains(code, letter);
  }

  std::string operand;  // the last word that is not the `p` of `p.x`
  std::size_t operandEnd = 0;
  for (std::size_t at = start; at < code.size(); ++at) {
    if (code[at] == '"' || code[at] == '\'') {
      const std::size_t close = code.find(code[at], at + 1);
      if (close != std::string_view::npos) at = close;
    }
    if (!isWordByte(code[at])) continue;
    const std::size_t begin = at;
    while (at < code.size() && isWordByte(code[at])) ++at;
    if (isNumeral(code[begin])) continue;
    const std::string& word = line.words.emplace_back(code.substr(begin, at - begin));
    const std::size_t after = std::min(code.find_first_not_of(' ', at), code.size() - 1);
    if (line.defined.empty() && (code[after] == '(' || code[after] == '=')) line.defined = word;
    if (code[after] == '.') continue;
    if (!operand.empty()) {
      const bool indexes = contains(code.substr(operandEnd, begin - operandEnd), "][");
      Pairing& pairing = pairings_[{operand, word}];
      pairing = std::max(pairing, indexes ? Pairing::Indexed : Pairing::Listed);
    }
    operand = word;
    operandEnd = at;
  }
  const bool isControl = !line.words.empty() &&
                         std::count(kControlWords.begin(), kControlWords.end(), line.words[0]) > 0;
  if (isControl) line.defined.clear();
}

const Listing::Line& Listing::at(int line) const {
  return lines_[line > 0 && line <= lineCount() ? static_cast<std::size_t>(line) : 0];
}

bool Listing::mentions(int line, std::string_view word) const {
  const std::vector<std::string>& words = at(line).words;
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool Listing::startsWith(int line, std::string_view word) const {
  return !at(line).words.empty() && at(line).words.front() == word;
}

bool Listing::isLoop(int line) const {
  return startsWith(line, "while") || startsWith(line, "for");
}

bool Listing::isExit(int line) const {
  return mentions(line, "break") || mentions(line, "return") || mentions(line, "exit") ||
         mentions(line, "quit") || mentions(line, "goto");
}

int Listing::endOfBlock(int line) const {
  int end = line;
  for (int below = line + 1; below <= lineCount(); ++below) {
    if (at(below).isBlank) continue;
    if (indentOf(below) <= indentOf(line)) break;
    end = below;
  }
  return end;
}

int Listing::endOfFunction(int line) const {
  const int definition = definitionAround(line);
  return definition == 0 ? line : endOfBlock(definition);
}

Pairing Listing::pairingOf(std::string_view first, std::string_view second) const {
  const auto found = pairings_.find({std::string(first), std::string(second)});
  return found == pairings_.end() ? Pairing::None : found->second;
}

Lines Listing::steeringLines() const {
  Lines lines;
  for (int line = 1; line <= lineCount(); ++line) {
    if (at(line).steers) lines.insert(line);
  }
  return lines;
}

int Listing::definitionAround(int line) const {
  int indent = indentOf(line);
  for (int above = std::min(line - 1, lineCount()); above > 0 && indent > 0; --above) {
    if (at(above).isBlank || indentOf(above) >= indent) continue;
    if (!at(above).defined.empty()) return above;
    indent = indentOf(above);
  }
  return 0;
}

Lines Listing::withCallers(Lines lines) const {
  Lines definitions{0};
  for (std::vector<int> open(lines.begin(), lines.end()); !open.empty();) {
    const int definition = definitionAround(open.back());
    open.pop_back();
    if (!definitions.insert(definition).second) continue;
    for (int line = 1; line <= lineCount(); ++line) {
      const bool calls = line != definition && mentions(line, at(definition).defined);
      if (calls && lines.insert(line).second) open.push_back(line);
    }
  }
  return lines;
}

}  // namespace snakescope::trace
