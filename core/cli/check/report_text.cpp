#include "report_text.hpp"

#include <algorithm>
#include <array>

#include "../../game/rules.hpp"
#include "../../game/run.hpp"
#include "../../text/narration.hpp"
#include "../../text/utf8.hpp"
#include "../../text/writer.hpp"
#include "../explanation.hpp"
#include "../strings.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kInputWidth = 48;

// The option that sets the limit behind each reason.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kLimitOptions{{
    {"cli.ending.cpu", "--time-limit"},
    {"cli.ending.wall", "--wall-limit"},
    {"cli.ending.output", "--output-limit"},
    {"cli.ending.memory", "--memory-limit"},
    {"cli.ending.processes", "--process-limit"},
}};

void printReason(const Message& reason, Console& console) {
  std::string line = console.say(reason);
  for (const auto& [code, option] : kLimitOptions) {
    if (code == reason.code) line.append(" (").append(option).append(")");
  }
  printLine(line);
}

void printQuoted(const char* title, std::string_view text, Console& console) {
  if (trimmed(text).empty()) return;
  printLine("");
  console.print({title});
  printLine(quotation(text));
}

void printRun(const Failure& failure, Console& console) {
  console.print({"cli.check.expected", {failure.expected}});
  const std::string_view output = trimmed(failure.run.output);
  if (output.empty()) {
    console.print({"cli.check.got-nothing"});
  } else if (!contains(failure.got, "\n")) {
    console.print({"cli.check.got", {failure.got}});
  }
  console.print(narrate(Run::play(failure.problem).value().ending()));
  if (output != failure.got || contains(output, "\n"))
    printQuoted("cli.check.output", output, console);
  printQuoted("cli.check.error-output", failure.run.errorOutput, console);
}

void printCause(const Report& report, Console& console) {
  const Failure& failure = *report.failure;
  if (report.advisedRules) {
    const std::string rules(nameOf(*report.advisedRules));
    printLine(console.say({"report.advised-rules", {rules}}) + " (--rules " + rules + ")");
  } else if (failure.variant) {
    printMistake(console, "cli.mistake", failure.variant->mistake, failure.departure);
  } else if (report.verdict == Verdict::Wrong && failure.hints.empty() && !report.isMisread) {
    console.print({"cli.check.unknown-mistake"});
  }
  for (const Message& hint : failure.hints) console.print({"cli.check.hint", {console.say(hint)}});
}

// Hangul syllables and other East Asian letters take two columns of a terminal.
std::size_t widthOf(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const CodePoint letter = decodeAt(text, at);
    width += letter.value >= 0x2E80 && letter.value <= 0xD7A3 ? 2 : 1;
    at += letter.bytes;
  }
  return width;
}

std::string inOneLine(const Problem& problem) {
  const std::string line = joined(splitAt(writeProblem(problem), "\n"), " / ");
  return line.size() <= kInputWidth ? line
                                    : line.substr(0, line.rfind(" / ", kInputWidth - 4)) + " / …";
}

// An id is English already, and shorter than the name.
std::string labelOf(Mistake mistake, Console& console) {
  const std::string id(idOf(mistake));
  return console.language() == "en" ? id : console.say({"mistake." + id + ".name"});
}

std::string verdictCode(const Report& report) {
  if (report.verdict == Verdict::Pass && report.isRejected()) return "cli.row.rejected";
  if (report.verdict == Verdict::Crash && !report.failure) return "cli.row.compile-error";
  return std::string("cli.row.").append(nameOf(report.verdict));
}

}  // namespace

void printReport(const Examination& examination, const std::string& link, Console& console) {
  const Report& report = examination.report;
  const std::string rules(nameOf(examination.rules));
  const std::string seed = std::to_string(examination.seed);
  console.print(report.headline());
  if (!report.failure) console.print({"cli.check.try-more", {rules, seed}});
  if (const auto timing = report.timing()) console.print(*timing);
  if (!report.failure) return;

  if (const auto reason = report.reason()) printReason(*reason, console);
  printLine("");
  console.print({report.failure->isShrunk ? "cli.check.smallest-input" : "cli.check.input",
                 {report.cases, rules, seed}});
  printLine(quotation(writeProblem(report.failure->problem), kWholeText));
  printRun(*report.failure, console);
  printLine("");
  printCause(report, console);
  console.print({"cli.check.watch", {link}});
}

void tellWarnings(const Examination& examination, Console& console) {
  const std::string& path = examination.sourcePath;
  for (const Warning& warning : examination.report.warnings) {
    std::string text = console.say(warning.message);
    if (warning.input) text += ' ' + console.say({"cli.check.on-this-input"});
    std::string place = path.empty() ? "snakescope" : path;
    if (warning.line) {
      place +=
          ':' + std::to_string(*warning.line) + ':' + std::to_string(warning.column.value_or(1));
    }
    console.tellAt(place, Severity::Warning, {"verbatim", {text}},
                   warning.input ? writeProblem(*warning.input) : "");
  }
}

ReportTable::ReportTable(const std::vector<std::string>& sources, RuleSet rules, Console& console)
    : console_(console), widths_{0, 0, 0, kInputWidth, 0} {
  const auto widen = [&](std::size_t column, std::string_view text) {
    widths_[column] = std::max(widths_[column], widthOf(text));
  };
  for (const std::string& source : sources) widen(0, printable(source));
  for (const char* code : {"cli.row.pass", "cli.row.rejected", "cli.row.wrong", "cli.row.crash",
                           "cli.row.timeout", "cli.row.compile-error", "cli.row.unsupported"}) {
    widen(1, console.say({code}));
  }
  for (const Mistake mistake : mistakesOf(rules)) widen(2, labelOf(mistake, console));
  const std::vector<std::string> titles = splitAt(console.say({"cli.row.titles"}), "|");
  widen(0, titles.front());
  printCells(titles);
}

void ReportTable::printRow(const Examination& examination, const std::string& link) {
  const Report& report = examination.report;
  std::vector<std::string> cells{printable(examination.sourcePath),
                                 console_.say({verdictCode(report)})};
  if (const auto& failure = report.failure) {
    std::string cause = failure->variant ? labelOf(failure->variant->mistake, console_) : "-";
    if (report.advisedRules)
      cause = std::string("--rules ").append(nameOf(*report.advisedRules)) + '?';
    cells.insert(cells.end(), {cause, inOneLine(failure->problem), link});
  }
  printCells(cells);
}

void ReportTable::printCells(const std::vector<std::string>& cells) const {
  std::string line;
  for (std::size_t column = 0; column + 1 < cells.size(); ++column) {
    const std::size_t width = std::min(widthOf(cells[column]), widths_[column]);
    line.append(cells[column]).append(widths_[column] - width + 2, ' ');
  }
  printLine(line + cells.back());
}

}  // namespace snakescope
