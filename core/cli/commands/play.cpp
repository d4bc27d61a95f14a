// `solve` and `trace`.
#include <algorithm>

#include "../../text/narration.hpp"
#include "../../text/steps.hpp"
#include "../input.hpp"
#include "../strings.hpp"
#include "commands.hpp"

namespace snakescope {
namespace {

// Written by hand: there is nothing to escape, and a trace can have ten million lines.
std::string traceLine(const Moment& moment, int caseNumber) {
  std::string line;
  const auto addNumber = [&](const char* before, int value) {
    line.append(before).append(std::to_string(value));
  };
  const auto addName = [&](const char* before, std::string_view name) {
    line.append(before).append("\"").append(name).append("\"");
  };
  const Cell head = moment.ending ? moment.ending->cell : moment.head;
  addNumber(R"({"t":)", moment.second);
  addNumber(R"(,"head":[)", head.row);
  addNumber(",", head.col);
  addNumber(R"(],"length":)", moment.length);
  if (moment.ending) {
    addName(R"(,"end":)", nameOf(moment.ending->kind));
  } else {
    line += R"(,"end":null)";
  }
  addName(R"(,"heading":)", nameOf(moment.heading));
  line += moment.ate ? R"(,"ate":true)" : R"(,"ate":false)";
  addNumber(R"(,"case":)", caseNumber);
  return line += '}';
}

void printTableRow(const StepRow& row, Console& console) {
  std::string line = "|";
  for (const StepCell& cell : row) {
    for (const Message& part : cell) line += ' ' + replaced(console.say(part), "|", "\\|");
    line += " |";
  }
  printLine(line);
}

void printTable(const Run& run, int from, int to, Console& console) {
  printTableRow(stepTitles(), console);
  printLine("| ---: | --- | --- | --- | --- |");
  for (; from <= to; from += kMaxStepRows) {
    for (const StepRow& row : stepRows(run, from, to)) printTableRow(row, console);
  }
}

}  // namespace

Exit solveCommand(const Options& options, Console& console) {
  Input input(options, console);
  while (const auto game = input.nextGame()) printLine(std::to_string(game->run.answer()));
  return input.exit();
}

Exit traceCommand(const Options& options, Console& console) {
  if (options.table && options.json) throw Refusal({"cli.usage.table-or-json"});
  if (options.from && options.to && *options.from > *options.to) {
    throw Refusal({"cli.usage.range", {*options.from, *options.to}});
  }
  Input input(options, console);
  const bool needsHeadings = input.casesLeft() > 1 && !options.json;
  while (const auto game = input.nextGame()) {
    const int from = options.from.value_or(0);
    const int to = std::min(options.to.value_or(limits::kSeconds), game->run.answer());
    if (from > to) console.tell(Severity::Warning, {"cli.trace.late-start", {from, to}});
    if (needsHeadings) console.print({"cli.trace.case", {game->number}});
    if (options.table) {
      // Markdown needs a blank line on either side of a table.
      if (needsHeadings) printLine("");
      printTable(game->run, from, to, console);
      if (needsHeadings) printLine("");
      continue;
    }
    for (int second = std::max(from, 1); second <= to; ++second) {
      const Moment moment = game->run.momentAt(second);
      printLine(options.json ? traceLine(moment, game->number) : console.say(narrate(moment)));
    }
  }
  return input.exit();
}

}  // namespace snakescope
