#include <algorithm>

#include "../../compare/cells.hpp"
#include "model.hpp"

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxAppleStates = 80;
constexpr std::size_t kMaxAppleValues = 4;

// The axes on which the decoder holds the apples at some time, if any.
std::optional<Axes> axesOfApples(const TracedRun& run, Decoder decoder) {
  const Cells apples = distinct(run.truth.problem().apples);
  std::vector<int> changes = decoder.changesIn(run, 0, run.recording.lastStep());
  if (changes.size() > kMaxAppleStates)
    changes.erase(changes.begin(), changes.end() - kMaxAppleStates);
  for (const int base : {0, 1}) {
    decoder.axes = {base, false};
    for (const int step : changes) {
      Cells cells = decoder.cellsAfter(run, step);
      if (cells.size() != apples.size()) continue;
      if (distinct(cells) == apples) return Axes{base, false};
      for (Cell& cell : cells) std::swap(cell.row, cell.col);
      if (distinct(cells) == apples) return Axes{base, true};
    }
  }
  return std::nullopt;
}

// What the grid holds, at any time, where the run's first apple could have been put.
std::set<std::string> valuesAtApple(const TracedRun& run, Decoder grid) {
  std::set<std::string> values;
  const std::vector<int> changes = grid.changesIn(run, 0, run.recording.lastStep());
  for (std::size_t at = 0; at < std::min(changes.size(), kMaxAppleStates); at += 1 + at / 4) {
    for (const Axes axes : kAllAxes) {
      grid.axes = axes;
      const Value value =
          grid.valueAt(run, changes[changes.size() - 1 - at], run.truth.problem().apples.front());
      if (!value.text().empty() && values.size() < kMaxAppleValues) values.emplace(value.text());
    }
  }
  return values;
}

}  // namespace

std::optional<Decoder> searchApples(const TracedRun& run, const Surveys& surveys) {
  // Grids come first: a list beside one is only the input as it was read.
  std::vector<Decoder> decoders;
  for (Decoder grid : gridShapes(surveys)) {
    for (const std::string& value : valuesAtApple(run, grid)) {
      grid.gridValues = {value};
      decoders.push_back(grid);
    }
  }
  for (const Decoder& decoder : collectionShapes(surveys)) {
    if (!decoder.width) decoders.push_back(decoder);
  }
  for (Decoder& decoder : decoders) {
    if (const std::optional<Axes> axes = axesOfApples(run, decoder)) {
      decoder.axes = *axes;
      return decoder;
    }
  }
  return std::nullopt;
}

}  // namespace snakescope::trace
