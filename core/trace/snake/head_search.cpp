#include "head_search.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace snakescope::trace {
namespace {

constexpr int kMaxStartsTried = 12;
constexpr int kMaxOwnMoves = 12;
constexpr int kMaxJumps = 50;
constexpr int kFarPastWall = 30;  // moves
constexpr int kProvingMoves =
    16;  // true ones after a turn, which two counters do not make by chance

// What one probe says for a candidate.
struct Walk {
  std::size_t start = 0;  // the index of its first move in the path
  int straightMoves = 0;  // true ones, before the first turn
  int turnedMoves = 0;    // true ones, from the first turn on
  int ownMoves = 0;       // wrong, but to a cell nearby
  int jumps = 0;
  bool leavesStart = false;  // it held the starting cell just before

  [[nodiscard]] int moves() const { return straightMoves + turnedMoves + ownMoves; }
  [[nodiscard]] int score() const {
    return 4 * straightMoves + 12 * turnedMoves + 3 * std::min(ownMoves, kMaxOwnMoves) -
           6 * std::min(jumps, turnedMoves > 0 ? 1 : kMaxJumps);
  }
};

Walk walkFrom(const Path& path, std::size_t start, const Run& truth) {
  Walk walk{.start = start, .leavesStart = start > 0 && path[start - 1].cell == kStartCell};
  Cell head = kStartCell;
  int second = 0;
  bool hasTurned = false;
  for (const Waypoint& move : std::span(path).subspan(start)) {
    ++second;
    const bool isTrue = walk.ownMoves + walk.jumps == 0 && second <= truth.answer() &&
                        move.cell == truth.pathAt(second);
    if (isTrue) {
      hasTurned |= truth.headingDuring(second) != truth.headingDuring(1);
      ++(hasTurned ? walk.turnedMoves : walk.straightMoves);
    } else if (!isNear(head, move.cell)) {
      ++walk.jumps;
    } else if (walk.jumps == 0 && head != move.cell) {
      ++walk.ownMoves;
    }
    head = move.cell;
  }
  return walk;
}

// The variables may have had other work before the game, such as reading the apples. So a start
// on `usualLine`, which made the first move where there were no apples, is preferred.
std::optional<Walk> bestWalk(const Path& path, const Take& probe, int usualLine) {
  const auto worth = [&](const Walk& walk) {
    return walk.score() + (probe.recording[path[walk.start].step].line == usualLine ? 20 : 0);
  };
  std::optional<Walk> best;
  int tried = 0;
  for (std::size_t start = 0; start < path.size() && tried < kMaxStartsTried; ++start) {
    const Cell cell = path[start].cell;
    if (!isNear(cell, kStartCell) || (cell == kStartCell && start + 1 < path.size())) continue;
    ++tried;
    const Walk walk = walkFrom(path, start, probe.truth);
    if (!best || worth(walk) > worth(*best)) best = walk;
  }
  return best;
}

// (0,1) is both a step to the right and the cell that the step leads to.
bool isDirection(const std::vector<Path>& paths) {
  const auto isStep = [](const Waypoint& move) { return distance(move.cell, {0, 0}) == 1; };
  return !paths.empty() && std::all_of(paths.begin(), paths.end(), [&](const Path& path) {
    return std::all_of(path.begin(), path.end(), isStep);
  });
}

Path onAxes(Path path, Axes axes) {
  for (Waypoint& move : path) move.cell = axes.toTrue(move.cell);
  return path;
}

class HeadSearch {
 public:
  HeadSearch(const Takes& probes, const Listing& listing, const std::optional<Reading>& apples)
      : probes_(probes),
        listing_(listing),
        apples_(apples),
        finders_(probes.begin(), probes.end()) {
    while (plain_ < probes.size() && !probes[plain_].truth.problem().apples.empty()) ++plain_;
  }

  std::vector<HeadCandidate> run(const Surveys& surveys) {
    std::vector<Reading> readings = cellShapes(surveys);
    for (Reading& reading : readings) orderAsInSource(reading);
    for (Reading reading : collectionShapes(surveys)) {
      const auto isBusy = [&](const SlotSurvey& s) { return s.isBusy && s.slot == reading.slot; };
      if (std::any_of(surveys.begin(), surveys.end(), isBusy)) continue;
      orderAsInSource(reading);
      for (const Part part : {Part::First, Part::Last}) {
        reading.part = part;
        readings.push_back(reading);
      }
    }
    findBase(readings);
    for (const Reading& reading : readings) weigh(reading);
    std::stable_sort(found_.begin(), found_.end(), [](const auto& a, const auto& b) {
      return std::pair(a.isConvincing, a.score) > std::pair(b.isConvincing, b.score);
    });
    for (HeadCandidate& other : found_) {
      if (other.isConvincing && isSourceOf(other, found_[0])) std::swap(other, found_[0]);
    }
    return std::move(found_);
  }

 private:
  // Of two that go the same way, the one that moves first is where a wrong cell is born.
  static bool isSourceOf(const HeadCandidate& a, const HeadCandidate& b) {
    int lead = 0;
    const auto isSame = [&](const Waypoint& inA, const Waypoint& inB) {
      lead += (inA.step < inB.step) - (inA.step > inB.step);
      return inA.cell == inB.cell;
    };
    const auto isSamePath = [&](const Path& inA, const Path& inB) {
      return std::equal(inA.begin(), inA.end(), inB.begin(), inB.end(), isSame);
    };
    return std::equal(a.paths.begin(), a.paths.end(), b.paths.begin(), isSamePath) && lead > 0;
  }

  [[nodiscard]] Pairing pairingOf(const Reading& reading) const {
    if (!reading.partner) return Pairing::None;
    return listing_.pairingOf(reading.slot.word(), reading.partner->word());
  }

  static bool isTuple(const Reading& reading) {
    return reading.partner && reading.slot.word() == reading.partner->word();
  }

  static bool hasAxisNames(const Reading& reading) {
    return reading.partner && areAxisNames(reading.slot.word(), reading.partner->word());
  }

  void orderAsInSource(Reading& reading) const {
    if (!reading.partner || isTuple(reading)) return;
    if (listing_.pairingOf(reading.partner->word(), reading.slot.word()) > pairingOf(reading)) {
      std::swap(reading.slot, *reading.partner);
    }
  }

  // A first move up from (1,1) and a first move right from (0,0) both give (0,1). Where nothing
  // turns or is eaten, the start is a list's first cell, or the last that a likely pair holds on
  // the diagonal, since a pair may have been (0,0) by default.
  void findBase(const std::vector<Reading>& readings) {
    if (plain_ == probes_.size()) return;
    const Take& probe = probes_[plain_];
    int lead = 0;  // of base 1 over base 0
    for (const Reading& reading : readings) {
      const bool isList = reading.shape == Shape::Items && !reading.width;
      if (!isList && !(hasAxisNames(reading) && pairingOf(reading) != Pairing::None)) continue;
      std::optional<Cell> start;
      for (const int step : reading.changesIn(probe, 0, probe.recording.lastStep())) {
        const std::optional<Cell> cell = reading.cellAfter(probe, step);
        if (cell && cell->row == cell->col && !(isList && start)) start = cell;
      }
      lead += (isList ? 2 : 1) * ((start == Cell{1, 1}) - (start == Cell{0, 0}));
    }
    if (lead != 0) base_ = lead > 0 ? 1 : 0;
  }

  // What the source and the other variables say, for each probe.
  [[nodiscard]] int priorOf(const Reading& reading) const {
    const Pairing pairing = pairingOf(reading);
    int prior = reading.axes.base == base_ ? 4 : 0;
    if (hasAxisNames(reading)) prior += 2;
    if (pairing != Pairing::None) prior += pairing == Pairing::Indexed ? 3 : 2;
    if (!reading.partner || isTuple(reading)) prior += reading.width ? 0 : 4;
    // `board[a][b]` makes `a` a row if the apples lie in rows. Otherwise a first move downwards
    // would be read as a right one on swapped axes.
    const bool indexesApples = pairing == Pairing::Indexed && apples_ && apples_->isGrid();
    if (indexesApples && apples_->axes.isSwapped != reading.axes.isSwapped) prior -= 5;
    return prior;
  }

  void weigh(Reading reading) {
    std::vector<Path> paths;
    if (!reading.width) paths = pathsOf(reading);
    if (pairingOf(reading) != Pairing::Indexed && isDirection(paths)) return;
    std::optional<HeadCandidate> best;
    for (const Axes axes : kAllAxes) {
      reading.axes = axes;
      HeadCandidate candidate = judge(reading, reading.width ? pathsOf(reading) : paths);
      const auto worth = [](const HeadCandidate& head) { return head.score + 6 * head.starts; };
      if (!best || worth(candidate) > worth(*best)) best = std::move(candidate);
    }
    // Where the source gives a pair no order, the row goes first.
    Reading& chosen = best->reading;
    if (chosen.axes.isSwapped && chosen.partner && !isTuple(chosen) &&
        pairingOf(chosen) == Pairing::None) {
      std::swap(chosen.slot, *chosen.partner);
      chosen.axes.isSwapped = false;
    }
    if (best->score > 0) found_.push_back(std::move(*best));
  }

  // In the program's own coordinates.
  [[nodiscard]] std::vector<Path> pathsOf(const Reading& reading) const {
    std::vector<Path> paths;
    for (const PathFinder& finder : finders_) {
      Path& path = paths.emplace_back(finder.pathOf(reading));
      for (Waypoint& move : path) move.cell = reading.axes.toOwn(move.cell);
      const auto isEarly = [](const Waypoint& move) {
        return isNear(move.cell, {0, 0}) || isNear(move.cell, {1, 1});
      };
      if (paths.size() == 1 && std::none_of(path.begin(), path.end(), isEarly)) return {};
    }
    return paths;
  }

  [[nodiscard]] int firstMoveLine(const std::vector<Path>& paths, Axes axes) const {
    if (plain_ >= paths.size()) return 0;
    const std::optional<Walk> walk = bestWalk(onAxes(paths[plain_], axes), probes_[plain_], 0);
    return walk ? probes_[plain_].recording[paths[plain_][walk->start].step].line : 0;
  }

  [[nodiscard]] HeadCandidate judge(const Reading& reading, const std::vector<Path>& paths) const {
    HeadCandidate candidate{reading};
    const int prior = priorOf(reading);
    const int usualLine = firstMoveLine(paths, reading.axes);
    Walk total;
    int walks = 0;
    for (std::size_t at = 0; at < paths.size(); ++at) {
      Path& path = candidate.paths.emplace_back(onAxes(paths[at], reading.axes));
      const std::optional<Walk> walk = bestWalk(path, probes_[at], usualLine);
      path.erase(path.begin(), walk ? path.begin() + std::ptrdiff_t(walk->start) : path.end());
      if (!walk) continue;
      ++walks;
      candidate.score += walk->score() + prior;
      total.straightMoves += walk->straightMoves;
      total.turnedMoves += walk->turnedMoves;
      total.ownMoves += walk->ownMoves;
      total.jumps += walk->jumps;
      candidate.starts += walk->leavesStart;
    }
    const bool isNamed = hasAxisNames(reading) && pairingOf(reading) != Pairing::None;
    const bool isCell =
        !reading.width && reading.shape != Shape::Interleaved &&
        (!reading.partner || isTuple(reading) || pairingOf(reading) == Pairing::Indexed);
    const bool isStill = total.moves() == 0 && reading.axes.base == base_;
    // The indexes of a scan over the board also walk along a row, but jump at its end.
    const bool isScan = total.jumps > (total.ownMoves > kFarPastWall * walks ? 0 : 3 * walks);
    const bool isUsual = 2 * walks >= static_cast<int>(probes_.size()) && !isScan;
    candidate.isConvincing =
        total.turnedMoves >= kProvingMoves ||
        (isUsual &&
         (isNamed || (isCell && (total.moves() > walks || (isStill && !reading.partner)))));
    return candidate;
  }

  const Takes& probes_;
  const Listing& listing_;
  const std::optional<Reading>& apples_;
  std::vector<PathFinder> finders_;
  std::size_t plain_ = 0;  // the index of the probe with no apple and no turn
  std::optional<int> base_;
  std::vector<HeadCandidate> found_;
};

}  // namespace

std::vector<HeadCandidate> searchHead(const Takes& probes, const Surveys& surveys,
                                      const Listing& listing,
                                      const std::optional<Reading>& apples) {
  return HeadSearch(probes, listing, apples).run(surveys);
}

}  // namespace snakescope::trace
