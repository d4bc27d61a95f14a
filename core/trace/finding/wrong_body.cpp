// Explains a body or marks that differ from the true snake.
#include <algorithm>

#include "control_flow.hpp"
#include "values.hpp"

namespace snakescope::trace {
namespace {

class BodyExplainer {
 public:
  BodyExplainer(const Replay& replay, const Baseline& baseline, Role role, int second)
      : replay_(replay),
        steps_(replay.steps),
        apples_(replay.model.apples),
        baseline_(baseline),
        role_(role),
        decoder_(*replay.model.decoders[role]),
        second_(second),
        truth_(replay.truth.momentAt(second)),
        range_(replay.stepsTowards(role, second)),
        edits_(replay.editsIn(role, range_)) {}

  // A wrong change comes before a change that was left out, since it is usually the reason for it.
  Finding explain(const State& state) {
    const char* when = second_ == 0 ? "-early" : "";
    if (const auto removal = lastEdit(edits_, &Edit::removed, state.missing)) {
      begin(std::string("removed") + when, removal->first, removal->second);
      whyStillSnake(removal->first, removal->second);
    } else if (const auto addition = lastEdit(edits_, &Edit::added, state.extra)) {
      begin(std::string("added") + when, addition->first, addition->second);
      const bool isTwice = std::count(state.cells.begin(), state.cells.end(), addition->second) > 1;
      finding_.add(isTwice ? "cell.twice" : "cell.elsewhere", {decoder_.spell(truth_.head)});
    } else if (second_ == 0) {
      begin("no-start", setUpStep(), kStartCell);
    } else if (!state.missing.empty()) {
      begin("not-added", range_.to, state.missing.front());
      whyUnchanged(state.missing.front(), baseline_.adders[role_], &Edit::added);
    } else {
      begin("not-removed", range_.to, state.extra.front());
      whyUnchanged(state.extra.front(), baseline_.removers[role_], &Edit::removed);
      whyItGrew();
    }
    return std::move(finding_);
  }

 private:
  static std::optional<std::pair<int, Cell>> lastEdit(const std::vector<Edit>& edits,
                                                      Cells Edit::*change, const Cells& among) {
    std::optional<std::pair<int, Cell>> last;
    for (const Edit& edit : edits) {
      for (const Cell cell : edit.*change) {
        if (contains(among, cell)) last = {edit.step, cell};
      }
    }
    return last;
  }

  int pointAt(int step) { return finding_.pointAt(replay_, step); }

  // The first sentence. All of them take the second, the line, the cell and the variable.
  void begin(const std::string& what, int step, Cell cell) {
    finding_.add(std::string(nameOf(role_)) + '.' + what,
                 {second_, pointAt(step), decoder_.spell(cell), decoder_.name()});
  }

  void whyStillSnake(int step, Cell cell) {
    if (second_ == 0 || cell == truth_.head)
      return finding_.add(second_ == 0 ? "cell.start" : "cell.head");
    if (!truth_.ate) {
      const bool isNeck = cell == replay_.truth.pathAt(second_ - 1);
      return finding_.add(isNeck ? "cell.neck" : "cell.body",
                          {decoder_.spell(truth_.vacated.value_or(cell))});
    }
    if (tellMisplacedApple(truth_.head)) return;
    // If the step drops the tail in any second, the test for an apple has let it run.
    const std::optional<int> test = guardOf(replay_, step);
    const bool testsApple =
        test && apples_ && replay_.mentions(*test, apples_->slot.word()) &&
        std::none_of(baseline_.wallTests.begin(), baseline_.wallTests.end(),
                     [&](const auto& wall) { return wall.second.contains(steps_[*test].site); });
    if (!testsApple || !baseline_.removers[role_].contains(steps_[step].site))
      return finding_.add("cell.meal", {decoder_.spell(truth_.head)});
    finding_.relate(steps_[step].line);
    finding_.add("apple.unseen", {pointAt(*test), decoder_.spell(truth_.head)});
    tellValues(replay_, *test, finding_);
  }

  // No step is at fault for an unmarked start, so this is where the rest of the snake is set up.
  [[nodiscard]] int setUpStep() const {
    for (const Role role : {Role::Body, Role::Head, role_}) {
      const std::optional<Decoder>& decoder = replay_.model.decoders[role];
      if (!decoder) continue;
      const std::vector<int> changes =
          decoder->changesIn(replay_.run, 0, replay_.timeline.endOf(0));
      if (!changes.empty() &&
          (role == role_ || decoder->cellAfter(replay_.run, changes.back()) == kStartCell)) {
        return role == Role::Marks ? changes.front() : changes.back();
      }
    }
    return std::max(replay_.timeline.endOf(0), 0);
  }

  // `usual` has the statements that make such a change in other seconds. Where none ever does,
  // those that begin with the variable's name stand in for them.
  void whyUnchanged(Cell cell, Sites usual, Cells Edit::*change) {
    const Outline& outline = replay_.outline;
    const auto valueAfter = [&](int step) { return decoder_.valueAt(replay_.run, step, cell); };
    const auto writes = [&](int step) {
      return valueAfter(step).text() != valueAfter(step - 1).text();
    };
    const bool isMeal = truth_.ate && cell == truth_.head;  // then a write only removes the apple
    if (const auto step =
            decoder_.isGrid() && !isMeal ? lastStepWhere(range_, writes) : std::nullopt) {
      return finding_.add("line.writes", {pointAt(*step), valueAfter(*step).pretty()});
    }
    const auto isOwn = [&](Site site) { return outline[site] == decoder_.slot.word(); };
    const auto isIdle = [&](int step) {
      const Site site = steps_[step].site;
      return !steps_[step].isTest && (usual.contains(site) || isOwn(site)) &&
             std::none_of(edits_.begin(), edits_.end(),
                          [&](const Edit& edit) { return steps_[edit.step].site == site; });
    };
    if (const std::optional<int> step = lastStepWhere(range_, isIdle)) {
      finding_.add("line.idle", {pointAt(*step), decoder_.name()});
      return tellValues(replay_, *step, finding_);
    }
    if (usual.empty()) {
      usual = outline.sitesWhere([&](Site site) {
        return isOwn(site) && !baseline_.adders[role_].contains(site) &&
               !baseline_.removers[role_].contains(site);
      });
    }
    if (const std::optional<Skip> skip = skippingTest(replay_, range_, usual)) {
      finding_.add("line.skips",
                   {pointAt(skip->test), finding_.relate(outline.tokens()[skip->skipped].line)});
      return tellValues(replay_, skip->test, finding_);
    }
    const Role other = role_ == Role::Body ? Role::Marks : Role::Body;
    if (const auto edit = lastEdit(replay_.editsIn(other, range_), change, {cell})) {
      return finding_.add("line.only",
                          {pointAt(edit->first), replay_.model.decoders[other]->name()});
    }
    const Second& now = replay_.timeline[second_];
    finding_.add("line.none",
                 {pointAt(edits_.empty() ? std::max(now.aim, now.begin) : edits_.back().step)});
  }

  // The program may have found an apple that was eaten before, or one that belongs elsewhere.
  void whyItGrew() {
    if (!apples_) return;
    const Cells& all = replay_.truth.problem().apples;
    const auto index = std::size_t(std::find(all.begin(), all.end(), truth_.head) - all.begin());
    const Cell stray = apples_->axes.toTrue(replay_.axesOfAppleLookup().toOwn(truth_.head));
    if (index < all.size() && !truth_.ate &&
        contains(apples_->cellsAfter(replay_.run, range_.from - 1), truth_.head)) {
      finding_.blamesApples = true;
      finding_.sentences.resize(1);
      finding_.add("apple.stays", {*finding_.line, apples_->name(), apples_->spell(truth_.head),
                                   replay_.truth.appleSeconds()[index]});
    } else if (contains(all, stray)) {
      tellMisplacedApple(stray);
    }
  }

  // Apples may rightly lie on other axes than the snake, if the program converts when it looks.
  // One that does so grows at its meals. A list that is never looked at is only the input as read.
  bool tellMisplacedApple(Cell apple) {
    if (!apples_ || 3 * baseline_.missedMeals < baseline_.meals) return false;
    const auto looksUp = [&](int step) { return replay_.mentions(step, apples_->slot.word()); };
    const Decoder onSnakeAxes{.axes = replay_.axesOfAppleLookup()};
    if ((!apples_->isGrid() && !lastStepWhere(range_, looksUp)) ||
        apples_->spell(apple) == onSnakeAxes.spell(apple))
      return false;
    const std::vector<int> changes = apples_->changesIn(replay_.run, 0, replay_.timeline.endOf(0));
    const auto placed = std::partition_point(changes.begin(), changes.end(), [&](int step) {
      return !contains(apples_->cellsAfter(replay_.run, step), apple);
    });
    if (placed == changes.end()) return false;
    finding_.relate(*finding_.line);
    finding_.sentences.resize(1);
    finding_.add("apple.misplaced", {pointAt(*placed), apples_->name(), apples_->spell(apple),
                                     onSnakeAxes.spell(apple)});
    return finding_.blamesApples = true;
  }

  const Replay& replay_;
  const Recording& steps_;
  const std::optional<Decoder>& apples_;
  const Baseline& baseline_;
  Role role_;
  const Decoder& decoder_;
  int second_;
  Moment truth_;
  Steps range_;
  std::vector<Edit> edits_;
  Finding finding_{.kind = FindingKind::State, .second = second_, .role = role_};
};

}  // namespace

Finding explainBody(const Replay& replay, const Baseline& baseline, Role role, int second,
                    const State& state) {
  return BodyExplainer(replay, baseline, role, second).explain(state);
}

}  // namespace snakescope::trace
