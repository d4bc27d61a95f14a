#include "wrong_body.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "branches.hpp"

namespace snakescope::trace {
namespace {

class BodyExplainer {
 public:
  BodyExplainer(const Replay& replay, const Habits& habits, Role role, int second, State state)
      : replay_(replay),
        habits_(habits),
        role_(role),
        reading_(*replay.anatomy.readings[role]),
        second_(second),
        truth_(replay.take.truth.momentAt(second)),
        state_(std::move(state)),
        steps_(replay.stepsTowards(role, second)),
        edits_(replay.editsIn(role, steps_)) {}

  // A wrong change comes before a change that was left out, since it is usually the reason for it.
  Finding explain() {
    if (const auto removal = lastEdit(&Edit::removed, state_.missing)) {
      wronglyRemoved(removal->first, removal->second);
    } else if (const auto addition = lastEdit(&Edit::added, state_.extra)) {
      wronglyAdded(addition->first, addition->second);
    } else if (second_ == 0) {
      startLeftOut();
    } else if (!state_.missing.empty()) {
      notAdded(state_.missing.front());
    } else {
      notRemoved(state_.extra.front());
    }
    return std::move(finding_);
  }

 private:
  [[nodiscard]] std::optional<std::pair<int, Cell>> lastEdit(Cells Edit::*change,
                                                             const Cells& among) const {
    std::optional<std::pair<int, Cell>> last;
    for (const Edit& edit : edits_) {
      for (const Cell cell : edit.*change) {
        if (contains(among, cell)) last = {edit.step, cell};
      }
    }
    return last;
  }

  // The first sentence. All of them take the second, the line, the cell and the variable.
  void state(const std::string& what, int step, Cell cell) {
    finding_.step = step;
    finding_.sentences = {{"trace." + std::string(nameOf(role_)) + '.' + what,
                           {second_, replay_.lineOf(step), reading_.spell(cell), reading_.name()}}};
  }

  void add(Message sentence) { finding_.sentences.push_back(std::move(sentence)); }

  void wronglyRemoved(int step, Cell cell) {
    state(second_ == 0 ? "removed-early" : "removed", step, cell);
    if (second_ == 0) return add({"trace.cell.start", {}});
    if (cell == truth_.head) return add({"trace.cell.head", {}});
    if (truth_.ate) return missedMeal(step);
    const bool isNeck = cell == replay_.take.truth.pathAt(second_ - 1);
    add({isNeck ? "trace.cell.neck" : "trace.cell.body",
         {reading_.spell(truth_.vacated.value_or(cell))}});
  }

  // If the line is the one that drops the tail in any second, the fault is in what led to it.
  void missedMeal(int step) {
    if (blameMisplacedApple(truth_.head)) return;
    const std::string apple = reading_.spell(truth_.head);
    const Second& now = replay_.timeline[second_];
    const std::optional<int> test =
        controllingTest(replay_, step, std::max(now.aim, now.begin) + 1);
    if (!test || !mayTestApple(replay_.lineOf(*test)) ||
        !habits_.removers[role_].contains(replay_.lineOf(step)))
      return add({"trace.cell.meal", {apple}});
    finding_.step = test;
    add({"trace.apple.unseen", {replay_.lineOf(*test), apple}});
  }

  [[nodiscard]] bool mayTestApple(int line) const {
    const auto& walls = habits_.wallTests;
    const std::optional<Reading>& apples = replay_.anatomy.apples;
    return (apples && replay_.listing.mentions(line, apples->slot.word())) ||
           std::none_of(walls.begin(), walls.end(),
                        [&](const auto& wall) { return wall.second.contains(line); });
  }

  void wronglyAdded(int step, Cell cell) {
    state(second_ == 0 ? "added-early" : "added", step, cell);
    if (std::count(state_.cells.begin(), state_.cells.end(), cell) > 1) {
      return add({"trace.cell.twice", {}});
    }
    add({"trace.cell.elsewhere", {reading_.spell(truth_.head)}});
  }

  // No line is to blame, so this points at where the program sets up the rest of its snake.
  void startLeftOut() {
    std::optional<int> step;
    for (const Role role : {Role::Body, Role::Head, role_}) {
      const std::optional<Reading>& reading = replay_.anatomy.readings[role];
      if (step || !reading) continue;
      const std::vector<int> changes =
          reading->changesIn(replay_.take, 0, replay_.timeline.endOf(0));
      if (changes.empty()) continue;
      if (role == role_ || reading->cellAfter(replay_.take, changes.back()) == kStartCell) {
        step = role == Role::Marks ? changes.front() : changes.back();
      }
    }
    state("no-start", step.value_or(replay_.timeline.endOf(0)), kStartCell);
  }

  void notAdded(Cell cell) {
    const Message reason = whyUnchanged(cell, habits_.adders[role_], &Edit::added);
    state("not-added", *finding_.step, cell);
    add(reason);
  }

  void notRemoved(Cell cell) {
    const Message reason = whyUnchanged(cell, habits_.removers[role_], &Edit::removed);
    state("not-removed", *finding_.step, cell);
    if (!blameEatenApple() && !blameStrayApple()) add(reason);
  }

  // Sets the finding's step. `usual` has the lines that make such a change in other seconds.
  Message whyUnchanged(Cell cell, const Lines& usual, Cells Edit::*change) {
    const auto blame = [&](int step, const char* code, Argument detail) {
      finding_.step = step;
      return Message{code, {replay_.lineOf(step), std::move(detail)}};
    };
    if (const std::optional<int> step = writeTo(cell)) {
      return blame(*step, "trace.line.writes",
                   std::string(reading_.valueAt(replay_.take, *step, cell).text()));
    }
    if (const std::optional<int> step = idleLine(usual)) {
      return blame(*step, "trace.line.idle", reading_.name());
    }
    if (const std::optional<Skip> skip =
            skippingTest(replay_, steps_, usual.empty() ? unrunLines() : usual)) {
      return blame(skip->step, "trace.line.skips", skip->line);
    }
    const Role other = role_ == Role::Body ? Role::Marks : Role::Body;
    if (replay_.anatomy.readings[other]) {
      for (const Edit& edit : replay_.editsIn(other, steps_)) {
        if (!contains(edit.*change, cell)) continue;
        return blame(edit.step, "trace.line.only", replay_.anatomy.readings[other]->name());
      }
    }
    const Second& now = replay_.timeline[second_];
    const int step = edits_.empty() ? std::max(now.aim, now.begin) : edits_.back().step;
    return blame(step, "trace.line.none", 0);
  }

  // A line that gave this cell of the grid a new value, though not the one that was needed.
  [[nodiscard]] std::optional<int> writeTo(Cell cell) const {
    if (!reading_.isGrid()) return std::nullopt;
    const auto textAfter = [&](int step) {
      return reading_.valueAt(replay_.take, step, cell).text();
    };
    const bool isMeal = truth_.ate && cell == truth_.head;  // then the write only removes the apple
    for (auto edit = edits_.rbegin(); edit != edits_.rend() && !isMeal; ++edit) {
      if (textAfter(edit->step) != textAfter(edit->step - 1)) return edit->step;
    }
    return std::nullopt;
  }

  // A line that ran and changed nothing, though it usually does or begins with the variable.
  [[nodiscard]] std::optional<int> idleLine(const Lines& usual) const {
    Lines effective;
    for (const Edit& edit : edits_) effective.insert(replay_.lineOf(edit.step));
    for (int step = steps_.to; step >= steps_.from; --step) {
      const int line = replay_.lineOf(step);
      if (replay_.take.recording[step].isTest || effective.contains(line)) continue;
      if (usual.contains(line) || replay_.listing.startsWith(line, reading_.slot.word()))
        return step;
    }
    return std::nullopt;
  }

  // Where no run ever made the change: the game's lines that begin with the variable and did not
  // run.
  [[nodiscard]] Lines unrunLines() const {
    Lines lines;
    int last = 0;
    for (int step = steps_.from; step <= steps_.to; ++step)
      last = std::max(last, replay_.lineOf(step));
    for (int line = 1; line <= replay_.listing.endOfBlock(last); ++line) {
      const bool isOtherWork =
          habits_.adders[role_].contains(line) || habits_.removers[role_].contains(line);
      if (!isOtherWork && replay_.listing.startsWith(line, reading_.slot.word())) {
        lines.insert(line);
      }
    }
    return lines;
  }

  // The program grew where it has eaten before, and its apples still show that one.
  bool blameEatenApple() {
    const std::optional<Reading>& apples = replay_.anatomy.apples;
    const Run& truth = replay_.take.truth;
    const Cells& all = truth.problem().apples;
    const auto index = std::size_t(std::find(all.begin(), all.end(), truth_.head) - all.begin());
    if (!apples || index == all.size()) return false;
    if (!contains(apples->cellsAfter(replay_.take, steps_.from - 1), truth_.head)) return false;
    finding_.blamesApples = true;
    add({"trace.apple.stays",
         {replay_.lineOf(*finding_.step), apples->name(), apples->spell(truth_.head),
          truth.appleSeconds()[index]}});
    return true;
  }

  // The program grew where the head's own numbers equal those under which it keeps some apple.
  bool blameStrayApple() {
    if (!replay_.anatomy.apples) return false;
    const Cell apple =
        replay_.anatomy.apples->axes.toTrue(replay_.axesOfAppleLookup().toOwn(truth_.head));
    return contains(replay_.take.truth.problem().apples, apple) && blameMisplacedApple(apple);
  }

  // Apples may rightly lie on other axes than the snake, if the program converts when it looks.
  // One that does so grows at its meals.
  bool blameMisplacedApple(Cell apple) {
    const std::optional<Reading>& apples = replay_.anatomy.apples;
    if (!apples || 3 * habits_.missedMeals < habits_.meals) return false;
    bool isLookedUp = false;  // a list may be only the input as it was read
    for (int step = steps_.from; step <= steps_.to; ++step) {
      isLookedUp |= replay_.listing.mentions(replay_.lineOf(step), apples->slot.word());
    }
    if (!isLookedUp && !apples->isGrid()) return false;
    const Reading onSnakeAxes{.axes = replay_.axesOfAppleLookup()};
    if (apples->spell(apple) == onSnakeAxes.spell(apple)) return false;
    std::vector<int> changes = apples->changesIn(replay_.take, 0, replay_.timeline.endOf(0));
    const auto placed = std::partition_point(changes.begin(), changes.end(), [&](int step) {
      return !contains(apples->cellsAfter(replay_.take, step), apple);
    });
    if (placed == changes.end()) return false;
    finding_.step = *placed;
    finding_.blamesApples = true;
    add({"trace.apple.misplaced",
         {replay_.lineOf(*placed), apples->name(), apples->spell(apple),
          onSnakeAxes.spell(apple)}});
    return true;
  }

  const Replay& replay_;
  const Habits& habits_;
  Role role_;
  const Reading& reading_;
  int second_;
  Moment truth_;
  State state_;
  Steps steps_;
  std::vector<Edit> edits_;
  Finding finding_{.kind = FindingKind::State, .second = second_, .role = role_};
};

}  // namespace

Finding explainBody(const Replay& replay, const Habits& habits, Role role, int second,
                    State state) {
  return BodyExplainer(replay, habits, role, second, std::move(state)).explain();
}

}  // namespace snakescope::trace
