#include "aids.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "../../compare/cells.hpp"

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxAppleStates = 80;
constexpr std::size_t kMaxAppleValues = 4;
constexpr std::size_t kMaxHeadingText = 40;
constexpr int kMaxSeconds = 24;

// The axes on which the reading holds the apples at some time, if any.
std::optional<Axes> axesOfApples(const Take& probe, Reading reading) {
  const Cells apples = distinct(probe.truth.problem().apples);
  std::vector<int> changes = reading.changesIn(probe, 0, probe.recording.lastStep());
  if (changes.size() > kMaxAppleStates)
    changes.erase(changes.begin(), changes.end() - kMaxAppleStates);
  for (const int base : {0, 1}) {
    reading.axes = {base, false};
    for (const int step : changes) {
      Cells cells = reading.cellsAfter(probe, step);
      if (cells.size() != apples.size()) continue;
      if (distinct(cells) == apples) return Axes{base, false};
      for (Cell& cell : cells) std::swap(cell.row, cell.col);
      if (distinct(cells) == apples) return Axes{base, true};
    }
  }
  return std::nullopt;
}

// What the grid holds, at any time, where the probe's first apple could have been put.
std::set<std::string> valuesAtApple(const Take& probe, Reading grid) {
  std::set<std::string> values;
  const std::vector<int> changes = grid.changesIn(probe, 0, probe.recording.lastStep());
  for (std::size_t at = 0; at < std::min(changes.size(), kMaxAppleStates); at += 1 + at / 4) {
    for (const Axes axes : kAllAxes) {
      grid.axes = axes;
      const Value value = grid.valueAt(probe, changes[changes.size() - 1 - at],
                                       probe.truth.problem().apples.front());
      if (!value.text().empty() && values.size() < kMaxAppleValues) values.emplace(value.text());
    }
  }
  return values;
}

// Calls `visit(take, timeline, second)` for each second after the first in which the head moves.
template <typename Visit>
void forLaterMoves(const Takes& probes, const std::vector<Timeline>& timelines, Visit visit) {
  for (std::size_t probe = 0; probe < probes.size(); ++probe) {
    const Timeline& timeline = timelines[probe];
    for (int second = 2; second <= std::min(timeline.lastSecond(), kMaxSeconds); ++second) {
      if (timeline[second].aim != kNoStep) visit(probes[probe].recording, timeline, second);
    }
  }
}

struct CompassScore {
  int agreements = 0;  // seconds in which it changed just if the head turned
  int disagreements = 0;
  int lateness = 0;
  std::map<std::string, std::array<int, 4>> uses;
};

CompassScore scoreCompass(const Takes& probes, const std::vector<Timeline>& timelines,
                          const Slot& slot) {
  CompassScore score;
  forLaterMoves(
      probes, timelines, [&](const Recording& steps, const Timeline& timeline, int second) {
        const auto heading = headingBetween(timeline[second - 1].head, timeline[second].head);
        const auto before = headingBetween(timeline[second - 2].head, timeline[second - 1].head);
        if (!heading || !before) return;
        const int from = timeline[second - 1].aim;
        const int to = timeline[second].aim - 1;
        const std::string_view value = slot.after(steps, to).text();
        const bool hasChanged = value != slot.after(steps, from - 1).text();
        ++score.uses[std::string(value)][static_cast<std::size_t>(*heading)];
        ++(hasChanged == (heading != before) ? score.agreements : score.disagreements);
        if (heading != before && hasChanged)
          score.lateness += slot.changesIn(steps, from, to).back();
      });
  return score;
}

}  // namespace

std::optional<Heading> headingBetween(Cell from, Cell to) {
  for (const Heading heading : kHeadings) {
    if (moved(from, heading) == to) return heading;
  }
  return std::nullopt;
}

std::optional<Reading> searchApples(const Takes& probes, const Surveys& surveys) {
  const Take& probe = probes.front();
  // Grids come first: a list beside one is only the input as it was read.
  std::vector<Reading> readings;
  for (Reading grid : gridShapes(surveys)) {
    for (const std::string& value : valuesAtApple(probe, grid)) {
      grid.gridValues = {value};
      readings.push_back(grid);
    }
  }
  for (const Reading& reading : collectionShapes(surveys)) {
    if (!reading.width) readings.push_back(reading);
  }
  for (Reading& reading : readings) {
    if (const std::optional<Axes> axes = axesOfApples(probe, reading)) {
      reading.axes = *axes;
      return reading;
    }
  }
  return std::nullopt;
}

std::optional<Compass> searchHeading(const Takes& probes, const std::vector<Timeline>& timelines,
                                     const Surveys& surveys) {
  std::optional<Compass> best;
  std::pair<int, int> bestRank;
  for (const SlotSurvey& survey : surveys) {
    if (!survey.varies || survey.isBusy || survey.sample.text().size() > kMaxHeadingText) continue;
    const CompassScore score = scoreCompass(probes, timelines, survey.slot);
    if (score.lateness == 0 || score.disagreements * 10 > score.agreements) continue;
    // The index of the next turn also changes at every turn, but does not tell the heading.
    Compass compass{survey.slot};
    int told = 0;
    for (const auto& [value, counts] : score.uses) {
      const auto most = std::max_element(counts.begin(), counts.end());
      told += *most;
      if (*most == counts[0] + counts[1] + counts[2] + counts[3]) {
        compass.headings[value] = static_cast<Heading>(most - counts.begin());
      }
    }
    const std::pair rank{score.agreements + told - static_cast<int>(score.uses.size()),
                         -score.lateness};
    if (best && rank <= bestRank) continue;
    best = std::move(compass);
    bestRank = rank;
  }
  return best;
}

std::optional<Slot> searchClock(const Takes& probes, const std::vector<Timeline>& timelines,
                                const Surveys& surveys) {
  // A head that never turns also counts the seconds.
  const auto isOfHead = [&](const Slot& slot) {
    return std::any_of(surveys.begin(), surveys.end(), [&](const SlotSurvey& other) {
      return other.isInteger && other.slot.isBeside(slot) &&
             areAxisNames(other.slot.word(), slot.word());
    });
  };
  std::optional<Slot> best;
  int bestLead = 0;
  for (const SlotSurvey& survey : surveys) {
    if (!survey.isInteger || !survey.varies || survey.isBusy) continue;
    int lead = 0;
    forLaterMoves(
        probes, timelines, [&](const Recording& steps, const Timeline& timeline, int second) {
          const auto now = survey.slot.after(steps, timeline[second].aim).integer();
          const auto before = survey.slot.after(steps, timeline[second - 1].aim).integer();
          const bool ticks =
              now && before && *now - 1LL == *before && std::abs(*now - 1LL * second) <= 2;
          lead += ticks ? 1 : -1;
        });
    if (lead <= bestLead || isOfHead(survey.slot)) continue;
    best = survey.slot;
    bestLead = lead;
  }
  return best;
}

}  // namespace snakescope::trace
