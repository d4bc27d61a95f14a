#include "state.hpp"

#include <algorithm>
#include <iterator>

#include "../../compare/cells.hpp"

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxStatesTried = 6;

}  // namespace

Cells trueBodyAt(const Run& truth, int second) {
  const Moment moment = truth.momentAt(second);
  const bool isCrash = moment.ending && moment.ending->kind != EndKind::Done;
  const int played = moment.second - (isCrash ? 1 : 0);
  return cellsAlong({truth.pathBetween(played - moment.length + 1, played)});
}

State stateAt(const TracedRun& run, const Timeline& timeline, const Decoder& decoder, int second) {
  Cells wanted = trueBodyAt(run.truth, second);
  if (decoder.fit == Fit::OmitsHead) wanted.erase(wanted.begin());
  const std::optional<Cell> vacated = run.truth.momentAt(second).vacated;
  if (decoder.fit == Fit::KeepsTail && vacated) wanted.push_back(*vacated);

  const auto stateAfter = [&](int step) {
    Cells cells = decoder.cellsAfter(run, step);
    return State{cells, without(wanted, cells), without(cells, wanted), step};
  };
  const auto errorOf = [](const State& state) { return state.missing.size() + state.extra.size(); };
  const int end = timeline.endOf(second);
  State best = stateAfter(end);
  if (best.isRight()) return best;
  std::vector<int> later = decoder.changesIn(run, end + 1, timeline.deadlineOf(second));
  if (later.size() > kMaxStatesTried)
    later.erase(later.begin() + kMaxStatesTried - 1, later.end() - 1);
  for (const int step : later) {
    State state = stateAfter(step);
    if (state.isRight()) return state;
    if (step == later.back() && errorOf(state) <= errorOf(best)) best = std::move(state);
  }
  return best;
}

Cells without(Cells a, Cells b) {
  std::sort(a.begin(), a.end());
  std::sort(b.begin(), b.end());
  Cells rest;
  std::set_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(rest));
  return rest;
}

bool contains(const Cells& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

}  // namespace snakescope::trace
