#include "file_names.hpp"

#include <algorithm>
#include <initializer_list>

#include "../../../text/utf8.hpp"
#include "../../strings.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kMaxNames = 64;
constexpr std::size_t kMaxNameBytes = 250;

struct Literal {
  std::size_t offset = 0;   // of its first character
  std::string_view text;    // as spelt, without the quotes
  std::string_view before;  // the code that leads up to it
  int line = 0;
  int column = 1;
};

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

// Line by line and blind to comments, so it suits every language, and an apostrophe in a comment
// spoils no more than the rest of its line.
std::vector<Literal> literalsIn(std::string_view source) {
  constexpr std::size_t kLeadBytes = 24;
  std::vector<Literal> literals;
  Literal open{.line = 1};
  char quote = 0;
  int column = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char letter = source[at];
    if ((letter & 0xC0) != 0x80) ++column;
    if (letter == '\n') {
      ++open.line;
      column = 0;
      quote = 0;
    } else if (quote == 0 && contains("\"'`", {&letter, 1})) {
      const std::size_t lead = std::min(at, kLeadBytes);
      open = {at + 1, {}, source.substr(at - lead, lead), open.line, column};
      quote = letter;
    } else if (quote != 0 && letter == quote) {
      open.text = source.substr(open.offset, at - open.offset);
      literals.push_back(open);
      quote = 0;
    } else if (quote != 0 && letter == '\\' && source.substr(at + 1, 1) != "\n") {
      ++at;
      ++column;
    }
  }
  return literals;
}

// Languages disagree on a backslash that escapes nothing, as in "..\input.txt".
std::string unescaped(std::string_view text, bool keepsStrayBackslash) {
  constexpr std::string_view kLetters = "\\abfnrtv'\"";
  constexpr std::string_view kMeanings = "\\\a\b\f\n\r\t\v'\"";
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\' || at + 1 == text.size()) {
      result += text[at];
    } else if (const std::size_t index = kLetters.find(text[at + 1]); index < kLetters.size()) {
      result += kMeanings[index];
      ++at;
    } else if (keepsStrayBackslash) {
      result += '\\';
    }
  }
  return result;
}

std::vector<FileName> spellingsOf(std::string_view text, int line = 0, int column = 1) {
  return {{unescaped(text, true), line, column},
          {unescaped(text, false), line, column},
          {std::string(text), line, column}};
}

bool isSystemPath(std::string_view path) {
  const auto folders = {"/dev/", "/proc/", "/sys/", "/usr/", "/bin/", "/lib", "/etc/"};
  return std::any_of(folders.begin(), folders.end(),
                     [&](auto top) { return path.starts_with(top); });
}

// As in `__dirname + "/input.txt"`.
bool isAppended(const Literal& literal) { return trimmed(literal.before).ends_with('+'); }

bool isOpened(const Literal& literal) {
  const std::string_view code = literal.before.substr(literal.before.rfind('\n') + 1);
  return trimmed(code).ends_with('(') && containsAny(code, {"open", "File", "stream", "Path"});
}

bool isAbsolutePath(const Literal& literal) {
  const std::string_view text = literal.text;
  if (text.size() < 3 || text[0] != '/' || isSystemPath(text) || isAppended(literal)) return false;
  const bool hasFolder = isAsciiLetter(static_cast<unsigned char>(text[1])) &&
                         isAsciiLetter(static_cast<unsigned char>(text[2])) &&
                         contains(text.substr(1), "/");
  return text != "/dev" && (hasFolder || isDataFileName(text) || isOpened(literal));
}

}  // namespace

bool isDataFileName(std::string_view name) {
  std::string extension(name.substr(std::min(name.rfind('.'), name.size())));
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const auto known = {".txt", ".in", ".inp", ".input", ".dat", ".data", ".text", ".out", ".log"};
  if (name == "a.out" || name.ends_with("/a.out")) return false;
  return std::find(known.begin(), known.end(), extension) != known.end();
}

bool addFileNames(std::vector<FileName>& names, const std::vector<FileName>& more) {
  const std::size_t before = names.size();
  for (const FileName& name : more) {
    const bool isKnown = std::any_of(names.begin(), names.end(),
                                     [&](const FileName& each) { return each.path == name.path; });
    const bool isUsable = !name.path.empty() && name.path.size() <= kMaxNameBytes &&
                          name.path.find('\0') == std::string::npos && !isSystemPath(name.path);
    if (isUsable && !isKnown && names.size() < kMaxNames) names.push_back(name);
  }
  return names.size() > before;
}

std::vector<FileName> fileNamesInSource(std::string_view source) {
  std::vector<FileName> names;
  for (const Literal& literal : literalsIn(source)) {
    std::string_view text = literal.text;
    if (!isDataFileName(text) && !isOpened(literal) && !text.ends_with("dev/stdin")) continue;
    if (const std::size_t brace = text.rfind("}/"); brace != std::string_view::npos) {
      text.remove_prefix(brace + 2);  // `${__dirname}/input.txt`
    } else if (isAppended(literal) && text.starts_with('/')) {
      text.remove_prefix(1);
    }
    addFileNames(names, spellingsOf(text, literal.line, literal.column));
  }
  return names;
}

std::vector<FileName> fileNamesInBinary(std::string_view bytes) {
  std::vector<FileName> names;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (static_cast<unsigned char>(bytes[at]) >= ' ') continue;
    const std::string_view text = bytes.substr(begin, at - begin);
    begin = at + 1;
    if (text.size() > 3 && text.rfind('.') > 0 && isDataFileName(text) && isValidUtf8(text)) {
      addFileNames(names, {{std::string(text)}});
    }
  }
  return names;
}

std::vector<FileName> missingFilesIn(std::string_view errorOutput) {
  std::vector<FileName> names;
  for (const std::string& line : splitAt(errorOutput, "\n")) {
    if (!containsAny(line, {"No such file", "no such file", "NoSuchFile"})) continue;
    constexpr std::string_view kJavaLead = "Exception: ";
    if (const std::size_t lead = line.rfind(kJavaLead); lead != std::string::npos) {
      const std::string rest = line.substr(lead + kJavaLead.size());
      addFileNames(names, {{rest.substr(0, rest.rfind(" (No such"))}});
      continue;
    }
    for (const Literal& literal : literalsIn(line)) addFileNames(names, spellingsOf(literal.text));
  }
  return names;
}

std::string withoutAbsolutePaths(std::string_view source) {
  std::string result;
  std::size_t copied = 0;
  for (const Literal& literal : literalsIn(source)) {
    if (!isAbsolutePath(literal)) continue;
    result.append(source.substr(copied, literal.offset - copied)).append(".");
    copied = literal.offset;
  }
  return result.append(source.substr(copied));
}

}  // namespace snakescope
