#include "student.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "game/grid.hpp"
#include "pen.hpp"
#include "text/link.hpp"

namespace snakescope::test {
namespace {

using std::to_string;

constexpr int kApple = -1;

// Plays kListing. Cells are true ones here, and are put on the student's axes when written.
class Program {
 public:
  Program(const Student& student, const Problem& problem)
      : student_(student), problem_(problem), pen_(student.budget), board_(problem.size + 1) {}

  RunResult run() {
    RunResult result;
    try {
      setUp();
      while (pen_.test(8, goesOn()) && tick()) {
        if (slips(Slip::FailsAfterLastTurn) && time_ > lastOrderTime()) {
          return {.status = RunStatus::Crashed, .line = 22, .trace = pen_.text()};
        }
      }
      pen_.line(24);
      if (!slips(Slip::PrintsNothing)) {
        pen_.print(time_ - slips(Slip::PrintsOneLess));
        result.output = to_string(time_ - slips(Slip::PrintsOneLess));
      }
    } catch (Pen::Full) {
      result.status = RunStatus::TimeLimit;
    }
    result.trace = pen_.text();
    return result;
  }

 private:
  [[nodiscard]] bool slips(Slip slip) const { return student_.slip == slip; }
  [[nodiscard]] bool isClassic() const { return problem_.rules == RuleSet::Classic; }
  [[nodiscard]] Cell own(Cell cell) const { return student_.axes.toOwn(cell); }

  [[nodiscard]] int lastOrderTime() const {
    int time = problem_.turns.empty() ? 0 : problem_.turns.back().second;
    for (const Move move : problem_.moves) time += move.steps;
    return time;
  }

  [[nodiscard]] bool goesOn() const {
    return (isClassic() && !slips(Slip::EndsAtLastTurn)) || time_ < lastOrderTime();
  }

  void setUp() {
    pen_.line(1);
    pen_.set("n", problem_.size);
    pen_.line(2);
    writeBoard();
    for (Cell apple : problem_.apples) {
      pen_.test(3, true);
      pen_.set("r", apple.row);
      pen_.set("c", apple.col);
      pen_.line(4);
      if (slips(Slip::ApplesUnshifted)) apple = {apple.row + 1, apple.col + 1};
      if (slips(Slip::ApplesSwapped)) apple = {apple.col, apple.row};
      board_[apple] = kApple;
      writeBoard();
    }
    pen_.test(3, false);
    pen_.line(5);
    if (!isClassic()) heading_ = problem_.moves.at(0).heading;
    if (slips(Slip::StartsDownwards)) heading_ = Heading::Down;
    if (slips(Slip::StartsUpwards)) heading_ = Heading::Up;
    writeCell("y", "x", head_);
    pen_.set("d", static_cast<int>(heading_));
    pen_.set("t", 0);
    pen_.line(6);
    push(head_);
    pen_.line(7);
    if (!slips(Slip::StartUnmarked)) mark(head_);
  }

  bool tick() {
    while (slips(Slip::SpinsAfterLastTurn) && time_ == lastOrderTime()) {
      pen_.line(9);
      pen_.test(8, true);
    }
    pen_.line(9);
    pen_.set("t", ++time_);
    Cell next = moved(head_, heading_);
    if (slips(Slip::Diagonal)) next.row += next.col - head_.col;
    pen_.line(10);
    pen_.set("ny", own(next).row);
    pen_.line(11);
    pen_.set("nx", own(next).col);
    const int size = problem_.size + slips(Slip::BoardTooBig) - slips(Slip::BoardTooSmall);
    if (pen_.test(12, !isOnBoard(next, size))) return pen_.line(13), false;
    if (pen_.test(14, collides(next))) return pen_.line(15), false;

    const bool isMeal = board_[next] == kApple || (slips(Slip::AppleStays) && hasApple(next));
    if (pen_.test(16, !isMeal || slips(Slip::PopsAtMeals))) dropTail();
    pen_.line(19);
    push(next);
    pen_.line(20);
    if (isMeal && slips(Slip::MealUnmarked)) {
      board_[next] = 0;
      writeBoard();
    } else {
      mark(next);
    }
    pen_.line(21);
    if (!slips(Slip::HeadNotUpdated)) writeCell("y", "x", head_ = next);
    steer();
    return true;
  }

  [[nodiscard]] bool hasApple(Cell cell) const { return trace::contains(problem_.apples, cell); }

  [[nodiscard]] bool collides(Cell next) const {
    const bool isTailSafe = isClassic() ? slips(Slip::TailFirst) : !slips(Slip::TailLast);
    if (slips(Slip::NoBodyCheck) || (isTailSafe && next == body_.front())) return false;
    if (student_.marking == Marking::Value && !student_.collidesByBody) return board_[next] > 0;
    return std::find(body_.begin(), body_.end(), next) != body_.end();
  }

  void dropTail() {
    pen_.line(17);
    const Cell tail = slips(Slip::PopsNeck) ? body_.back() : body_.front();
    slips(Slip::PopsNeck) ? body_.pop_back() : body_.pop_front();
    writeCell("ty", "tx", tail);
    writeBody();
    pen_.line(18);
    if (!slips(Slip::MarkNeverCleared) && student_.marking != Marking::Times) board_[tail] = 0;
    writeBoard();
  }

  void steer() {
    const int due = time_ + slips(Slip::TurnsEarly) - slips(Slip::TurnsLate);
    std::optional<Heading> heading;
    for (const Turn turn : problem_.turns) {
      if (turn.second == due) heading = turned(heading_, turn.side);
    }
    int elapsed = 0;
    for (const Move move : problem_.moves) {
      if (std::exchange(elapsed, elapsed + move.steps) == due) heading = move.heading;
    }
    if (!pen_.test(22, heading && !slips(Slip::NeverTurns))) return;
    pen_.line(23);
    heading_ = slips(Slip::TurnsSwapped) ? reversed(*heading) : *heading;
    pen_.set("d", static_cast<int>(heading_));
  }

  void push(Cell cell) {
    body_.push_back(cell);
    trail_.push_back(cell);
    writeBody();
  }

  void mark(Cell cell) {
    const bool isTime = student_.marking == Marking::Times;
    const bool isHeading = student_.marking == Marking::Headings;
    board_[cell] = isTime ? time_ + 1 : isHeading ? static_cast<int>(heading_) + 1 : 2;
    writeBoard();
  }

  void writeCell(const char* first, const char* second, Cell cell) {
    pen_.set(first, own(cell).row);
    pen_.set(second, own(cell).col);
  }

  void writeBoard() {
    const auto width = std::size_t(problem_.size) + std::size_t(student_.axes.base);
    std::vector rows(width, std::vector<int>(width));
    std::vector<int> flat;
    for (std::size_t at = 0; at < width * width; ++at) {
      const Cell cell = student_.axes.toTrue({int(at / width), int(at % width)});
      const int value =
          slips(Slip::AppleStays) && time_ > 0 && hasApple(cell) ? kApple : board_[cell];
      const bool isHidden = value > 0 && student_.marking == Marking::None;
      flat.push_back(rows[at / width][at % width] = isHidden ? 0 : value);
    }
    pen_.set("board", student_.marking == Marking::Flat
                          ? listText(flat)
                          : listText(rows, [](const auto& row) { return listText(row); }));
  }

  void writeBody() {
    const auto row = [&](Cell cell) { return to_string(own(cell).row); };
    const auto col = [&](Cell cell) { return to_string(own(cell).col); };
    const auto both = [&](Cell cell) { return row(cell) + ',' + col(cell); };
    const auto pair = [&](Cell cell) { return '(' + both(cell) + ')'; };
    const auto fields = [&](Cell cell) { return "{r=" + row(cell) + ",c=" + col(cell); };
    const auto write = [&](const auto& cells, auto spell) {
      pen_.set("worm", listText(cells, spell));
    };
    const int pushed = static_cast<int>(trail_.size());
    const int popped = pushed - static_cast<int>(body_.size());
    std::vector<Cell> array(12, student_.axes.toTrue({0, 0}));
    std::string text;
    switch (student_.storage) {
      case Storage::TailFirst: return write(body_, pair);
      case Storage::HeadFirst: return write(std::vector(body_.rbegin(), body_.rend()), pair);
      case Storage::Set:
        for (const Cell cell : std::set(body_.begin(), body_.end())) text += ',' + pair(cell);
        return pen_.set("worm", '<' + text.erase(0, 1) + '>');
      case Storage::Strings: return write(body_, [&](Cell cell) { return '"' + both(cell) + '"'; });
      case Storage::Codes:
        return write(body_, [&](Cell cell) {
          return to_string(own(cell).row * problem_.size + own(cell).col);
        });
      case Storage::Structs: return write(body_, [&](Cell cell) { return fields(cell) + '}'; });
      case Storage::Field: return pen_.set("game", "{n=1,worm=" + listText(body_, pair) + '}');
      case Storage::MapByIndex:
        for (int at = popped; at < pushed; ++at) {
          text += ',' + to_string(at) + ':' + pair(trail_[std::size_t(at)]);
        }
        return pen_.set("worm", '{' + text.erase(0, 1) + '}');
      case Storage::Linked:
        for (const Cell cell : body_) text += fields(cell) + ",next=";
        return pen_.set("worm", text + "None" + std::string(body_.size(), '}'));
      case Storage::Interleaved: return write(body_, both);
      case Storage::ParallelQueues:
        pen_.set("ys", listText(body_, row));
        return pen_.set("xs", listText(body_, col));
      case Storage::ParallelArrays:
        array.resize(200, array[0]);
        std::copy(trail_.begin(), trail_.end(), array.begin());
        pen_.set("ys", listText(array, row));
        pen_.set("xs", listText(array, col));
        pen_.set("front", popped);
        return pen_.set("rear", pushed);
      case Storage::Ring:
        for (std::size_t at = 0; at < trail_.size(); ++at) array[at % array.size()] = trail_[at];
        pen_.set("front", popped % 12);
        pen_.set("rear", (pushed - 1) % 12);
        return write(array, pair);
      case Storage::Shifted:
        std::copy_n(trail_.rbegin(), std::min(pushed, 12), array.begin());
        pen_.set("length", pushed - popped);
        return write(array, pair);
      case Storage::WithoutHead:
        return write(std::vector(trail_.begin() + std::min(popped, pushed - 1), trail_.end() - 1),
                     pair);
      case Storage::History: return write(trail_, pair);
      case Storage::None: return pen_.set("length", pushed - popped);
    }
  }

  const Student& student_;
  const Problem& problem_;
  Pen pen_;
  Grid<int> board_;
  std::deque<Cell> body_;  // tail first
  std::vector<Cell> trail_;
  Cell head_ = kStartCell;
  Heading heading_ = kStartHeading;
  int time_ = 0;
};

}  // namespace

RunResult Student::run(const Problem& problem) const { return Program(*this, problem).run(); }

trace::Tracer Student::tracer(RuleSet rules) const {
  return calibrated(rules, kListing, [&](const Problem& game) { return run(game); });
}

trace::Inspection Student::inspect(const std::string& game) const {
  const Problem problem = problemOf(game);
  const RunResult traced = run(problem);
  return tracer(problem.rules).inspect(problem, traced, traced);
}

Problem problemOf(const std::string& game) { return decodeLink("v=1&" + game).problem.value(); }

}  // namespace snakescope::test
