// Cases to paste, ways to wrap them, and a reading in a form that is short to compare.
#pragma once

#include <sstream>
#include <string>
#include <utility>

#include "printers.hpp"
#include "text/paste.hpp"

namespace snakescope::test {

inline const std::string kFirst = "8\n2\n1 4\n3 5\n3\n4 D\n7 L\n9 D\n";  // ends in second 14
inline const std::string kSecond = "6\n4\n1 2\n1 3\n2 3\n2 2\n3\n2 D\n3 D\n4 D\n";  // in second 5
inline const std::string kCodeTree = "5 2 4\n1 2\n2 2\nR 1\nD 1\nL 1\nD 3\n";       // in second 6

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// The lines with `between` for their breaks, and nothing after the last.
inline std::string joined(const std::string& lines, std::string_view between) {
  return replaced(lines.substr(0, lines.size() - 1), "\n", between);
}

inline std::string eachLine(const std::string& lines, const std::string& before,
                            const std::string& after = "") {
  return before + joined(lines, after + "\n" + before) + after + "\n";
}

inline std::string between(const std::string& outer, const std::string& inner,
                           const std::string& gap = "") {
  return outer + gap + inner + gap + outer;
}

inline std::string repeated(std::string_view text, int count) {
  std::string result;
  for (; count > 0; --count) result += text;
  return result;
}

// Each case's answer, "-" if it is broken, and the stated answer after "=": "14=14 - 5".
inline std::string answers(std::string_view text, std::optional<RuleSet> rules = std::nullopt) {
  std::string result;
  for (Case& entry : readPaste(text, rules).cases) {
    const auto run = playCase(entry);
    result.append(result.empty() ? "" : " ").append(run ? std::to_string(run->answer()) : "-");
    if (entry.stated) result.append("=").append(std::to_string(entry.stated->value));
  }
  return result;
}

// One note a line, as "warning 4 read.apple-twice(1,2)".
inline std::string describe(const std::vector<Note>& notes) {
  std::ostringstream out;
  for (const auto& [severity, message, place] : notes) {
    out << (out.tellp() > 0 ? "\n" : "") << nameOf(severity) << ' ' << place.line << ' '
        << message.code;
    char separator = '(';
    for (const Argument& argument : message.arguments) {
      out << std::exchange(separator, ',');
      if (const auto* number = std::get_if<int>(&argument)) out << *number;
      if (const auto* text = std::get_if<std::string>(&argument)) out << *text;
      if (const auto* term = std::get_if<Term>(&argument)) out << term->code;
    }
    if (!message.arguments.empty()) out << ')';
  }
  return out.str();
}

// The notes of every case, after playing, and then those of the text as a whole.
inline std::string notes(std::string_view text, std::optional<RuleSet> rules = std::nullopt) {
  Paste paste = readPaste(text, rules);
  std::vector<Note> all;
  for (Case& entry : paste.cases) {
    playCase(entry);
    all.insert(all.end(), entry.notes.begin(), entry.notes.end());
  }
  all.insert(all.end(), paste.notes.begin(), paste.notes.end());
  return describe(all);
}

inline bool warns(std::string_view text) {
  const std::string all = "\n" + notes(text);
  return all.find("\nwarning ") != std::string::npos || all.find("\nerror ") != std::string::npos;
}

}  // namespace snakescope::test
