#include "simulator.hpp"

#include <algorithm>
#include <utility>

#include "../../game/rules.hpp"

namespace snakescope {
namespace {

bool isStraight(Cell a, Cell b, Cell c) {
  return distance(a, b) + distance(b, c) == distance(a, c) && (a.row == c.row || a.col == c.col);
}

std::vector<Stroke> strokesOf(const std::vector<Cell>& headFirst) {
  std::vector<Stroke> strokes;
  for (const Cell cell : headFirst) {
    if (strokes.empty() || distance(strokes.back().back(), cell) != 1) strokes.emplace_back();
    Stroke& stroke = strokes.back();
    if (stroke.size() >= 2 && isStraight(stroke.end()[-2], stroke.back(), cell)) stroke.pop_back();
    stroke.push_back(cell);
  }
  return strokes;
}

bool looksAlike(const Moment& a, const Moment& b) {
  return a.head == b.head && a.vacated == b.vacated && a.ending == b.ending;
}

// When the list is full, every other copy goes and the spacing doubles.
void keepCheckpoint(std::vector<Simulator>& checkpoints, int& spacing, const Simulator& simulator) {
  constexpr std::size_t kMaxCheckpoints = 16;
  if (checkpoints.size() == kMaxCheckpoints) {
    spacing *= 2;
    std::erase_if(checkpoints,
                  [&](const Simulator& kept) { return kept.now().second % spacing != 0; });
  }
  checkpoints.push_back(simulator);
}

}  // namespace

Simulator::Simulator(const Problem& problem, std::optional<Variant> variant)
    : settings_(settingsOf(problem, variant)), board_(problem.size + 1), trail_{kStartCell} {
  for (const Cell apple : settings_.problem.apples) board_[apple].apple = true;
  board_[kStartCell].snake = settings_.marksStart;
  now_.head = kStartCell;
  if (settings_.crashesOnReading || settings_.lastSecond == 0) end(EndKind::Done, kStartCell);
  fireTurn();
}

void Simulator::tick() {
  ++now_.second;
  owesGrowth_ = settings_.growsLate && now_.ate;
  now_.ate = false;
  now_.entered = now_.vacated = std::nullopt;
  now_.turnedFrom = std::nullopt;
  if (!settings_.problem.moves.empty()) takeMove();

  const Cell target = moved(now_.head, now_.heading);
  if (!isOnBoard(target, settings_.problem.size)) return end(EndKind::Wall, target);
  if (isBlocked(target)) return end(EndKind::Body, target);
  enter(target);
  if (now_.second == settings_.lastSecond) return end(EndKind::Done, target);
  fireTurn();
}

void Simulator::fireTurn() {
  const std::vector<Turn>& turns = settings_.problem.turns;
  if (nextOrder_ < turns.size() && turns[nextOrder_].second == now_.second) {
    face(turned(now_.heading, turns[nextOrder_++].side));
  }
}

void Simulator::takeMove() {
  while (stepsLeft_ == 0) {
    const Move move = settings_.problem.moves[nextOrder_++];
    stepsLeft_ = move.steps;
    if (stepsLeft_ > 0) face(move.heading);
  }
  --stepsLeft_;
}

void Simulator::face(Heading heading) {
  if (heading != now_.heading) now_.turnedFrom = std::exchange(now_.heading, heading);
}

bool Simulator::isBlocked(Cell target) const {
  const Square square = board_[target];
  if (!square.snake || !settings_.checksBody) return false;
  if (square.apple) return !settings_.isAppleSafe;
  return !(settings_.isTailSafe && !settings_.dropsNeck && target == tail_);
}

void Simulator::enter(Cell target) {
  if (std::ssize(trail_) > 2 * now_.length + 256) {
    trail_ = body();
    std::reverse(trail_.begin(), trail_.end());
  }
  trail_.push_back(target);
  now_.entered = now_.head = target;
  now_.ate = board_[target].apple;
  if (now_.ate) board_[target].apple = settings_.keepsApples;
  if (settings_.growsLate ? owesGrowth_ : now_.ate) {
    board_[target].snake = true;
    ++now_.length;
  } else if (settings_.dropsNeck) {
    dropNeck(target);
  } else if (settings_.tailScan) {
    followNeighbour(target, *settings_.tailScan);
  } else {
    followQueue(target);
  }
}

void Simulator::followQueue(Cell target) {
  board_[tail_].snake = false;
  board_[target].snake = !(settings_.clearsTailLast && target == tail_);
  now_.vacated = tail_;
  tail_ = trail_.end()[-now_.length];
}

void Simulator::dropNeck(Cell target) {
  const Cell neck = trail_.end()[-2];
  trail_.erase(trail_.end() - 2);
  board_[neck].snake = false;
  board_[target].snake = true;
  now_.vacated = neck;
  tail_ = trail_.end()[-now_.length];
}

// A tail that finds no neighbour stays on its empty cell, and the snake grows until it finds one.
void Simulator::followNeighbour(Cell target, const std::array<Heading, 4>& scan) {
  if (board_[tail_].snake) {
    now_.vacated = tail_;
  } else {
    ++now_.length;
  }
  board_[tail_].snake = false;
  board_[target].snake = !settings_.scansBeforeHeadMoves;
  std::optional<Cell> found;
  for (const Heading heading : scan) {
    const Cell neighbour = moved(tail_, heading);
    if (!board_[neighbour].snake) continue;
    if (found) hadChoiceOfTail_ = true;
    found = found.value_or(neighbour);
  }
  tail_ = found.value_or(settings_.scansBeforeHeadMoves ? target : tail_);
  board_[target].snake = true;
}

void Simulator::end(EndKind kind, Cell cell) {
  Ending ending{.second = now_.second, .kind = kind, .cell = cell, .heading = now_.heading};
  if (kind == EndKind::Body) {
    const std::vector<Cell> cells = body();
    ending.segment =
        static_cast<int>(std::find(cells.begin(), cells.end(), cell) - cells.begin()) + 1;
    ending.isTail = cell == tail_;
  }
  now_.ending = ending;
}

// Head first. A program that scans for its tail keeps no queue: its body is whatever is marked.
std::vector<Cell> Simulator::body() const {
  std::vector<Cell> cells;
  for (auto cell = trail_.rbegin(); std::ssize(cells) < now_.length; ++cell) {
    Square& square = board_[*cell];
    if (settings_.tailScan && (!square.snake || square.listed)) continue;
    square.listed = true;
    cells.push_back(*cell);
  }
  for (const Cell cell : cells) board_[cell].listed = false;
  return cells;
}

Frame Simulator::frame() const {
  Frame frame{now_, strokesOf(body()), {}};
  for (const Cell apple : settings_.problem.apples) {
    if (board_[apple].apple) frame.apples.push_back(apple);
  }
  return frame;
}

Outcome Simulator::outcome() const {
  if (settings_.crashesOnReading) return {Outcome::Kind::Crash};
  const int seconds = now_.second + settings_.extraSeconds;
  if (now_.ending && now_.ending->kind != EndKind::Done) {
    return Outcome::of(seconds - (settings_.countsCrashSecond ? 0 : 1));
  }
  switch (settings_.stopAnswer) {
    case StopAnswer::Second: return Outcome::of(seconds);
    case StopAnswer::NextSecond: return Outcome::of(seconds + 1);
    case StopAnswer::Zero: return Outcome::of(0);
    case StopAnswer::MinusOne: return Outcome::of(-1);
    case StopAnswer::Nothing: break;
  }
  return {Outcome::Kind::Nothing};
}

Playthrough playThrough(const Problem& problem, Variant variant,
                        std::vector<Simulator>* checkpoints) {
  Simulator truth(problem, std::nullopt);
  Simulator mistaken(problem, variant);
  std::optional<int> departure;
  int spacing = 1 << 14;
  for (;; mistaken.tick()) {
    const int second = mistaken.now().second;
    if (checkpoints != nullptr && (second & (spacing - 1)) == 0) {
      keepCheckpoint(*checkpoints, spacing, mistaken);
    }
    if (!departure && !looksAlike(truth.now(), mistaken.now())) departure = second;
    if (mistaken.isOver()) break;
    if (!departure) truth.tick();
  }
  const int lastSecond = mistaken.now().second;
  if (!departure && truth.outcome() != mistaken.outcome()) departure = lastSecond;
  return {mistaken.outcome(), lastSecond, departure};
}

Outcome outcomeOf(const Problem& problem, std::optional<Variant> variant) {
  Simulator simulator(problem, variant);
  while (!simulator.isOver()) simulator.tick();
  return simulator.outcome();
}

}  // namespace snakescope
