// Drives a hunt with a function in place of a program.
#pragma once

#include <functional>
#include <sstream>
#include <string>

#include "judge/hunt/hunt.hpp"
#include "judge/mistakes/simulator.hpp"

namespace snakescope {

using Program = std::function<RunResult(const Problem&)>;

inline constexpr std::array kRuleSets{RuleSet::Classic, RuleSet::CodeTree};

inline Problem sample(std::size_t index) { return samplesOf(RuleSet::Classic)[index].problem; }

// Reads exact judge format, as a solution would.
inline Problem parsed(RuleSet rules, const std::string& text) {
  std::istringstream in(text);
  Problem problem{.rules = rules};
  int apples = 0;
  int orders = 0;
  in >> problem.size >> apples;
  if (rules == RuleSet::CodeTree) in >> orders;
  for (Cell apple; apples-- > 0 && in >> apple.row >> apple.col;) problem.apples.push_back(apple);
  if (rules == RuleSet::Classic) in >> orders;
  while (orders-- > 0) {
    int number = 0;
    char letter = 0;
    if (rules == RuleSet::Classic) {
      in >> number >> letter;
      problem.turns.push_back({number, letter == 'L' ? Side::Left : Side::Right});
    } else {
      in >> letter >> number;
      problem.moves.push_back({static_cast<Heading>(std::string("RDLU").find(letter)), number});
    }
  }
  return problem;
}

// Only a CodeTree input has several numbers on its first line.
inline Problem parsed(const std::string& text) {
  return parsed(text.find(' ') < text.find('\n') ? RuleSet::CodeTree : RuleSet::Classic, text);
}

inline int weightOf(const Problem& problem) { return problem.appleCount() + problem.orderCount(); }

inline RunResult printing(const std::string& output) { return {.output = output}; }
inline RunResult printing(int number) { return printing(std::to_string(number) + "\n"); }
inline RunResult crashing(const std::string& errorOutput = "") {
  return {.status = RunStatus::Crashed, .errorOutput = errorOutput};
}

inline Program programWith(std::optional<Variant> variant) {
  return [variant](const Problem& problem) {
    const Outcome outcome = outcomeOf(problem, variant);
    if (outcome.kind == Outcome::Kind::Crash) return crashing();
    return outcome.kind == Outcome::Kind::Number ? printing(outcome.number) : printing("");
  };
}

inline std::string labelOf(Variant variant) {
  return std::string(idOf(variant.mistake)) + "/" + std::to_string(variant.number);
}

// Runs each batch up to the result that settles it, or with `runsWholeBatches` to its end.
inline Report hunted(const Program& program, const HuntOptions& options = {},
                     bool runsWholeBatches = false) {
  Hunt hunt(options);
  while (!hunt.batch().empty()) {
    std::vector<RunResult> results;
    for (const std::string& input : hunt.batch()) {
      // A solution makes nothing of the other rule set's input.
      const Problem problem = parsed(input);
      results.push_back(problem.rules == options.rules ? program(problem) : printing(""));
      if (!runsWholeBatches && hunt.settles(results.size() - 1, results.back())) break;
    }
    hunt.submit(results);
  }
  return hunt.report();
}

}  // namespace snakescope
