#include "body_search.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "state.hpp"

namespace snakescope::trace {
namespace {

constexpr int kMaxCountedSeconds = 24;  // of one run; a program may run far past its end
constexpr std::size_t kGlances = 12;
constexpr int kMaxArrayMisses = 8;  // of those glances
constexpr int kMaxGridMisses = 3;
constexpr std::size_t kMaxCounters = 24;
constexpr std::size_t kMaxChangesSeen = 4;
constexpr std::size_t kMaxMarkValues = 3;
constexpr int kMinArrayLength = 8;  // more than any run's snake needs

bool isBetter(const BodyCandidate& a, const BodyCandidate& b) {
  return std::pair(a.score(), -a.lateness) > std::pair(b.score(), -b.lateness);
}

class BodySearch {
 public:
  BodySearch(const TracedRuns& runs, const std::vector<Timeline>& timelines, const Surveys& surveys,
             const Outline& outline)
      : runs_(runs), timelines_(timelines), outline_(outline) {
    for (std::size_t game = 0; game < runs.size(); ++game) {
      for (int second = 1; second <= completedIn(game) && glances_.size() < kGlances; ++second) {
        glances_.push_back({game, second});
      }
    }
    if (glances_.empty()) glances_.push_back({0, 0});
    for (const SlotSurvey& survey : surveys) {
      if (survey.isInteger && counters_.size() < kMaxCounters && counts(survey.slot)) {
        counters_.push_back(survey.slot);
      }
    }
  }

  void tryCollections(const std::vector<Decoder>& shapes) {
    std::vector<Decoder> arrays;
    bool isSettled = false;
    for (Decoder decoder : shapes) {
      for (const Axes axes : kAllAxes) {
        decoder.axes = axes;
        if (!followsHead(decoder)) continue;
        isSettled |= tryFits(decoder);
        if (isArray(decoder, runs_[0].recording.lastStep())) arrays.push_back(decoder);
      }
    }
    if (isSettled) return;
    for (const Decoder& array : arrays) tryWindows(array);
  }

  void tryGrid(Decoder decoder) {
    const std::vector<std::string> background = backgroundOf(decoder);
    decoder.gridValues = background;
    decoder.isNegated = true;
    const Decoder anyMark = decoder;
    decoder.isNegated = false;
    for (const std::string& value : valuesUnderHead(decoder)) {
      decoder.gridValues = {value};
      if (value == background[0]) continue;
      const bool marksStart = stateAt(runs_[0], timelines_[0], decoder, 0).isRight();
      if ((marksStart || followsHead(decoder)) && tryFits(decoder)) return;
    }
    decoder = anyMark;
    if (!followsHead(decoder) || tryFits(decoder)) return;
    decoder.window = Window{};
    tryTails(decoder, {1});
  }

  std::vector<BodyCandidate> ranking() {
    std::vector<BodyCandidate> all;
    for (auto& entry : best_) all.emplace_back(std::move(entry.second)).decoder.orderAsIn(outline_);
    std::stable_sort(all.begin(), all.end(), isBetter);
    return all;
  }

 private:
  struct Glance {
    std::size_t game;
    int second;
  };

  // Once the head stalls or jumps, no body can be told by following it.
  [[nodiscard]] int completedIn(std::size_t game) const {
    const Timeline& timeline = timelines_[game];
    const int last =
        std::min({timeline.lastSecond(), runs_[game].truth.answer(), kMaxCountedSeconds});
    int second = 1;
    for (; second < last; ++second) {
      const Cell before = timeline[second - 1].head;
      if (timeline[second].head == before || !isNear(timeline[second].head, before)) break;
    }
    return second - 1;
  }

  [[nodiscard]] bool isArray(const Decoder& decoder, int step) const {
    if (decoder.shape != Shape::Items && decoder.shape != Shape::Parallel) return false;
    int length = 0;
    for (const Item& item : decoder.slot.after(runs_[0].recording, step).items()) {
      length = std::min(length + item.count, kMinArrayLength);
    }
    return length == kMinArrayLength;
  }

  [[nodiscard]] bool isInScope(const Slot& slot) const {
    const std::string_view function = functionOf(slot.variable);
    const Recording& steps = runs_[0].recording;
    int step = timelines_[0][std::min(timelines_[0].lastSecond(), 1)].begin;
    while (step != kNoStep && steps[step].function != function) step = steps[step].caller;
    return function.empty() || step != kNoStep;
  }

  // Whether an integer changes during the game, and always the same way, as an index or length
  // does.
  [[nodiscard]] bool counts(const Slot& slot) const {
    std::set<bool> rises;
    for (const auto [game, second] : glances_) {
      const Recording& recording = runs_[game].recording;
      const Timeline& timeline = timelines_[game];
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
  [[nodiscard]] bool takesInHead(const Decoder& decoder, std::size_t game, int second) const {
    const Timeline& timeline = timelines_[game];
    const TracedRun& run = runs_[game];
    const Cell head = timeline[std::max(second - (decoder.fit == Fit::OmitsHead ? 1 : 0), 0)].head;
    std::vector<int> changes =
        decoder.changesIn(run, timeline[second].begin, timeline.deadlineOf(second));
    changes.resize(std::min(changes.size(), kMaxChangesSeen));
    return std::any_of(changes.begin(), changes.end(),
                       [&](int step) { return contains(decoder.cellsAfter(run, step), head); });
  }

  // A quick look at a few seconds, which spares most decoders the full count.
  [[nodiscard]] bool followsHead(const Decoder& decoder, bool mayLag = true) const {
    std::size_t misses = 0;
    for (const auto [game, second] : glances_) {
      const Timeline& timeline = timelines_[game];
      const TracedRun& run = runs_[game];
      const auto holds = [&](int step, int at) {
        return contains(decoder.cellsAfter(run, step), timeline[std::max(at, 0)].head);
      };
      const int end = timeline.endOf(second);
      const bool follows =
          holds(end, second) || holds(timeline.deadlineOf(second), second) ||
          (mayLag && (holds(end, second - 1) || takesInHead(decoder, game, second)));
      if (!follows && 2 * ++misses > glances_.size()) return false;
    }
    return true;
  }

  void tryWindows(Decoder array) {
    std::vector<Bound> heads{{std::nullopt, 0}, {std::nullopt, -1}};
    for (const Bound& bound : counterBounds()) heads.push_back(bound);
    for (const Bound& head : heads) {
      array.window = Window{head, {std::nullopt, 1}};
      if (followsHead(array, /*mayLag=*/false) && tryTails(array, {1, -1})) return;
    }
  }

  // True if one window is right in every second.
  bool tryTails(Decoder decoder, std::initializer_list<int> directions) {
    for (const Bound& tail : counterBounds()) {
      if (!canBound(decoder, *tail.slot)) continue;
      for (const bool isLength : {false, true}) {
        for (const int direction : directions) {
          decoder.window = Window{decoder.window->head, tail, isLength, direction};
          if (isMostlyRight(decoder) && keep(count(decoder))) return true;
        }
      }
    }
    return false;
  }

  // A list that only grows may be a body that is never popped, and a stretch of it would hide that
  // fault. So the source must use the counter on the list.
  [[nodiscard]] bool canBound(const Decoder& array, const Slot& counter) const {
    return array.isGrid() || isArray(array, timelines_[0].endOf(0)) ||
           outline_.pairingOf(array.slot.word(), counter.word()) != Pairing::None;
  }

  // Hundreds of windows are tried, so one that only follows the head may do so by chance.
  [[nodiscard]] bool isMostlyRight(const Decoder& decoder) const {
    int seen = 0;
    int misses = 0;
    for (const auto [game, second] : glances_) {
      if (timelines_[game][second].head != runs_[game].truth.pathAt(second)) continue;
      ++seen;
      misses += !stateAt(runs_[game], timelines_[game], decoder, second).isRight();
      if (misses > (decoder.isGrid() ? kMaxGridMisses : kMaxArrayMisses)) return false;
    }
    return misses < seen;
  }

  // True if one fit is right in every second.
  bool tryFits(Decoder decoder) {
    for (const Fit fit : {Fit::Exact, Fit::OmitsHead, Fit::KeepsTail}) {
      decoder.fit = fit;
      const BodyCandidate candidate = count(decoder);

      // An unusual fit that holds only now and then is a mistake, not a way of working.
      const bool holds = fit == Fit::Exact || 2 * candidate.rightSeconds > candidate.seconds;
      if (holds && keep(candidate)) return true;
    }
    return false;
  }

  [[nodiscard]] BodyCandidate count(const Decoder& decoder) const {
    BodyCandidate candidate{.decoder = decoder, .isInScope = isInScope(decoder.slot)};
    for (std::size_t game = 0; game < runs_.size(); ++game) {
      const TracedRun& run = runs_[game];
      const Timeline& timeline = timelines_[game];
      State before = stateAt(run, timeline, decoder, 0);
      candidate.rightStarts += before.isRight() && !before.cells.empty();
      for (int second = 1; second <= completedIn(game); ++second) {
        State state = stateAt(run, timeline, decoder, second);
        // An empty variable matches a headless snake of one cell, which proves nothing.
        if (!state.isRight() || !state.cells.empty()) {
          ++candidate.seconds;
          candidate.rightSeconds += state.isRight();
          candidate.ownSeconds += !state.isRight() && takesInHead(decoder, game, second);
        }
        candidate.shrinks |= !without(before.cells, state.cells).empty();
        candidate.grows |= state.cells.size() > 1;
        if (game == 0) {
          const std::vector<int> changes = decoder.changesIn(run, before.step + 1, state.step);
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
    const Decoder& decoder = candidate.decoder;
    const auto [kept, isNew] =
        best_.emplace(decoder.slot.variable + ' ' + decoder.name(), candidate);
    if (!isNew && candidate.score() > kept->second.score()) kept->second = candidate;
    return candidate.isPerfect();
  }

  // What the grid holds before the game: its commonest value first, then that of the apples.
  [[nodiscard]] std::vector<std::string> backgroundOf(const Decoder& grid) const {
    const TracedRun& run = runs_[0];
    std::vector<std::string> values;
    for (int row = 1; row <= std::min(run.size(), 5); ++row) {
      for (int col = row == 1 ? 2 : 1; col <= std::min(run.size(), 5); ++col) {
        values.emplace_back(grid.valueAt(run, timelines_[0].deadlineOf(0), {row, col}).text());
      }
    }
    return commonestOf(values, values.size());
  }

  [[nodiscard]] std::vector<std::string> valuesUnderHead(const Decoder& grid) const {
    std::vector<std::string> values;
    for (const auto [game, second] : glances_) {
      const Timeline& timeline = timelines_[game];
      const int step = timeline.deadlineOf(second);
      for (const int at : {second, std::max(second - 1, 0)}) {
        values.emplace_back(grid.valueAt(runs_[game], step, timeline[at].head).text());
      }
    }
    values = commonestOf(values, kMaxMarkValues);
    const std::string start(grid.valueAt(runs_[0], timelines_[0].deadlineOf(0), kStartCell).text());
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

  const TracedRuns& runs_;
  const std::vector<Timeline>& timelines_;
  const Outline& outline_;
  std::vector<Glance> glances_;
  std::vector<Slot> counters_;
  std::map<std::string, BodyCandidate> best_;  // by variable
};

}  // namespace

std::vector<BodyCandidate> searchBody(const TracedRuns& runs,
                                      const std::vector<Timeline>& timelines,
                                      const Surveys& surveys, const Outline& outline) {
  BodySearch search(runs, timelines, surveys, outline);
  search.tryCollections(collectionShapes(surveys));
  return search.ranking();
}

std::vector<BodyCandidate> searchMarks(const TracedRuns& runs,
                                       const std::vector<Timeline>& timelines,
                                       const Surveys& surveys, const Outline& outline) {
  BodySearch search(runs, timelines, surveys, outline);
  for (Decoder decoder : gridShapes(surveys)) {
    for (const Axes axes : kAllAxes) {
      decoder.axes = axes;
      search.tryGrid(decoder);
    }
  }
  return search.ranking();
}

}  // namespace snakescope::trace
