// `solve` and `trace`.
#include "../../text/narration.hpp"
#include "../input.hpp"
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

}  // namespace

Exit solveCommand(const Options& options, Console& console) {
  Input input(options, console);
  while (const auto game = input.nextGame()) printLine(std::to_string(game->run.answer()));
  return input.exit();
}

Exit traceCommand(const Options& options, Console& console) {
  Input input(options, console);
  const bool needsHeadings = input.casesLeft() > 1 && !options.json;
  while (const auto game = input.nextGame()) {
    if (needsHeadings) console.print({"cli.trace.case", {game->number}});
    for (int second = 1; second <= game->run.answer(); ++second) {
      const Moment moment = game->run.momentAt(second);
      printLine(options.json ? traceLine(moment, game->number) : console.say(narrate(moment)));
    }
  }
  return input.exit();
}

}  // namespace snakescope
