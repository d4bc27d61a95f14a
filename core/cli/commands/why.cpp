// `why`: the mistakes that give a wrong answer, and an input that puts them to the test.
#include "../../judge/cases/generate.hpp"
#include "../../judge/mistakes/diagnosis.hpp"
#include "../../judge/mistakes/simulator.hpp"
#include "../../text/narration.hpp"
#include "../../text/writer.hpp"
#include "../explanation.hpp"
#include "../input.hpp"
#include "../json.hpp"
#include "../page.hpp"
#include "commands.hpp"

namespace snakescope {
namespace {

// `why` remembers nothing, so it says in advance what each outcome of the next input would mean.
void printNextInput(const Diagnosis& diagnosis, Console& console) {
  const Problem& next = *diagnosis.next;
  printLine("");
  console.print(
      {diagnosis.suspects.size() > 1 ? "cli.why.telling" : "cli.why.confirming", {answerOf(next)}});
  printLine(quotation(writeProblem(next), kWholeText));
  for (const Suspect& suspect : diagnosis.suspects) {
    const Outcome outcome = outcomeOf(next, suspect.variant);
    const std::string id(idOf(suspect.variant.mistake));
    if (outcome.kind == Outcome::Kind::Number) {
      console.print({"cli.why.predicts", {id, outcome.number}});
    } else {
      console.print({"cli.why.predicts-no-answer", {id}});
    }
  }
  console.print({"cli.why.otherwise"});
}

}  // namespace

Exit whyCommand(const Options& options, Console& console) {
  Input input(options, console);
  if (input.casesLeft() > 1) {
    throw Refusal({"cli.why.several", {static_cast<int>(input.casesLeft())}});
  }
  const auto game = input.nextGame();
  if (!game) return Exit::BadInput;

  const Clue clue{game->run.problem(), game->run.answer(), Outcome::of(options.got)};
  const Diagnosis diagnosis = diagnose(clue.problem.rules, {clue});
  const std::vector<Suspect>& suspects = diagnosis.suspects;
  Linker linker(options, console);
  std::vector<std::string> links;
  links.reserve(suspects.size());
  for (const Suspect& suspect : suspects) {
    links.push_back(
        linker.linkTo(clue.problem, comparisonView(suspect.variant, suspect.departure)));
  }
  if (options.json) {
    printLine(whyJson(clue, diagnosis, links));
    return input.exit();
  }

  console.print({clue.isRight() ? "cli.why.right" : "cli.why.wrong", {clue.expected, options.got}});
  console.print(narrate(game->run.ending()));
  if (!clue.isRight() && suspects.empty()) console.print({"cli.why.unknown", {options.got}});
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    printLine("");
    printMistake(console, "cli.mistake.possible", suspects[index].variant.mistake,
                 suspects[index].departure);
    printLine("  " + links[index]);
  }
  if (!suspects.empty() && diagnosis.next) printNextInput(diagnosis, console);
  return input.exit();
}

}  // namespace snakescope
