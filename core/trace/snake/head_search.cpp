#include "head_search.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace snakescope::trace {
namespace {

constexpr int kMaxStartsTried = 12;
constexpr int kMaxOwnMoves = 12;
constexpr int kMaxJumps = 50;
constexpr int kProvingMoves =
    16;  // true ones after a turn, which two counters do not make by chance

// What one probe says for a candidate.
struct Walk {
  std::size_t start = 0;  // the index of its first move in the path
  int straightMoves = 0;  // true ones, before the first turn
  int turnedMoves = 0;    // true ones, from the first turn on
  int ownMoves = 0;       // wrong, but to a cell nearby
  int jumps = 0;

  [[nodiscard]] int moves() const { return straightMoves + turnedMoves + ownMoves; }
  [[nodiscard]] int score() const {
    return 4 * straightMoves + 12 * turnedMoves + 3 * std::min(ownMoves, kMaxOwnMoves) -
           6 * std::min(jumps, turnedMoves > 0 ? 1 : kMaxJumps);
  }
};

Walk walkFrom(const Path& path, std::size_t start, const Run& truth) {
  Walk walk{start};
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

// The variables may have had other work before the game, such as reading the apples.
std::optional<Walk> bestWalk(const Path& path, const Run& truth) {
  std::optional<Walk> best;
  int tried = 0;
  for (std::size_t start = 0; start < path.size() && tried < kMaxStartsTried; ++start) {
    const Cell cell = path[start].cell;
    if (!isNear(cell, kStartCell) || (cell == kStartCell && start + 1 < path.size())) continue;
    ++tried;
    const Walk walk = walkFrom(path, start, truth);
    if (!best || walk.score() > best->score()) best = walk;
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
        finders_(probes.begin(), probes.end()) {}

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
      return std::pair(a.score, -lateness(a)) > std::pair(b.score, -lateness(b));
    });
    return std::move(found_);
  }

 private:
  // Of two that agree, the one that moves first is where a wrong cell is born.
  static int lateness(const HeadCandidate& candidate) {
    int sum = 0;
    for (const Path& path : candidate.paths) sum += path.empty() ? 0 : path.front().step;
    return sum;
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
    const auto isPlain = [](const Take& probe) { return probe.truth.problem().apples.empty(); };
    const auto probe = std::find_if(probes_.begin(), probes_.end(), isPlain);
    if (probe == probes_.end()) return;
    int lead = 0;  // of base 1 over base 0
    for (const Reading& reading : readings) {
      const bool isList = reading.shape == Shape::Items && !reading.width;
      if (!isList && !(hasAxisNames(reading) && pairingOf(reading) != Pairing::None)) continue;
      std::optional<Cell> start;
      for (const int step : reading.changesIn(*probe, 0, probe->recording.lastStep())) {
        const std::optional<Cell> cell = reading.cellAfter(*probe, step);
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
      if (!best || candidate.score > best->score) best = std::move(candidate);
    }
    if (best->score > 0) found_.push_back(std::move(*best));
  }

  // In the program's own coordinates.
  [[nodiscard]] std::vector<Path> pathsOf(const Reading& reading) const {
    std::vector<Path> paths;
    for (const PathFinder& finder : finders_) {
      Path& path = paths.emplace_back(finder.pathOf(reading));
      for (Waypoint& move : path) move.cell = reading.axes.toOwn(move.cell);
      const auto isEarly = [](const Waypoint& move) { return isNear(move.cell, kStartCell); };
      if (paths.size() == 1 && std::none_of(path.begin(), path.end(), isEarly)) return {};
    }
    return paths;
  }

  [[nodiscard]] HeadCandidate judge(const Reading& reading, const std::vector<Path>& paths) const {
    HeadCandidate candidate{reading};
    const int prior = priorOf(reading);
    Walk total;
    int walks = 0;
    for (std::size_t at = 0; at < paths.size(); ++at) {
      Path& path = candidate.paths.emplace_back(onAxes(paths[at], reading.axes));
      const std::optional<Walk> walk = bestWalk(path, probes_[at].truth);
      path.erase(path.begin(), walk ? path.begin() + std::ptrdiff_t(walk->start) : path.end());
      if (!walk) continue;
      ++walks;
      candidate.score += walk->score() + prior;
      total.straightMoves += walk->straightMoves;
      total.turnedMoves += walk->turnedMoves;
      total.ownMoves += walk->ownMoves;
    }
    const bool isNamed = hasAxisNames(reading) && pairingOf(reading) != Pairing::None;
    const bool isCell =
        !reading.width && reading.shape != Shape::Interleaved &&
        (!reading.partner || isTuple(reading) || pairingOf(reading) == Pairing::Indexed);
    const bool isStill = total.moves() == 0 && reading.axes.base == base_;
    const bool isUsual = 2 * walks >= static_cast<int>(probes_.size());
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
