// `link` and `open`.
#include <unistd.h>

#include "../browser.hpp"
#include "../input.hpp"
#include "../page.hpp"
#include "commands.hpp"

namespace snakescope {
namespace {

constexpr int kSafeLinkLength = 2'000;

LinkView viewOf(const Game& game, const Options& options, Console& console) {
  LinkView view = game.view;
  if (!options.tick) return view;
  view.second = *options.tick;
  view.phase.clear();
  // A mistaken game, shown beside the true one, may last longer.
  if (view.second > game.run.answer() && view.mistake.empty()) {
    console.tell(Severity::Warning, {"cli.link.late-tick", {view.second, game.run.answer()}});
    view.second = game.run.answer();
  }
  return view;
}

}  // namespace

Exit linkCommand(const Options& options, Console& console) {
  Input input(options, console);
  Linker linker(options, console);
  while (const auto game = input.nextGame()) {
    const std::string link = linker.linkTo(game->run.problem(), viewOf(*game, options, console));
    printLine(link);
    if (const auto length = static_cast<int>(link.size()); length > kSafeLinkLength) {
      console.tell(Severity::Warning, {"cli.link.long", {length, kSafeLinkLength}});
    }
  }
  return input.exit();
}

Exit openCommand(const Options& options, Console& console) {
  std::optional<std::string> url = addressToOpen(options);
  if (!url) throw Refusal({"cli.open.no-page"});

  Exit exit = Exit::Fine;
  if (!options.file.empty() || isatty(STDIN_FILENO) == 0) {
    Input input(options, console);
    if (!input.isAbsent()) {
      const bool hasSeveral = input.casesLeft() > 1;
      const auto game = input.nextGame();
      if (!game) return Exit::BadInput;
      if (hasSeveral) console.tell(Severity::Note, {"cli.open.several", {game->number}});
      *url += encodeLink(game->run.problem(), viewOf(*game, options, console));
      exit = input.exit();
    }
  }
  printLine(*url);
  flushResults();
  if (!openInBrowser(*url)) console.tell(Severity::Warning, {"cli.open.no-browser"});
  return exit;
}

}  // namespace snakescope
