#include "validate.hpp"

#include <algorithm>
#include <numeric>

#include "../game/grid.hpp"
#include "../game/rules.hpp"
#include "writer.hpp"

namespace snakescope {
namespace {

using Number = CaseSource::Number;
using Order = CaseSource::Order;

bool checkWithin(Number number, Range range, const char* term, Notebook& notes) {
  if (number.value < range.min) {
    return notes.fail(number.span, "read.too-small",
                      {Term{term}, range.min, notes.quote(number.span)});
  }
  if (number.value > range.max) {
    return notes.fail(number.span, "read.over-limit",
                      {Term{term}, range.max, notes.quote(number.span)});
  }
  return true;
}

void noteIfUnofficial(Number number, Range range, const char* term, Notebook& notes) {
  if (range.holds(number.value)) return;
  notes.add(Severity::Note, number.span, "read.unofficial",
            {Term{term}, number.value, range.min, range.max});
}

bool takeApples(const CaseSource& source, Problem& problem, Notebook& notes) {
  Grid<bool> seen(problem.size);
  problem.apples.reserve(source.apples.size());
  for (const auto& [cell, span] : source.apples) {
    if (!isOnBoard(cell, problem.size)) {
      const bool hasZero = cell.row == 0 || cell.col == 0;
      return notes.fail(span, hasZero ? "read.apple-zero" : "read.apple-off-board",
                        {notes.quote(span), problem.size});
    }
    if (seen[cell]) {
      notes.add(Severity::Warning, span, "read.apple-twice", {cell.row, cell.col});
      continue;
    }
    if (cell == kStartCell) notes.add(Severity::Warning, span, "read.apple-on-start");
    seen[cell] = true;
    problem.apples.push_back(cell);
  }
  return true;
}

char upperCase(char letter) {
  return letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

void warnIfRespelled(const Order& order, char meant, Notebook& notes) {
  if (order.letter == meant) return;
  notes.add(Severity::Warning, order.span, "read.letter-respelled",
            {std::string(1, order.letter), std::string(1, meant)});
}

bool takeTurns(const std::vector<Order>& orders, Problem& problem, Notebook& notes) {
  std::vector<std::size_t> byTime(orders.size());
  std::iota(byTime.begin(), byTime.end(), 0);
  const auto isEarlier = [&](std::size_t a, std::size_t b) {
    return orders[a].time != orders[b].time ? orders[a].time < orders[b].time : a < b;
  };
  if (const auto late = std::is_sorted_until(byTime.begin(), byTime.end(), isEarlier);
      late != byTime.end()) {
    notes.add(Severity::Warning, orders[*late].span, "read.turns-unsorted");
    std::make_heap(byTime.begin(), byTime.end(), isEarlier);  // far less code than std::sort
    std::sort_heap(byTime.begin(), byTime.end(), isEarlier);
  }

  const Order* previous = nullptr;
  problem.turns.reserve(orders.size());
  for (const std::size_t index : byTime) {
    const Order& order = orders[index];
    if (previous != nullptr && previous->time == order.time) {
      return notes.fail(order.span, "read.same-second", {notes.lineOf(previous->span), order.time});
    }
    const Side side = upperCase(order.letter) == 'L' ? Side::Left : Side::Right;
    warnIfRespelled(order, letterOf(side), notes);
    if (order.time == 0) notes.add(Severity::Warning, order.span, "read.turn-at-zero");
    problem.turns.push_back({order.time, side});
    previous = &order;
  }
  return true;
}

void takeMoves(const std::vector<Order>& orders, Problem& problem, Notebook& notes) {
  problem.moves.reserve(orders.size());
  for (const Order& order : orders) {
    const Heading heading = *std::find_if(kHeadings.begin(), kHeadings.end() - 1, [&](Heading h) {
      return letterOf(h) == upperCase(order.letter);
    });
    warnIfRespelled(order, letterOf(heading), notes);
    if (order.time == 0) notes.add(Severity::Warning, order.span, "read.move-of-zero");
    problem.moves.push_back({heading, order.time});
  }
}

bool takeOrders(const CaseSource& source, Problem& problem, Notebook& notes) {
  const Rules& rules = rulesOf(source.rules);
  const char* term = rules.steersByTurns ? "term.turn-second" : "term.move-steps";
  bool isTimeNoted = false;
  for (const Order& order : source.orders) {
    if (!checkWithin({order.time, order.span}, kProductBounds.time, term, notes)) return false;
    if (!isTimeNoted && order.time > rules.official.time.max) {
      noteIfUnofficial({order.time, order.span}, rules.official.time, term, notes);
      isTimeNoted = true;
    }
  }
  if (rules.steersByTurns) return takeTurns(source.orders, problem, notes);
  takeMoves(source.orders, problem, notes);
  return true;
}

}  // namespace

bool checkSize(Number size, Notebook& notes) {
  return checkWithin(size, kProductBounds.size, "term.size", notes);
}

bool checkAppleCount(Number count, Notebook& notes) {
  return checkWithin(count, kProductBounds.apples, "term.apple-count", notes);
}

bool checkOrderCount(Number count, Notebook& notes) {
  return checkWithin(count, kProductBounds.orders, "term.order-count", notes);
}

std::optional<Problem> validate(const CaseSource& source, Notebook& notes) {
  Problem problem{.rules = source.rules, .size = source.size.value};
  if (!takeApples(source, problem, notes) || !takeOrders(source, problem, notes)) {
    return std::nullopt;
  }
  const Bounds& official = rulesOf(source.rules).official;
  noteIfUnofficial(source.size, official.size, "term.size", notes);
  noteIfUnofficial(source.appleCount, official.apples, "term.apple-count", notes);
  if (source.orders.empty() && !official.orders.holds(0)) {
    notes.add(Severity::Note, source.orderCount.span, "read.no-turns");
  } else {
    noteIfUnofficial(source.orderCount, official.orders, "term.order-count", notes);
  }
  return problem;
}

}  // namespace snakescope
