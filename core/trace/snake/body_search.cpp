#include "body_search.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "state.hpp"

namespace snakescope::trace {
namespace {

constexpr int kMaxCountedSeconds = 24;  // of one probe; a program may run far past its end
constexpr std::size_t kGlances = 12;
constexpr int kMaxArrayMisses = 8;  // of those glances
constexpr int kMaxGridMisses = 3;
constexpr std::size_t kMaxCounters = 24;
constexpr std::size_t kMaxChangesSeen = 4;
constexpr std::size_t kMaxMarkValues = 3;
constexpr int kMinArrayLength = 8;  // more than any probe's snake needs

bool isBetter(const BodyCandidate& a, const BodyCandidate& b) {
  return std::pair(a.score(), -a.lateness) > std::pair(b.score(), -b.lateness);
}

class BodySearch {
 public:
  BodySearch(const Takes& probes, const std::vector<Timeline>& timelines, const Surveys& surveys,
             const Listing& listing)
      : probes_(probes), timelines_(timelines), listing_(listing) {
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
      for (int second = 1; second <= completedIn(probe) && glances_.size() < kGlances; ++second) {
        glances_.push_back({probe, second});
      }
    }
    if (glances_.empty()) glances_.push_back({0, 0});
    for (const SlotSurvey& survey : surveys) {
      if (survey.isInteger && counters_.size() < kMaxCounters && counts(survey.slot)) {
        counters_.push_back(survey.slot);
      }
    }
  }

  void tryCollections(const std::vector<Reading>& shapes) {
    std::vector<Reading> arrays;
    bool isSettled = false;
    for (Reading reading : shapes) {
      for (const Axes axes : kAllAxes) {
        reading.axes = axes;
        if (!followsHead(reading)) continue;
        isSettled |= tryFits(reading);
        if (isArray(reading, probes_[0].recording.lastStep())) arrays.push_back(reading);
      }
    }
    if (isSettled) return;
    for (const Reading& array : arrays) tryWindows(array);
  }

  void tryGrid(Reading reading) {
    const std::vector<std::string> background = backgroundOf(reading);
    reading.gridValues = background;
    reading.isNegated = true;
    const Reading anyMark = reading;
    reading.isNegated = false;
    for (const std::string& value : valuesUnderHead(reading)) {
      reading.gridValues = {value};
      if (value == background[0]) continue;
      const bool marksStart = stateAt(probes_[0], timelines_[0], reading, 0).isRight();
      if ((marksStart || followsHead(reading)) && tryFits(reading)) return;
    }
    reading = anyMark;
    if (!followsHead(reading) || tryFits(reading)) return;
    reading.window = Window{};
    tryTails(reading, {1});
  }

  std::vector<BodyCandidate> ranking() {
    std::vector<BodyCandidate> all;
    for (auto& entry : best_) all.push_back(std::move(entry.second));
    std::stable_sort(all.begin(), all.end(), isBetter);
    return all;
  }

 private:
  struct Glance {
    std::size_t probe;
    int second;
  };

  // Once the head stalls or jumps, no body can be told by following it.
  [[nodiscard]] int completedIn(std::size_t probe) const {
    const Timeline& timeline = timelines_[probe];
    const int last =
        std::min({timeline.lastSecond(), probes_[probe].truth.answer(), kMaxCountedSeconds});
    int second = 1;
    for (; second < last; ++second) {
      const Cell before = timeline[second - 1].head;
      if (timeline[second].head == before || !isNear(timeline[second].head, before)) break;
    }
    return second - 1;
  }

  [[nodiscard]] bool isArray(const Reading& reading, int step) const {
    if (reading.shape != Shape::Items && reading.shape != Shape::Parallel) return false;
    int length = 0;
    for (const Item& item : reading.slot.after(probes_[0].recording, step).items()) {
      length = std::min(length + item.count, kMinArrayLength);
    }
    return length == kMinArrayLength;
  }

  [[nodiscard]] bool isInScope(const Slot& slot) const {
    const std::string_view function = functionOf(slot.variable);
    const Recording& steps = probes_[0].recording;
    int step = timelines_[0][std::min(timelines_[0].lastSecond(), 1)].begin;
    while (step != kNoStep && steps[step].function != function) step = steps[step].caller;
    return function.empty() || step != kNoStep;
  }

  // Whether an integer changes during the game, and always the same way, as an index or length
  // does.
  [[nodiscard]] bool counts(const Slot& slot) const {
    std::set<bool> rises;
    for (const auto [probe, second] : glances_) {
      const Recording& recording = probes_[probe].recording;
      const Timeline& timeline = timelines_[probe];
      const auto after = [&](int at) {
        return slot.after(recording, timeline.endOf(at)).integer();
      };
      const std::optional<int> now = after(second);
      const std::optional<int> before = second > 1 ? after(second - 1) : now;
      // A ring's index may also wrap round, which is a step of more than one.
      if (now && before && (*now - 1LL == *before || *now + 1LL == *before))
        rises.insert(*now > *before);
    }
    return rises.size() == 1;
  }

  [[nodiscard]] std::vector<Bound> counterBounds() const {
    std::vector<Bound> bounds;
    for (const Slot& counter : counters_) {
      for (const int offset : {0, -1, 1}) bounds.push_back({counter, offset});
    }
    return bounds;
  }

  // If only for a moment: a wrong program may pop the very cell that it has pushed.
  [[nodiscard]] bool takesInHead(const Reading& reading, std::size_t probe, int second) const {
    const Timeline& timeline = timelines_[probe];
    const Take& take = probes_[probe];
    const Cell head = timeline[std::max(second - (reading.fit == Fit::OmitsHead ? 1 : 0), 0)].head;
    std::vector<int> changes =
        reading.changesIn(take, timeline[second].begin, timeline.deadlineOf(second));
    changes.resize(std::min(changes.size(), kMaxChangesSeen));
    return std::any_of(changes.begin(), changes.end(),
                       [&](int step) { return contains(reading.cellsAfter(take, step), head); });
  }

  // A quick look at a few seconds, which spares most readings the full count.
  [[nodiscard]] bool followsHead(const Reading& reading, bool mayLag = true) const {
    std::size_t misses = 0;
    for (const auto [probe, second] : glances_) {
      const Timeline& timeline = timelines_[probe];
      const Take& take = probes_[probe];
      const auto holds = [&](int step, int at) {
        return contains(reading.cellsAfter(take, step), timeline[std::max(at, 0)].head);
      };
      const int end = timeline.endOf(second);
      const bool follows =
          holds(end, second) || holds(timeline.deadlineOf(second), second) ||
          (mayLag && (holds(end, second - 1) || takesInHead(reading, probe, second)));
      if (!follows && 2 * ++misses > glances_.size()) return false;
    }
    return true;
  }

  void tryWindows(Reading array) {
    std::vector<Bound> heads{{std::nullopt, 0}, {std::nullopt, -1}};
    for (const Bound& bound : counterBounds()) heads.push_back(bound);
    for (const Bound& head : heads) {
      array.window = Window{head, {std::nullopt, 1}};
      if (followsHead(array, /*mayLag=*/false) && tryTails(array, {1, -1})) return;
    }
  }

  // True if one window is right in every second.
  bool tryTails(Reading reading, std::initializer_list<int> directions) {
    for (const Bound& tail : counterBounds()) {
      if (!canBound(reading, *tail.slot)) continue;
      for (const bool isLength : {false, true}) {
        for (const int direction : directions) {
          reading.window = Window{reading.window->head, tail, isLength, direction};
          if (isMostlyRight(reading) && keep(count(reading))) return true;
        }
      }
    }
    return false;
  }

  // A list that only grows may be a body that is never popped, and a stretch of it would hide that
  // fault. So the source must use the counter on the list.
  [[nodiscard]] bool canBound(const Reading& array, const Slot& counter) const {
    return array.isGrid() || isArray(array, timelines_[0].endOf(0)) ||
           listing_.pairingOf(array.slot.word(), counter.word()) != Pairing::None;
  }

  // With so many windows to choose from, one must be right to be believed.
  [[nodiscard]] bool isMostlyRight(const Reading& reading) const {
    int seen = 0;
    int misses = 0;
    for (const auto [probe, second] : glances_) {
      if (timelines_[probe][second].head != probes_[probe].truth.pathAt(second)) continue;
      ++seen;
      misses += !stateAt(probes_[probe], timelines_[probe], reading, second).isRight();
      if (misses > (reading.isGrid() ? kMaxGridMisses : kMaxArrayMisses)) return false;
    }
    return misses < seen;
  }

  // True if one fit is right in every second.
  bool tryFits(Reading reading) {
    for (const Fit fit : {Fit::Exact, Fit::OmitsHead, Fit::KeepsTail}) {
      reading.fit = fit;
      const BodyCandidate candidate = count(reading);

      // An unusual fit that holds only now and then is a mistake, not a way of working.
      const bool holds = fit == Fit::Exact || 2 * candidate.rightSeconds > candidate.seconds;
      if (holds && keep(candidate)) return true;
    }
    return false;
  }

  [[nodiscard]] BodyCandidate count(const Reading& reading) const {
    BodyCandidate candidate{.reading = reading, .isInScope = isInScope(reading.slot)};
    for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
      const Take& take = probes_[probe];
      const Timeline& timeline = timelines_[probe];
      State before = stateAt(take, timeline, reading, 0);
      candidate.rightStarts += before.isRight() && !before.cells.empty();
      for (int second = 1; second <= completedIn(probe); ++second) {
        State state = stateAt(take, timeline, reading, second);
        // An empty variable matches a headless snake of one cell, which proves nothing.
        if (!state.isRight() || !state.cells.empty()) {
          ++candidate.seconds;
          candidate.rightSeconds += state.isRight();
          candidate.ownSeconds += !state.isRight() && takesInHead(reading, probe, second);
        }
        candidate.shrinks |= !without(before.cells, state.cells).empty();
        candidate.grows |= state.cells.size() > 1;
        if (probe == 0) {
          const std::vector<int> changes = reading.changesIn(take, before.step + 1, state.step);
          candidate.lateness += changes.empty() ? state.step : changes.front();
        }
        before = std::move(state);
      }
    }
    return candidate;
  }

  // True if it is right in every second.
  bool keep(const BodyCandidate& candidate) {
    if (candidate.score() == 0) return false;
    const Reading& reading = candidate.reading;
    const auto [kept, isNew] =
        best_.emplace(reading.slot.variable + ' ' + reading.name(), candidate);
    if (!isNew && candidate.score() > kept->second.score()) kept->second = candidate;
    return candidate.isPerfect();
  }

  // What the grid holds before the game: its commonest value first, then that of the apples.
  [[nodiscard]] std::vector<std::string> backgroundOf(const Reading& grid) const {
    const Take& probe = probes_[0];
    std::vector<std::string> values;
    for (int row = 1; row <= std::min(probe.size(), 5); ++row) {
      for (int col = row == 1 ? 2 : 1; col <= std::min(probe.size(), 5); ++col) {
        values.emplace_back(grid.valueAt(probe, timelines_[0].deadlineOf(0), {row, col}).text());
      }
    }
    return commonestOf(values, values.size());
  }

  [[nodiscard]] std::vector<std::string> valuesUnderHead(const Reading& grid) const {
    std::vector<std::string> values;
    for (const auto [probe, second] : glances_) {
      const Timeline& timeline = timelines_[probe];
      const int step = timeline.deadlineOf(second);
      for (const int at : {second, std::max(second - 1, 0)}) {
        values.emplace_back(grid.valueAt(probes_[probe], step, timeline[at].head).text());
      }
    }
    values = commonestOf(values, kMaxMarkValues);
    const std::string start(
        grid.valueAt(probes_[0], timelines_[0].deadlineOf(0), kStartCell).text());
    if (std::find(values.begin(), values.end(), start) == values.end()) values.push_back(start);
    return values;
  }

  static std::vector<std::string> commonestOf(const std::vector<std::string>& values,
                                              std::size_t limit) {
    const std::set<std::string> distinct(values.begin(), values.end());
    std::vector<std::string> ranked(distinct.begin(), distinct.end());
    std::stable_sort(ranked.begin(), ranked.end(), [&](const auto& a, const auto& b) {
      return std::count(values.begin(), values.end(), a) >
             std::count(values.begin(), values.end(), b);
    });
    ranked.resize(std::min(ranked.size(), limit));
    return ranked;
  }

  const Takes& probes_;
  const std::vector<Timeline>& timelines_;
  const Listing& listing_;
  std::vector<Glance> glances_;
  std::vector<Slot> counters_;
  std::map<std::string, BodyCandidate> best_;  // by variable
};

}  // namespace

std::vector<BodyCandidate> searchBody(const Takes& probes, const std::vector<Timeline>& timelines,
                                      const Surveys& surveys, const Listing& listing) {
  BodySearch search(probes, timelines, surveys, listing);
  search.tryCollections(collectionShapes(surveys));
  return search.ranking();
}

std::vector<BodyCandidate> searchMarks(const Takes& probes, const std::vector<Timeline>& timelines,
                                       const Surveys& surveys, const Listing& listing) {
  BodySearch search(probes, timelines, surveys, listing);
  for (Reading reading : gridShapes(surveys)) {
    for (const Axes axes : kAllAxes) {
      reading.axes = axes;
      search.tryGrid(reading);
    }
  }
  return search.ranking();
}

}  // namespace snakescope::trace
