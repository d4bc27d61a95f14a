#include "console.hpp"

#include <cerrno>
#include <cstdio>

#include "../text/utf8.hpp"
#include "strings.hpp"
#include "system.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kMaxQuotedLines = 250;  // an official 3190 input fits

void refuseLostOutput() {
  if (std::ferror(stdout) == 0) return;
  const int error = errno;
  std::clearerr(stdout);
  throw Refusal({"cli.cannot-write", {std::string("<stdout>"), reasonFor(error)}});
}

}  // namespace

void printLine(std::string_view line) {
  if (!line.empty()) std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  refuseLostOutput();
}

void flushResults() {
  std::fflush(stdout);
  refuseLostOutput();
}

void Console::tell(Severity severity, const Message& message, std::string_view quoted) {
  tellAt("snakescope", severity, message, quoted);
}

void Console::tell(const std::string& file, const Note& note, std::string_view quoted) {
  tellAt(file + ':' + std::to_string(note.place.line) + ':' + std::to_string(note.place.column),
         note.severity, note.message, quoted);
}

void Console::tell(const Refusal& refusal) {
  tell(Severity::Error, refusal.message, refusal.toolOutput);
  if (refusal.advice) tell(Severity::Note, *refusal.advice);
}

void Console::tellAt(const std::string& place, Severity severity, const Message& message,
                     std::string_view quoted) {
  const std::string label = say({std::string("cli.").append(nameOf(severity))});
  std::string text = printable(place + ": " + label + ": " + say(message)) + '\n';
  if (!trimmed(quoted).empty()) text += quotation(quoted, kMaxQuotedLines) + '\n';
  std::fflush(stdout);  // keeps the order where both streams go to one file
  std::fputs(text.c_str(), stderr);
}

std::string quotation(std::string_view text, std::size_t maxLines) {
  constexpr std::size_t kMaxLineBytes = 400;
  std::vector<std::string> lines = splitAt(text, "\n");
  if (lines.size() > maxLines) {
    const auto kept = static_cast<std::ptrdiff_t>(maxLines / 2);
    lines.insert(lines.erase(lines.begin() + kept, lines.end() - kept), "…");
  }
  for (std::string& line : lines) {
    if (line.size() > kMaxLineBytes) line = line.substr(0, kMaxLineBytes) + "…";
    line = "    " + printable(line);
  }
  return joined(lines, "\n");
}

}  // namespace snakescope
