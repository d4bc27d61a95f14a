#include "programs.hpp"

#include <algorithm>

#include "../text/utf8.hpp"
#include "detect.hpp"
#include "jupyter.hpp"
#include "patterns.hpp"
#include "reading.hpp"

namespace snakescope::source {
namespace {

// A text with more is no post, and comparing them all with each other would take long.
constexpr std::size_t kMostPrograms = 100;

constexpr std::string_view kKeywords =
    "# @ ) ] import from package using def class if elif else for while try except finally return "
    "del global struct public static const let var";

struct Line {
  std::string_view text;
  std::vector<Token> tokens;  // that begin on it, but for strings
};

// Lines from `begin` up to, but without, `end`.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t indentation = 0;  // of its fence
};

std::string withPlainSpaces(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const auto [letter, bytes] = decodeAt(text, at);
    if (letter == 0xA0 || (letter >= 0x2000 && letter <= 0x200A) || letter == 0x202F ||
        letter == 0x3000) {
      plain += ' ';
    } else if (letter != 0x200B && letter != 0x2060 && letter != 0xFEFF) {
      plain += text.substr(at, bytes);
    }
    at += bytes;
  }
  return plain;
}

std::vector<Line> linesOf(std::string_view text) {
  std::vector<Line> lines;
  for (std::string_view rest = text; !rest.empty();) lines.push_back({takeUntil(rest, "\n")});
  for (const Token& token : tokenize(text, std::nullopt).code) {
    if (token.kind != TokenKind::String) lines.begin()[token.line - 1].tokens.push_back(token);
  }
  return lines;
}

std::size_t indentationOf(const Line& line) { return line.text.find_first_not_of(" \t"); }

bool isFence(const Line& line) { return matchesAt(line.tokens, 0, "```|````|~~~"); }

bool isHangulAt(std::string_view word, std::size_t offset) {
  if (offset >= word.size()) return false;
  const char32_t letter = decodeAt(word, offset).value;
  return letter >= 0xAC00 && letter <= 0xD7A3;
}

bool isSentence(const Line& line) {
  const std::vector<Token>& tokens = line.tokens;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const std::string_view before = tokens[at - 1].text;
    const bool isFullStop = at + 1 == tokens.size() && isAmong(tokens[at].text, ". ? !");
    if (isHangulAt(before, before.size() - 3) && (isFullStop || isHangulAt(tokens[at].text, 0))) {
      return true;
    }
  }
  const bool isCapitalised = !line.text.empty() && line.text[0] >= 'A' && line.text[0] <= 'Z';
  return (isCapitalised && matchesAt(tokens, 0, "_ _ _ _")) || hasPattern(tokens, "http|https :");
}

// A lone word may be `int` above `main()`, or a blog's label below the code.
bool isNeutral(const Line& line) {
  const auto isLetter = [](char byte) { return isAsciiLetter(static_cast<unsigned char>(byte)); };
  if (line.tokens.size() != 1) return line.tokens.empty();
  const std::string_view word = line.tokens[0].text;
  return indentationOf(line) == 0 && std::all_of(word.begin(), word.end(), isLetter);
}

bool isCode(const Line& line) {
  const std::string_view last = line.tokens.back().text;
  if (isAmong(last, "; {")) return true;
  return !isSentence(line) &&
         (isAmong(last, "} , +") || isAmong(line.tokens[0].text, kKeywords) ||
          indentationOf(line) > 0 || hasPattern(line.tokens, "(|=|+=|-=|*=|%=|=="));
}

std::vector<Stretch> fencedStretches(const std::vector<Line>& lines) {
  std::vector<Stretch> stretches;
  bool isOpen = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (!isFence(lines[index])) continue;
    if (isOpen) stretches.back().end = index;
    if (!isOpen) stretches.push_back({index + 1, lines.size(), indentationOf(lines[index])});
    isOpen = !isOpen;
  }
  return stretches;
}

std::vector<Stretch> stretchesBetweenProse(const std::vector<Line>& lines) {
  constexpr int kProseOfAPost = 3;
  std::vector<Stretch> stretches;
  bool isOpen = false;
  bool hasSentence = false;
  int prose = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (isNeutral(lines[index])) continue;
    if (!isCode(lines[index])) {
      isOpen = false;
      hasSentence = hasSentence || isSentence(lines[index]);
      ++prose;
      continue;
    }
    if (!isOpen) stretches.push_back({index});
    isOpen = true;
    stretches.back().end = index + 1;
  }
  const bool isPost = hasSentence && (stretches.size() == 1 || prose >= kProseOfAPost);
  return isPost ? stretches : std::vector<Stretch>{};
}

// The heading since the code before, or else the last line of prose.
std::string titleAbove(const std::vector<Line>& lines, std::size_t from, std::size_t begin) {
  std::string title;
  for (std::size_t index = begin; index-- > from;) {
    const std::string_view text = lines[index].text;
    if (isFence(lines[index])) continue;
    if (text.starts_with('#')) return titleIn(text);
    if (title.empty()) title = titleIn(text);
  }
  return title;
}

std::vector<Excerpt> excerptsOf(const std::vector<Line>& lines,
                                const std::vector<Stretch>& stretches) {
  std::vector<Excerpt> excerpts;
  std::size_t from = 0;
  for (const auto& [begin, end, indentation] : stretches) {
    std::string source;
    for (std::size_t index = begin; index < end; ++index) {
      const std::string_view text = lines[index].text;
      source += text.substr(std::min({indentation, indentationOf(lines[index]), text.size()}));
      source += '\n';
    }
    source.erase(source.find_last_not_of(" \t\r\n") + 1) += '\n';
    if (!detectLanguage(source).isCode()) continue;
    excerpts.push_back({source, titleAbove(lines, from, begin), static_cast<int>(begin) + 1});
    from = end;
  }
  return excerpts;
}

// Without the pieces that a post quotes from its whole program, and without repeats.
std::vector<Excerpt> completeAmong(const std::vector<Excerpt>& excerpts) {
  std::vector<Excerpt> complete;
  for (const Excerpt& excerpt : excerpts) {
    const auto holdsIt = [&](const Excerpt& other) {
      return other.source.find(excerpt.source) != std::string::npos;
    };
    if (!looksComplete(excerpt.source) || std::any_of(complete.begin(), complete.end(), holdsIt)) {
      continue;
    }
    std::erase_if(complete, [&](const Excerpt& piece) {
      return excerpt.source.find(piece.source) != std::string::npos;
    });
    if (complete.size() < kMostPrograms) complete.push_back(excerpt);
  }
  return complete;
}

std::vector<Excerpt> programsInPost(std::string_view text) {
  const std::vector<Line> lines = linesOf(text);
  const std::vector<Excerpt> fenced = excerptsOf(lines, fencedStretches(lines));
  if (fenced.empty()) return completeAmong(excerptsOf(lines, stretchesBetweenProse(lines)));
  if (std::vector<Excerpt> complete = completeAmong(fenced); !complete.empty()) return complete;

  // A post may go through its program piece by piece.
  Excerpt joined{.firstLine = fenced[0].firstLine};
  for (const Excerpt& piece : fenced) joined.source += piece.source;
  if (looksComplete(joined.source)) return {joined};
  return {*std::max_element(fenced.begin(), fenced.end(), [](const Excerpt& a, const Excerpt& b) {
    return a.source.size() < b.source.size();
  })};
}

}  // namespace

std::string titleIn(std::string_view line) {
  constexpr std::string_view kMarkup = "#*_>-:= \t\r";
  line = takeUntil(line, "\n");
  line.remove_prefix(std::min(line.find_first_not_of(kMarkup), line.size()));
  return excerpt(line.substr(0, line.find_last_not_of(kMarkup) + 1));
}

bool looksComplete(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, std::nullopt).code;
  return mentionsInput(tokens) &&
         hasPattern(tokens, "print|printf|println|cout|puts ; . print|printf|println|log|write");
}

Extraction extractPrograms(std::string_view text) {
  std::vector<Excerpt> programs = programsInNotebook(text);
  const std::string plain = withPlainSpaces(text);
  if (programs.empty()) programs = programsInPost(plain);
  const bool isTakenOut = !programs.empty();
  if (!isTakenOut) programs.push_back({plain});
  for (Excerpt& program : programs) program.source = withPlainSpaces(program.source);
  return {std::move(programs), isTakenOut, plain != text};
}

}  // namespace snakescope::source
