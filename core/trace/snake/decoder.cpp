#include "decoder.hpp"

#include <algorithm>
#include <iterator>

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxNodes = 16;  // a trace nests no deeper
constexpr int kMaxCells = 20'000;
constexpr int kMaxCoordinate = 100'000'000;  // beyond it lies uninitialised memory
constexpr int kMaxRepeats = 3;               // a longer run of one cell is an array's unused rest

// `count` equal elements of an array in a row.
struct Stretch {
  std::optional<Cell> cell;
  int count = 1;
};

// Reads one state of one decoder.
class CellReader {
 public:
  CellReader(const Decoder& decoder, const TracedRun& run, int step)
      : decoder_(decoder), run_(run), step_(step), value_(valueOf(decoder.slot)) {}

  [[nodiscard]] Cells read() const {
    if (decoder_.isGrid()) return markedCells();
    const std::vector<Stretch> all = stretches();
    if (decoder_.window) return cellsInWindow(all);
    Cells cells;
    for (const auto& [cell, count] : all) {
      if (cell && count <= kMaxRepeats) cells.insert(cells.end(), std::size_t(count), *cell);
    }
    return cells;
  }

  [[nodiscard]] int width() const {
    return decoder_.width->constant + (decoder_.width->addsSize ? run_.size() : 0);
  }

 private:
  [[nodiscard]] Value valueOf(const Slot& slot) const { return slot.after(run_.recording, step_); }

  [[nodiscard]] std::optional<int> valueOf(const Bound& bound) const {
    const std::optional<int> number = bound.slot ? valueOf(*bound.slot).integer() : 0;
    return isSane(number) ? std::optional(*number + bound.offset) : std::nullopt;
  }

  static bool isSane(std::optional<int> number) {
    return number && *number > -kMaxCoordinate && *number < kMaxCoordinate;
  }

  [[nodiscard]] std::optional<Cell> cellOf(std::optional<int> a, std::optional<int> b) const {
    if (!isSane(a) || !isSane(b)) return std::nullopt;
    return decoder_.axes.toTrue({*a, *b});
  }

  [[nodiscard]] std::optional<Cell> cellOfCode(int code) const {
    if (!isSane(code)) return std::nullopt;
    const int fromBase = code - decoder_.axes.base;
    return cellOf(fromBase / width(), fromBase % width() + decoder_.axes.base);
  }

  [[nodiscard]] std::optional<Cell> cellOf(const std::vector<int>& numbers) const {
    if (decoder_.width) return numbers.size() == 1 ? cellOfCode(numbers[0]) : std::nullopt;
    const std::size_t first = decoder_.firstNumber;
    return numbers.size() > first + 1 ? cellOf(numbers[first], numbers[first + 1]) : std::nullopt;
  }

  [[nodiscard]] std::vector<Stretch> stretches() const {
    switch (decoder_.shape) {
      case Shape::Pair: return {{cellOf(value_.integer(), valueOf(*decoder_.partner).integer())}};
      case Shape::Single: return {{cellOf(value_.numbers())}};
      case Shape::Chain: return chain();
      case Shape::Parallel: return parallel();
      case Shape::Interleaved: return interleaved();
      default: break;
    }
    std::vector<Stretch> all;
    for (const Item& item : value_.items()) {
      const Value cell = decoder_.shape == Shape::Keys ? Value(item.key) : item.value;
      all.push_back({cellOf(cell.numbers()), item.count});
    }
    return all;
  }

  [[nodiscard]] std::vector<Stretch> chain() const {
    std::vector<Stretch> all;
    for (Value node = value_; node.isContainer() && all.size() < kMaxNodes;
         node = node.member(decoder_.link)) {
      std::vector<int> numbers;
      for (const Item& field : node.items()) {
        if (isLink(node, field.value)) continue;
        for (const int number : field.value.numbers()) numbers.push_back(number);
      }
      all.push_back({cellOf(numbers)});
    }
    return all;
  }

  [[nodiscard]] std::vector<Stretch> parallel() const {
    std::vector<Item> rows = value_.items();
    std::vector<Item> cols = valueOf(*decoder_.partner).items();
    std::vector<Stretch> all;
    for (auto row = rows.begin(), col = cols.begin(); row != rows.end() && col != cols.end();) {
      const int count = std::min(row->count, col->count);
      all.push_back({cellOf(row->value.integer(), col->value.integer()), count});
      if ((row->count -= count) == 0) ++row;
      if ((col->count -= count) == 0) ++col;
    }
    return all;
  }

  [[nodiscard]] std::vector<Stretch> interleaved() const {
    std::vector<std::optional<int>> numbers;
    for (const Item& item : value_.items()) {
      if (item.count > 2 * kMaxRepeats) return {};
      numbers.insert(numbers.end(), std::size_t(item.count), item.value.integer());
    }
    std::vector<Stretch> all;
    for (std::size_t at = 1; at < numbers.size(); at += 2) {
      all.push_back({cellOf(numbers[at - 1], numbers[at])});
    }
    return all;
  }

  [[nodiscard]] Cells cellsInWindow(const std::vector<Stretch>& all) const {
    const Window& window = *decoder_.window;
    std::vector<int> ends;
    int capacity = 0;
    for (const Stretch& stretch : all) {
      if (isSane(capacity)) ends.push_back(capacity += stretch.count);
    }
    const std::optional<int> head = valueOf(window.head);
    const std::optional<int> tail = valueOf(window.tail);
    if (!head || !tail || capacity == 0) return {};
    const auto wrap = [&](int index) { return (index % capacity + capacity) % capacity; };
    const int length = window.isTailLength ? *tail : wrap((*tail - *head) * window.towardsTail) + 1;
    // Where the indexes have crossed, the queue is empty and not the whole array.
    if (!window.isTailLength && length == capacity && window.head.slot) return {};
    Cells cells;
    // A wrong guess at the indexes often spans the whole of a large array, and no snake does.
    const int longest = std::min({length, capacity, (run_.size() + 2) * (run_.size() + 2)});
    for (int segment = 0; segment < longest; ++segment) {
      const int index = wrap(*head + segment * window.towardsTail);
      const auto at = std::upper_bound(ends.begin(), ends.end(), index) - ends.begin();
      if (const std::optional<Cell> cell = all[std::size_t(at)].cell) cells.push_back(*cell);
    }
    return cells;
  }

  [[nodiscard]] bool counts(Value value) const {
    const std::vector<std::string>& values = decoder_.gridValues;
    return (std::find(values.begin(), values.end(), value.text()) != values.end()) !=
           decoder_.isNegated;
  }

  // Calls `visit(index, value)` for each element below `limit` that passes `isWanted`.
  template <typename Wanted, typename Visit>
  static void forElements(Value array, int limit, Wanted isWanted, Visit visit) {
    int index = 0;
    for (const Item& item : array.items()) {
      const int end = std::min(index + item.count, limit);
      if (index < end && isWanted(item.value)) {
        for (; index < end; ++index) visit(index, item.value);
      }
      index = end;
    }
  }

  [[nodiscard]] Cells markedCells() const {
    Cells cells;
    std::vector<int> stamps;
    const auto isMark = [&](Value value) { return cells.size() < kMaxCells && counts(value); };
    const auto add = [&](std::optional<Cell> cell, Value value) {
      if (!cell || !isOnBoard(*cell, run_.size()) || cells.size() == kMaxCells) return;
      cells.push_back(*cell);
      stamps.push_back(isSane(value.integer()) ? *value.integer() : 0);
    };
    const int limit = run_.size() + 1;
    if (decoder_.shape == Shape::FlatGrid) {
      forElements(value_, limit * (width() + 1), isMark,
                  [&](int code, Value value) { add(cellOfCode(code), value); });
    } else {
      const auto isRow = [](Value row) { return row.isContainer(); };
      forElements(value_, limit, isRow, [&](int a, Value row) {
        forElements(row, limit, isMark, [&](int b, Value value) { add(cellOf(a, b), value); });
      });
    }
    return decoder_.window && !cells.empty() ? recent(cells, stamps) : cells;
  }

  [[nodiscard]] Cells recent(const Cells& cells, const std::vector<int>& stamps) const {
    const std::optional<int> tail = valueOf(decoder_.window->tail);
    if (!tail) return {};
    const int latest = *std::max_element(stamps.begin(), stamps.end());
    const int oldest = decoder_.window->isTailLength ? latest - *tail + 1 : *tail;
    Cells kept;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (stamps[at] >= oldest) kept.push_back(cells[at]);
    }
    return kept;
  }

  const Decoder& decoder_;
  const TracedRun& run_;
  int step_;
  Value value_;
};

}  // namespace

void Decoder::orderAsIn(const Outline& outline) {
  if (!partner || isTuple()) return;
  const Pairing now = outline.pairingOf(slot.word(), partner->word());
  const Pairing reversed = outline.pairingOf(partner->word(), slot.word());
  if (reversed < now || (reversed == now && !axes.isSwapped)) return;
  std::swap(slot, *partner);
  axes.isSwapped = !axes.isSwapped;
}

std::string Decoder::name() const {
  if (!partner) return slot.name();
  if (slot.path.empty() || slot.path.back() != "0" || partner->path.back() != "1") {
    return slot.name() + ", " + partner->name();
  }
  Slot whole = slot;
  whole.path.pop_back();
  return whole.name();
}

std::string Decoder::spell(Cell cell) const {
  const Cell own = axes.toOwn(cell);
  return '(' + std::to_string(own.row) + ',' + std::to_string(own.col) + ')';
}

Cells Decoder::cellsAfter(const TracedRun& run, int step) const {
  Cells cells = CellReader(*this, run, step).read();
  if (part == Part::All || cells.empty()) return cells;
  return {part == Part::First ? cells.front() : cells.back()};
}

std::optional<Cell> Decoder::cellAfter(const TracedRun& run, int step) const {
  const Cells cells = cellsAfter(run, step);
  return cells.empty() ? std::nullopt : std::optional(cells.front());
}

std::vector<int> Decoder::changesIn(const TracedRun& run, int from, int to) const {
  std::vector<int> steps = slot.changesIn(run.recording, from, to);
  const auto add = [&](const std::optional<Slot>& other) {
    if (!other) return;
    const std::vector<int> more = other->changesIn(run.recording, from, to);
    std::vector<int> both;
    std::set_union(steps.begin(), steps.end(), more.begin(), more.end(), std::back_inserter(both));
    steps = std::move(both);
  };
  add(partner);
  if (window) {
    add(window->head.slot);
    add(window->tail.slot);
  }
  return steps;
}

Value Decoder::valueAt(const TracedRun& run, int step, Cell cell) const {
  const Value grid = slot.after(run.recording, step);
  const Cell own = axes.toOwn(cell);
  if (shape == Shape::Grid) {
    return grid.member(std::to_string(own.row)).member(std::to_string(own.col));
  }
  if (!isOnBoard(cell, run.size())) return {};
  return grid.member(std::to_string(own.row * CellReader(*this, run, step).width() + own.col));
}

}  // namespace snakescope::trace
