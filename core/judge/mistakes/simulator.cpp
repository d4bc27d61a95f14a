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

Simulator::Simulator(const Problem& problem, std::optional<Flaw> flaw)
    : quirks_(quirksOf(problem, flaw)), board_(problem.size + 1), trail_{kStartCell} {
  for (const Cell apple : quirks_.problem.apples) board_[apple].apple = true;
  board_[kStartCell].snake = quirks_.marksStart;
  now_.head = kStartCell;
  if (quirks_.crashesOnReading || quirks_.lastSecond == 0) end(EndKind::Done, kStartCell);
  fireTurn();
}

void Simulator::tick() {
  ++now_.second;
  now_.ate = false;
  now_.entered = now_.vacated = std::nullopt;
  now_.turnedFrom = std::nullopt;
  if (!quirks_.problem.moves.empty()) takeMove();

  const Cell target = moved(now_.head, now_.heading);
  if (!isOnBoard(target, quirks_.problem.size)) return end(EndKind::Wall, target);
  if (isBlocked(target)) return end(EndKind::Body, target);
  enter(target);
  if (now_.second == quirks_.lastSecond) return end(EndKind::Done, target);
  fireTurn();
}

void Simulator::fireTurn() {
  const std::vector<Turn>& turns = quirks_.problem.turns;
  if (nextOrder_ < turns.size() && turns[nextOrder_].second == now_.second) {
    face(turned(now_.heading, turns[nextOrder_++].side));
  }
}

void Simulator::takeMove() {
  while (stepsLeft_ == 0) {
    const Move move = quirks_.problem.moves[nextOrder_++];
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
  if (!square.snake || !quirks_.checksBody) return false;
  return square.apple ? !quirks_.isAppleSafe : !(quirks_.isTailSafe && target == tail_);
}

void Simulator::enter(Cell target) {
  if (std::ssize(trail_) > 2 * now_.length + 256) {
    trail_ = body();
    std::reverse(trail_.begin(), trail_.end());
  }
  trail_.push_back(target);
  now_.entered = now_.head = target;
  now_.ate = board_[target].apple;
  if (now_.ate) {
    board_[target].apple = quirks_.keepsApples;
    board_[target].snake = true;
    ++now_.length;
  } else if (quirks_.tailScan) {
    followNeighbour(target, *quirks_.tailScan);
  } else {
    followQueue(target);
  }
}

void Simulator::followQueue(Cell target) {
  board_[tail_].snake = false;
  board_[target].snake = !(quirks_.clearsTailLast && target == tail_);
  now_.vacated = tail_;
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
  board_[target].snake = !quirks_.scansBeforeHeadMoves;
  std::optional<Cell> found;
  for (const Heading heading : scan) {
    const Cell neighbour = moved(tail_, heading);
    if (!board_[neighbour].snake) continue;
    if (found) hadChoiceOfTail_ = true;
    found = found.value_or(neighbour);
  }
  tail_ = found.value_or(quirks_.scansBeforeHeadMoves ? target : tail_);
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
    if (quirks_.tailScan && (!square.snake || square.listed)) continue;
    square.listed = true;
    cells.push_back(*cell);
  }
  for (const Cell cell : cells) board_[cell].listed = false;
  return cells;
}

Frame Simulator::frame() const {
  Frame frame{now_, strokesOf(body()), {}};
  for (const Cell apple : quirks_.problem.apples) {
    if (board_[apple].apple) frame.apples.push_back(apple);
  }
  return frame;
}

Reply Simulator::reply() const {
  if (quirks_.crashesOnReading) return {Reply::Kind::Crash};
  if (now_.ending && now_.ending->kind != EndKind::Done) {
    return Reply::of(now_.second - (quirks_.countsCrashSecond ? 0 : 1));
  }
  switch (quirks_.parting) {
    case Parting::Second: return Reply::of(now_.second);
    case Parting::NextSecond: return Reply::of(now_.second + 1);
    case Parting::Zero: return Reply::of(0);
    case Parting::MinusOne: return Reply::of(-1);
    case Parting::Nothing: break;
  }
  return {Reply::Kind::Nothing};
}

Playthrough playThrough(const Problem& problem, Flaw flaw, std::vector<Simulator>* checkpoints) {
  Simulator truth(problem, std::nullopt);
  Simulator flawed(problem, flaw);
  std::optional<int> departure;
  int spacing = 1 << 14;
  for (;; flawed.tick()) {
    const int second = flawed.now().second;
    if (checkpoints != nullptr && (second & (spacing - 1)) == 0) {
      keepCheckpoint(*checkpoints, spacing, flawed);
    }
    if (!departure && !looksAlike(truth.now(), flawed.now())) departure = second;
    if (flawed.isOver()) break;
    if (!departure) truth.tick();
  }
  const int lastSecond = flawed.now().second;
  if (!departure && truth.reply() != flawed.reply()) departure = lastSecond;
  return {flawed.reply(), lastSecond, departure};
}

Reply replyOf(const Problem& problem, std::optional<Flaw> flaw) {
  Simulator simulator(problem, flaw);
  while (!simulator.isOver()) simulator.tick();
  return simulator.reply();
}

}  // namespace snakescope
