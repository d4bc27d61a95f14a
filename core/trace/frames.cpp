#include "frames.hpp"

#include <algorithm>
#include <utility>

#include "../compare/cells.hpp"
#include "../compare/compare.hpp"
#include "../text/narration.hpp"

namespace snakescope::trace {
namespace {

constexpr int kSecondsPastEnd = 500;
constexpr int kMaxOrderedSeconds = 400;

// Head first. A set or a grid has no order, and a wrong deque a wrong one, so cells are put in the
// order in which the head left them.
std::vector<Stroke> snakeThrough(Cells cells, const Timeline& timeline, int second, Cell head) {
  cells = distinct(std::move(cells));
  std::vector<bool> isPlaced(cells.size());
  Cells ordered{head};
  std::size_t placed = 0;
  const auto place = [&](Cell cell) {
    const auto at = std::size_t(std::lower_bound(cells.begin(), cells.end(), cell) - cells.begin());
    if (at == cells.size() || cells[at] != cell || isPlaced[at]) return;
    isPlaced[at] = true;
    ++placed;
    if (cell != head) ordered.push_back(cell);
  };
  place(head);
  const int earliest = std::max(second - kMaxOrderedSeconds, 0);
  for (int past = second; past >= earliest && placed < cells.size(); --past)
    place(timeline[past].head);
  for (const Cell cell : cells) place(cell);
  return strokesThrough(ordered);
}

std::optional<Role> drawnRole(const Model& model) {
  if (model.decoders[Role::Body]) return Role::Body;
  return model.decoders[Role::Marks] ? std::optional(Role::Marks) : std::nullopt;
}

// A program may go round once more on its way out, checking the same crash again.
int lastPlayedSecond(const Replay& replay) {
  const Timeline& timeline = replay.timeline;
  const int end = replay.truth.answer();
  const bool lingers = replay.run.isRight() && timeline.lastSecond() > end &&
                       timeline[timeline.lastSecond()].head == timeline[end].head;
  return lingers ? end : timeline.lastSecond();
}

class FrameBuilder {
 public:
  FrameBuilder(const Replay& replay, const Finding& finding)
      : replay_(replay), finding_(finding), timeline_(replay.timeline), truth_(replay.truth) {}

  std::vector<ProgramFrame> build() {
    std::vector<ProgramFrame> frames;
    ProgramFrame frame;
    frame.apples = truth_.problem().apples;
    for (int second = 0; second <= lastFrameOf(replay_); ++second) {
      const std::optional<Ending> ending = endingAt(second, frame);
      frame.second = second;
      frame.ending = ending;
      frame.ate = false;
      frame.entered = frame.vacated = std::nullopt;
      frame.turnedFrom = std::nullopt;
      wrongCells_.clear();
      if (!ending || truth_.problem().rules == RuleSet::CodeTree) turn(frame);
      if (!ending || ending->kind == EndKind::Done) play(frame);
      frame.sentence = isStop(frame) ? Message{"trace.frame.stopped", {second}} : narrate(frame);
      frame.differing = differingIn(frame);
      frames.push_back(frame);
    }
    return frames;
  }

 private:
  [[nodiscard]] bool isStop(const Frame& frame) const {
    return frame.ending && frame.ending->kind == EndKind::Done && frame.ending != truth_.ending();
  }

  [[nodiscard]] std::optional<Ending> endingAt(int second, const ProgramFrame& before) const {
    if (second != lastPlayedSecond(replay_) || replay_.run.recording.isCut()) return std::nullopt;
    const std::optional<Cell> intended = second > 0 ? replay_.intendedCell(second) : std::nullopt;
    const bool isOnPath =
        second <= truth_.answer() && before.head == truth_.pathAt(std::max(second - 1, 0));
    const Cell cell =
        intended.value_or(isOnPath ? truth_.pathAt(second) : moved(before.head, before.heading));
    const bool hasFinished = replay_.run.hasFinished();
    if (hasFinished && second == truth_.answer() && cell == truth_.ending().cell)
      return truth_.ending();

    Ending ending{second, EndKind::Done, timeline_[second].head,
                  headingBetween(before.head, cell).value_or(before.heading)};
    if (second == 0 || !hasFinished ||
        (timeline_.exitsByHeader() && timeline_[second].aim != kNoStep &&
         finding_.kind == FindingKind::StoppedEarly)) {
      return ending;
    }
    const Cells body = cellsAlong(before.body);
    const auto hit = std::find(body.begin(), body.end(), cell);
    const bool hitsMark = before.marks && contains(*before.marks, cell);
    if (!isOnBoard(cell, replay_.run.size())) {
      ending.kind = EndKind::Wall;
    } else if (hit != body.end()) {
      ending.kind = EndKind::Body;
      ending.segment = static_cast<int>(hit - body.begin()) + 1;
      ending.isTail = hit + 1 == body.end();
    } else if (!hitsMark) {
      return ending;
    }
    ending.cell = cell;
    return ending;
  }

  // What a role holds, less any way of working that is known to be harmless.
  Cells cellsOf(Role role, int second, bool isDrawn) {
    State state = replay_.stateAt(role, second);
    if (state.isRight()) return isDrawn ? trueBodyAt(truth_, second) : state.cells;
    if (finding_.role == role && second < truth_.answer()) {
      wrongCells_ = state.missing;
      wrongCells_.insert(wrongCells_.end(), state.extra.begin(), state.extra.end());
    }
    return state.cells;
  }

  void play(ProgramFrame& frame) {
    const int second = frame.second;
    const Cells before = cellsAlong(frame.body);
    // A program that stops at a free cell has aimed at it, but not gone there.
    const bool hasStopped = frame.ending && isStop(frame) && !timeline_.exitsByHeader();
    if (hasStopped && second > 0) return;
    frame.head = timeline_[second].head;

    const std::optional<Role> drawn = drawnRole(replay_.model);
    frame.body = snakeThrough(drawn ? cellsOf(*drawn, second, true) : Cells{}, timeline_, second,
                              frame.head);
    if (replay_.model.decoders[Role::Marks]) frame.marks = cellsOf(Role::Marks, second, false);
    const Cells body = cellsAlong(frame.body);
    frame.length = static_cast<int>(body.size());
    if (second > 0) {
      frame.entered = frame.head;
      if (!contains(body, before.back()) || before.back() == frame.head)
        frame.vacated = before.back();
      frame.ate = std::erase(frame.apples, frame.head) > 0 && (!drawn || !frame.vacated);
    }
    if (finding_.blamesApples) frame.apples = ownApples(second);
  }

  // In classic rules a frame faces where the next second goes; in CodeTree, where this one went.
  void turn(Frame& frame) const {
    const int facing = frame.second + (truth_.problem().rules == RuleSet::Classic ? 1 : 0);
    if (facing < 1 || facing > timeline_.lastSecond()) return;
    const Cell from = timeline_[facing - 1].head;
    const std::optional<Cell> to = replay_.intendedCell(facing);
    const Heading heading = (to ? headingBetween(from, *to) : std::nullopt).value_or(frame.heading);
    if (heading != frame.heading && frame.second > 0) frame.turnedFrom = frame.heading;
    frame.heading = heading;
  }

  // Where the snake would find them, which is not where they belong if their axes differ.
  [[nodiscard]] Cells ownApples(int second) const {
    Decoder apples = *replay_.model.apples;
    apples.axes = replay_.axesOfAppleLookup();
    Cells cells = apples.cellsAfter(replay_.run, timeline_.endOf(second));
    std::erase_if(cells, [&](Cell cell) { return !isOnBoard(cell, replay_.run.size()); });
    return cells;
  }

  [[nodiscard]] Cells differingIn(const Frame& frame) const {
    if (!finding_.second || (frame.second < *finding_.second && !finding_.blamesApples)) return {};
    Frame truth = truth_.frameAt(frame.second);
    if (!drawnRole(replay_.model)) truth.body = {{truth.head}};
    Cells cells = differingCells(truth, frame);
    cells.insert(cells.end(), wrongCells_.begin(), wrongCells_.end());
    return distinct(std::move(cells));
  }

  const Replay& replay_;
  const Finding& finding_;
  const Timeline& timeline_;
  const Run& truth_;
  Cells wrongCells_;  // of the finding's role, in the second being built
};

ProgramFrame midSecond(const Replay& replay, const Finding& finding,
                       const std::vector<ProgramFrame>& frames, int step) {
  const Timeline& timeline = replay.timeline;
  const int second = timeline.secondOf(step);
  const ProgramFrame& whole = frames[std::size_t(second)];
  const ProgramFrame& before = frames[std::size_t(std::max(second - 1, 0))];
  ProgramFrame frame = before;
  frame.second = second;
  frame.ate = false;
  frame.entered = frame.vacated = std::nullopt;
  frame.sentence = whole.sentence;
  if (second > 0 && finding.step && step >= *finding.step) frame.differing = whole.differing;
  if (second == 0) return frame;

  const auto cellsOf = [&](Role role) {
    return replay.model.decoders[role]->cellsAfter(replay.run, step);
  };
  if (replay.model.decoders[Role::Marks]) frame.marks = cellsOf(Role::Marks);
  const std::optional<Role> drawn = drawnRole(replay.model);
  const Cells cells = drawn ? cellsOf(*drawn) : Cells{};
  // The head is drawn in its new cell once the body has it there, not when it is only aimed at.
  const Second& now = timeline[second];
  const bool isExact = drawn && replay.model.decoders[*drawn]->fit != Fit::OmitsHead;
  const bool isKnown = contains(cellsAlong(before.body), now.head);
  const bool hasMoved = now.aim != kNoStep && step >= now.aim &&
                        (!isExact || (contains(cells, now.head) &&
                                      (!isKnown || !whole.ending || !replay.run.hasFinished())));
  if (hasMoved) {
    frame.head = now.head;
    frame.heading = headingBetween(before.head, now.head).value_or(frame.heading);
    std::erase(frame.apples, now.head);
  }
  frame.body = snakeThrough(cells, timeline, second - 1, frame.head);
  frame.length = static_cast<int>(cellsAlong(frame.body).size());
  return frame;
}

}  // namespace

int lastFrameOf(const Replay& replay) {
  return std::min(lastPlayedSecond(replay), replay.truth.answer() + kSecondsPastEnd);
}

std::vector<ProgramFrame> framesOf(const Replay& replay, const Finding& finding) {
  std::vector<ProgramFrame> frames = FrameBuilder(replay, finding).build();
  // A program that fails or is stopped leaves its last second half played.
  const int last = lastFrameOf(replay);
  if (!replay.run.hasFinished() && last > 0 && last == replay.timeline.lastSecond()) {
    frames.back() = midSecond(replay, finding, frames, replay.steps.lastStep());
    frames.back().sentence = {replay.steps.isCut() ? "trace.frame.cut" : "trace.frame.failed",
                              {last}};
  }
  return frames;
}

ProgramFrame frameAfter(const Replay& replay, const Finding& finding,
                        const std::vector<ProgramFrame>& frames, int step) {
  const Timeline& timeline = replay.timeline;
  const int second = timeline.secondOf(step);
  if (second >= static_cast<int>(frames.size())) return frames.back();
  return step == timeline.endOf(second) ? frames[std::size_t(second)]
                                        : midSecond(replay, finding, frames, step);
}

}  // namespace snakescope::trace
