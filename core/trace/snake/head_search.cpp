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

// What one run says for a candidate.
struct PathMatch {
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

PathMatch matchFrom(const Path& path, std::size_t start, const Run& truth) {
  PathMatch match{.start = start, .leavesStart = start > 0 && path[start - 1].cell == kStartCell};
  Cell head = kStartCell;
  int second = 0;
  bool hasTurned = false;
  for (const Waypoint& move : std::span(path).subspan(start)) {
    ++second;
    const bool isTrue = match.ownMoves + match.jumps == 0 && second <= truth.answer() &&
                        move.cell == truth.pathAt(second);
    if (isTrue) {
      hasTurned |= truth.headingDuring(second) != truth.headingDuring(1);
      ++(hasTurned ? match.turnedMoves : match.straightMoves);
    } else if (!isNear(head, move.cell)) {
      ++match.jumps;
    } else if (match.jumps == 0 && head != move.cell) {
      ++match.ownMoves;
    }
    head = move.cell;
  }
  return match;
}

// The variables may have had other work before the game, such as reading the apples. So a start
// on `usualLine`, which made the first move where there were no apples, is preferred.
std::optional<PathMatch> bestMatch(const Path& path, const TracedRun& run, int usualLine) {
  const auto worth = [&](const PathMatch& match) {
    return match.score() + (run.recording[path[match.start].step].line == usualLine ? 20 : 0);
  };
  std::optional<PathMatch> best;
  int tried = 0;
  for (std::size_t start = 0; start < path.size() && tried < kMaxStartsTried; ++start) {
    const Cell cell = path[start].cell;
    if (!isNear(cell, kStartCell) || (cell == kStartCell && start + 1 < path.size())) continue;
    ++tried;
    const PathMatch match = matchFrom(path, start, run.truth);
    if (!best || worth(match) > worth(*best)) best = match;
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
  HeadSearch(const TracedRuns& runs, const Outline& outline, const std::optional<Decoder>& apples)
      : runs_(runs), outline_(outline), apples_(apples), finders_(runs.begin(), runs.end()) {
    while (plain_ < runs.size() && !runs[plain_].truth.problem().apples.empty()) ++plain_;
  }

  std::vector<HeadCandidate> run(const Surveys& surveys) {
    std::vector<Decoder> decoders = cellShapes(surveys);
    for (Decoder decoder : collectionShapes(surveys)) {
      const auto isBusy = [&](const SlotSurvey& s) { return s.isBusy && s.slot == decoder.slot; };
      if (std::any_of(surveys.begin(), surveys.end(), isBusy)) continue;
      for (const Part part : {Part::First, Part::Last}) {
        decoder.part = part;
        decoders.push_back(decoder);
      }
    }
    for (Decoder& decoder : decoders) {
      decoder.orderAsIn(outline_);
      decoder.axes = {};
    }
    findBase(decoders);
    for (const Decoder& decoder : decoders) weigh(decoder);
    std::stable_sort(found_.begin(), found_.end(), [](const auto& a, const auto& b) {
      return std::pair(a.isConvincing, a.score) > std::pair(b.isConvincing, b.score);
    });
    for (HeadCandidate& other : found_) {
      if (other.isConvincing && isSourceOf(other, found_[0])) std::swap(other, found_[0]);
    }
    return std::move(found_);
  }

 private:
  // Of two that go the same way, the later is a copy. The earlier shows where a cell was computed.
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

  [[nodiscard]] Pairing pairingOf(const Decoder& decoder) const {
    if (!decoder.partner) return Pairing::None;
    return outline_.pairingOf(decoder.slot.word(), decoder.partner->word());
  }

  static bool hasAxisNames(const Decoder& decoder) {
    return decoder.partner && areAxisNames(decoder.slot.word(), decoder.partner->word());
  }

  // A first move up from (1,1) and a first move right from (0,0) both give (0,1). Where nothing
  // turns or is eaten, the start is a list's first cell, or the last that a likely pair holds on
  // the diagonal, since a pair may have been (0,0) by default.
  void findBase(const std::vector<Decoder>& decoders) {
    if (plain_ == runs_.size()) return;
    const TracedRun& run = runs_[plain_];
    int lead = 0;  // of base 1 over base 0
    for (const Decoder& decoder : decoders) {
      const bool isList = decoder.shape == Shape::Items && !decoder.width;
      if (!isList && !(hasAxisNames(decoder) && pairingOf(decoder) != Pairing::None)) continue;
      std::optional<Cell> start;
      for (const int step : decoder.changesIn(run, 0, run.recording.lastStep())) {
        const std::optional<Cell> cell = decoder.cellAfter(run, step);
        if (cell && cell->row == cell->col && !(isList && start)) start = cell;
      }
      lead += (isList ? 2 : 1) * ((start == Cell{1, 1}) - (start == Cell{0, 0}));
    }
    if (lead != 0) base_ = lead > 0 ? 1 : 0;
  }

  // What the source and the other variables say, for each run.
  [[nodiscard]] int priorOf(const Decoder& decoder) const {
    const Pairing pairing = pairingOf(decoder);
    int prior = decoder.axes.base == base_ ? 4 : 0;
    if (hasAxisNames(decoder)) prior += 2;
    if (pairing != Pairing::None) prior += pairing == Pairing::Indexed ? 3 : 2;
    if (!decoder.partner || decoder.isTuple()) prior += decoder.width ? 0 : 4;
    // `board[a][b]` makes `a` a row if the apples lie in rows. Otherwise a first move downwards
    // would be read as a right one on swapped axes.
    const bool indexesApples = pairing == Pairing::Indexed && apples_ && apples_->isGrid();
    if (indexesApples && apples_->axes.isSwapped != decoder.axes.isSwapped) prior -= 5;
    return prior;
  }

  void weigh(Decoder decoder) {
    std::vector<Path> paths;
    if (!decoder.width) paths = pathsOf(decoder);
    if (pairingOf(decoder) != Pairing::Indexed && isDirection(paths)) return;
    std::optional<HeadCandidate> best;
    for (const Axes axes : kAllAxes) {
      decoder.axes = axes;
      HeadCandidate candidate = judge(decoder, decoder.width ? pathsOf(decoder) : paths);
      const auto worth = [](const HeadCandidate& head) { return head.score + 6 * head.starts; };
      if (!best || worth(candidate) > worth(*best)) best = std::move(candidate);
    }
    best->decoder.orderAsIn(outline_);
    if (best->score > 0) found_.push_back(std::move(*best));
  }

  // In the program's own coordinates.
  [[nodiscard]] std::vector<Path> pathsOf(const Decoder& decoder) const {
    std::vector<Path> paths;
    for (const PathFinder& finder : finders_) {
      Path& path = paths.emplace_back(finder.pathOf(decoder));
      for (Waypoint& move : path) move.cell = decoder.axes.toOwn(move.cell);
      const auto isEarly = [](const Waypoint& move) {
        return isNear(move.cell, {0, 0}) || isNear(move.cell, {1, 1});
      };
      if (paths.size() == 1 && std::none_of(path.begin(), path.end(), isEarly)) return {};
    }
    return paths;
  }

  [[nodiscard]] int firstMoveLine(const std::vector<Path>& paths, Axes axes) const {
    if (plain_ >= paths.size()) return 0;
    const std::optional<PathMatch> match = bestMatch(onAxes(paths[plain_], axes), runs_[plain_], 0);
    return match ? runs_[plain_].recording[paths[plain_][match->start].step].line : 0;
  }

  [[nodiscard]] HeadCandidate judge(const Decoder& decoder, const std::vector<Path>& paths) const {
    HeadCandidate candidate{decoder};
    const int prior = priorOf(decoder);
    const int usualLine = firstMoveLine(paths, decoder.axes);
    PathMatch total;
    int matches = 0;
    for (std::size_t at = 0; at < paths.size(); ++at) {
      Path& path = candidate.paths.emplace_back(onAxes(paths[at], decoder.axes));
      const std::optional<PathMatch> match = bestMatch(path, runs_[at], usualLine);
      path.erase(path.begin(), match ? path.begin() + std::ptrdiff_t(match->start) : path.end());
      if (!match) continue;
      ++matches;
      candidate.score += match->score() + prior;
      total.straightMoves += match->straightMoves;
      total.turnedMoves += match->turnedMoves;
      total.ownMoves += match->ownMoves;
      total.jumps += match->jumps;
      candidate.starts += match->leavesStart;
    }
    const bool isNamed = hasAxisNames(decoder) && pairingOf(decoder) != Pairing::None;
    const bool isCell =
        !decoder.width && decoder.shape != Shape::Interleaved &&
        (!decoder.partner || decoder.isTuple() || pairingOf(decoder) == Pairing::Indexed);
    const bool isStill = total.moves() == 0 && decoder.axes.base == base_;
    // The indexes of a scan over the board also match along a row, but jump at its end.
    const bool isScan = total.jumps > (total.ownMoves > kFarPastWall * matches ? 0 : 3 * matches);
    const bool isUsual = 2 * matches >= static_cast<int>(runs_.size()) && !isScan;
    candidate.isConvincing =
        total.turnedMoves >= kProvingMoves ||
        (isUsual &&
         (isNamed || (isCell && (total.moves() > matches || (isStill && !decoder.partner)))));
    return candidate;
  }

  const TracedRuns& runs_;
  const Outline& outline_;
  const std::optional<Decoder>& apples_;
  std::vector<PathFinder> finders_;
  std::size_t plain_ = 0;  // the index of the run with no apple and no turn
  std::optional<int> base_;
  std::vector<HeadCandidate> found_;
};

}  // namespace

std::vector<HeadCandidate> searchHead(const TracedRuns& runs, const Surveys& surveys,
                                      const Outline& outline,
                                      const std::optional<Decoder>& apples) {
  return HeadSearch(runs, outline, apples).run(surveys);
}

}  // namespace snakescope::trace
