// `why`: the mistakes that give a wrong answer.
#include "../../judge/mistakes/diagnosis.hpp"

#include "../../text/narration.hpp"
#include "../../text/writer.hpp"
#include "../explanation.hpp"
#include "../input.hpp"
#include "../json.hpp"
#include "../page.hpp"
#include "commands.hpp"

namespace snakescope {

Exit whyCommand(const Options& options, Console& console) {
  Input input(options, console);
  if (input.casesLeft() > 1) {
    throw Refusal({"cli.why.several", {static_cast<int>(input.casesLeft())}});
  }
  const auto game = input.nextGame();
  if (!game) return Exit::BadInput;

  const int expected = game->run.answer();
  const std::vector<Clue> clues{{game->run.problem(), options.got}};
  const std::vector<Suspect> suspects = suspectsOf(clues);
  Linker linker(options, console);
  std::vector<std::string> links;
  links.reserve(suspects.size());
  for (const Suspect& suspect : suspects) {
    links.push_back(
        linker.linkTo(clues[0].problem, comparisonView(suspect.variant, suspect.departure)));
  }
  if (options.json) {
    printLine(whyJson(expected, options.got, suspects, links));
    return input.exit();
  }

  const bool isRight = expected == options.got;
  console.print({isRight ? "cli.why.right" : "cli.why.wrong", {expected, options.got}});
  console.print(narrate(game->run.ending()));
  if (!isRight && suspects.empty()) console.print({"cli.why.unknown", {options.got}});
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    printLine("");
    printMistake(console, suspects[index].variant.mistake, suspects[index].departure);
    printLine("  " + links[index]);
  }
  if (const auto telling = suspects.size() > 1 ? tellingInput(clues) : std::nullopt) {
    printLine("");
    printLine(console.say({"cli.why.telling"}));
    printLine(quotation(writeProblem(*telling), kWholeText));
  }
  return input.exit();
}

}  // namespace snakescope
