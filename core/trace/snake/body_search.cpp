#include "body_search.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "state.hpp"

namespace snakescope::trace {
namespace {

constexpr int kMaxSeconds = 24;  // of one probe; a program may run far past its end
constexpr std::size_t kGlances = 12;
constexpr std::size_t kMaxCounters = 24;
constexpr std::size_t kMaxMarkValues = 3;

bool isBetter(const BodyCandidate& a, const BodyCandidate& b) {
  return std::pair(a.score(), -a.lateness) > std::pair(b.score(), -b.lateness);
}

class BodySearch {
 public:
  BodySearch(const Takes& probes, const std::vector<Timeline>& timelines, const Surveys& surveys)
      : probes_(probes), timelines_(timelines) {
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

  void tryCollection(const Reading& reading) {
    if (!followsHead(reading)) return;
    if (tryFits(reading) || reading.shape == Shape::Keys || reading.shape == Shape::Chain) return;
    std::vector<Bound> heads{{std::nullopt, 0}, {std::nullopt, -1}};
    for (const Bound& bound : counterBounds()) heads.push_back(bound);
    Reading windowed = reading;
    for (const Bound& head : heads) {
      windowed.window = Window{head, {std::nullopt, 1}};
      if (followsHead(windowed, /*mayLag=*/false)) tryTails(windowed, {1, -1});
    }
  }

  void tryGrid(Reading reading) {
    const std::vector<std::string> background = backgroundOf(reading);
    reading.gridValues = background;
    reading.isNegated = true;
    const Reading anyMark = reading;
    reading.isNegated = false;
    for (const std::string& value : valuesUnderHead(reading)) {
      reading.gridValues = {value};
      if (value != background[0] && followsHead(reading) && tryFits(reading)) return;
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

  [[nodiscard]] int completedIn(std::size_t probe) const {
    return std::min({timelines_[probe].lastSecond(), probes_[probe].truth.answer(), kMaxSeconds}) -
           1;
  }

  // Whether an integer changes during the game, and always the same way, as an index or length
  // does.
  [[nodiscard]] bool counts(const Slot& slot) const {
    std::set<bool> rises;
    for (const auto [probe, second] : glances_) {
      const auto after = [&, probe = probe](int at) {
        return slot.after(probes_[probe].recording, timelines_[probe].endOf(at)).integer();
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

  // A quick look at a few seconds, which spares most readings the full count.
  [[nodiscard]] bool followsHead(const Reading& reading, bool mayLag = true) const {
    std::size_t misses = 0;
    for (const auto [probe, second] : glances_) {
      const Timeline& timeline = timelines_[probe];
      const auto holds = [&, probe = probe](int step, int at) {
        return contains(reading.cellsAfter(probes_[probe], step), timeline[std::max(at, 0)].head);
      };
      const int end = timeline.endOf(second);
      const bool follows = holds(end, second) || holds(timeline.deadlineOf(second), second) ||
                           (mayLag && holds(end, second - 1));
      if (!follows && 2 * ++misses > glances_.size()) return false;
    }
    return true;
  }

  void tryTails(Reading reading, std::initializer_list<int> directions) {
    for (const Bound& tail : counterBounds()) {
      for (const bool isLength : {false, true}) {
        for (const int direction : directions) {
          reading.window = Window{reading.window->head, tail, isLength, direction};
          if (isMostlyRight(reading)) keep(count(reading));
        }
      }
    }
  }

  // With so many windows to choose from, one must be right to be believed.
  [[nodiscard]] bool isMostlyRight(const Reading& reading) const {
    std::size_t misses = 0;
    for (const auto [probe, second] : glances_) {
      const bool isRight = stateAt(probes_[probe], timelines_[probe], reading, second).isRight();
      if (!isRight && ++misses > kGlances - 4) return false;
    }
    return misses < glances_.size();
  }

  // True if one fit is right in every second.
  bool tryFits(Reading reading) {
    for (const Fit fit : {Fit::Exact, Fit::OmitsHead, Fit::KeepsTail}) {
      reading.fit = fit;
      const BodyCandidate candidate = count(reading);
      const bool isPerfect = candidate.rightSeconds == candidate.seconds;
      // An unusual fit that holds only now and then is a mistake, not a way of working.
      if (fit == Fit::Exact || 2 * candidate.rightSeconds > candidate.seconds) keep(candidate);
      if (isPerfect) return true;
    }
    return false;
  }

  [[nodiscard]] BodyCandidate count(const Reading& reading) const {
    BodyCandidate candidate{reading};
    for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
      const Take& take = probes_[probe];
      const Timeline& timeline = timelines_[probe];
      State before = stateAt(take, timeline, reading, 0);
      candidate.rightStarts += before.isRight() && !before.cells.empty();
      for (int second = 1; second <= completedIn(probe); ++second) {
        State state = stateAt(take, timeline, reading, second);
        const Cell head = timeline[second - (reading.fit == Fit::OmitsHead ? 1 : 0)].head;
        const bool isOwn = contains(state.cells, head) && state.cells != before.cells;
        // An empty variable matches a headless snake of one cell, which proves nothing.
        if (!state.isRight() || !state.cells.empty()) {
          ++candidate.seconds;
          candidate.rightSeconds += state.isRight();
          candidate.ownSeconds += !state.isRight() && isOwn;
        }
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

  void keep(const BodyCandidate& candidate) {
    if (candidate.score() == 0) return;
    const Reading& reading = candidate.reading;
    const auto [kept, isNew] =
        best_.emplace(reading.slot.variable + ' ' + reading.name(), candidate);
    if (!isNew && candidate.score() > kept->second.score()) kept->second = candidate;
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
    return commonestOf(values, kMaxMarkValues);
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
  std::vector<Glance> glances_;
  std::vector<Slot> counters_;
  std::map<std::string, BodyCandidate> best_;  // by variable
};

}  // namespace

std::vector<BodyCandidate> searchBody(const Takes& probes, const std::vector<Timeline>& timelines,
                                      const Surveys& surveys) {
  BodySearch search(probes, timelines, surveys);
  for (Reading reading : collectionShapes(surveys)) {
    for (const Axes axes : kAllAxes) {
      reading.axes = axes;
      search.tryCollection(reading);
    }
  }
  return search.ranking();
}

std::vector<BodyCandidate> searchMarks(const Takes& probes, const std::vector<Timeline>& timelines,
                                       const Surveys& surveys) {
  BodySearch search(probes, timelines, surveys);
  for (Reading reading : gridShapes(surveys)) {
    for (const Axes axes : kAllAxes) {
      reading.axes = axes;
      search.tryGrid(reading);
    }
  }
  return search.ranking();
}

}  // namespace snakescope::trace
