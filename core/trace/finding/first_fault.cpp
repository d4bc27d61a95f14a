// Decides what the finding is.
//
// What counts is where the program departs from the true game: its head goes elsewhere, or its
// game ends at another time or with another number. A body or marks that differed earlier are the
// finding only if they explain that departure, as when the cell that the program runs through is
// the one that its marks lack. Otherwise they are a harmless way of working, or a second fault
// that this input does not show.
//
// A run with the right answer gets a finding only if the program answered a calibration game
// wrongly. So a right program never gets one, however oddly it keeps its snake.
#include <algorithm>

#include "control_flow.hpp"
#include "values.hpp"

namespace snakescope::trace {
namespace {

// The last second whose move the trace has in full. One in which the program fails may have none.
int lastWholeSecond(const Replay& replay) {
  const Timeline& timeline = replay.timeline;
  const int last = timeline.lastSecond();
  const bool failsFirst =
      replay.run.hasCrashed() && last > 0 && timeline[last].head == timeline[last - 1].head;
  return std::min(last - (replay.steps.isCut() || failsFirst ? 1 : 0), replay.truth.answer());
}

std::optional<int> firstWrongHead(const Replay& replay) {
  for (int second = 1; second <= lastWholeSecond(replay); ++second) {
    const std::optional<Cell> cell = replay.intendedCell(second);
    if (cell && *cell != replay.truth.pathAt(second)) return second;
  }
  return std::nullopt;
}

bool runsOn(const Replay& replay) {
  const Timeline& timeline = replay.timeline;
  const Ending& ending = replay.truth.ending();
  if (timeline.lastSecond() <= ending.second) return false;
  const Cell end = timeline[ending.second].head;
  if (timeline[timeline.lastSecond()].head != end || timeline[ending.second + 1].head != end)
    return true;
  // A further round without a move may only be on its way out, unless it was counted.
  return ending.kind != EndKind::Done &&
         (!replay.run.hasFinished() || replay.run.answer > ending.second);
}

Finding departureOf(const Replay& replay, const Baseline& baseline) {
  const TracedRun& run = replay.run;
  const Timeline& timeline = replay.timeline;
  const int last = timeline.lastSecond();
  const bool isStopped =
      !run.hasFinished() && (!run.hasCrashed() || run.error == ErrorKind::DeepRecursion);
  Finding limit = isStopped ? explainLimit(replay, baseline) : Finding{};
  if (const std::optional<int> second = firstWrongHead(replay)) {
    const bool isStuck =
        limit.second && *limit.second <= *second && timeline[*second].aim == kNoStep;
    return isStuck ? limit : explainHead(replay, baseline, *second);
  }
  if (runsOn(replay)) return explainRunningOn(replay, baseline);
  if (limit.line) return limit;
  if (run.hasCrashed()) return explainError(replay);
  if (!replay.hasSnake()) {
    const char* why = !run.isFaithful ? ".no-trace" : baseline.playsNoGame ? ".no-game" : "";
    return {.sentences = {{std::string("trace.unknown") + why}}};
  }
  if (replay.steps.isCut() || isStopped) {
    return {
        .sentences = {{last > 1 ? "trace.unknown.cut" : "trace.unknown.cut-early", {last - 1}}}};
  }
  const Ending& ending = replay.truth.ending();
  const bool skipsLastMove = ending.kind == EndKind::Done && last > 0 && last == ending.second &&
                             timeline[last].aim == kNoStep;
  return endingSecond(replay) < ending.second || skipsLastMove ? explainEarlyStop(replay)
                                                               : explainAnswer(replay);
}

// Whether the role, as it was in the second before the departure, could have caused it.
bool explains(const Replay& replay, Role role, const Finding& departure) {
  const int second = *departure.second;
  const State state = replay.stateAt(role, second - 1);
  if (state.isRight()) return false;
  const Cell next = replay.truth.pathAt(second);
  const Timeline& timeline = replay.timeline;
  const Slot& slot = replay.model.decoders[role]->slot;
  switch (departure.kind) {
    case FindingKind::RanOn: return contains(state.missing, next);
    case FindingKind::StoppedEarly: return contains(state.extra, next) || state.cells.empty();
    case FindingKind::State:
      return role == Role::Body && timeline[second].aim != kNoStep && !departure.hasBadValue &&
             (replay.head().slot == slot ||
              distance(timeline[second - 1].head, timeline[second].head) != 1);
    case FindingKind::Crash:
      return role == Role::Body && departure.step &&
             (!replay.run.hasCrashed() || replay.mentions(*departure.step, slot.word()));
    default: return false;
  }
}

// The earliest wrong state up to second `last`, among the roles that pass `counts`. Many programs
// never mark the starting cell; `forgivesStart` keeps that from hiding a later fault.
template <typename Counts>
std::optional<Finding> earliestState(const Replay& replay, const Baseline& baseline, int last,
                                     bool forgivesStart, Counts counts) {
  std::optional<Finding> earliest;
  for (const Role role : {Role::Body, Role::Marks}) {
    if (!replay.model.decoders[role] || last < 0 || !counts(role)) continue;
    const bool forgives = forgivesStart && contains(replay.stateAt(role, 0).missing, kStartCell);
    for (int second = 0; second <= last; ++second) {
      State state = replay.stateAt(role, second);
      if (forgives && second < replay.truth.momentAt(second).length)
        std::erase(state.missing, kStartCell);
      if (state.isRight()) continue;
      earliest = explainBody(replay, baseline, role, second, state);
      last = second - 1;
    }
  }
  return earliest;
}

Finding faultOfWrongRun(const Replay& replay, const Baseline& baseline) {
  Finding departure = departureOf(replay, baseline);
  if (!departure.second) return departure;
  const auto isCause = [&](Role role) { return explains(replay, role, departure); };
  const int second = *departure.second;
  const bool forgivesStart =
      departure.kind == FindingKind::StoppedEarly ||
      (departure.kind == FindingKind::RanOn && replay.truth.pathAt(second) != kStartCell);
  return earliestState(replay, baseline, second - 1, forgivesStart, isCause).value_or(departure);
}

// A print, or else the statement that goes round most often, in the first second of a small game.
std::optional<Message> heavyWorkIn(const Replay& replay) {
  if (replay.timeline.lastSecond() < 3) return std::nullopt;
  for (const Change& print : replay.steps.prints()) {
    if (replay.timeline.secondOf(print.step) == 2)
      return {{"trace.slow.prints", {replay.steps[print.step].line}}};
  }
  std::map<int, int> rounds;  // by line
  for (int step = replay.timeline[2].begin; step <= replay.timeline.endOf(2); ++step) {
    const Step& now = replay.steps[step];
    rounds[now.line] +=
        now.isResumed
            ? 0
            : now.rounds + (now.isTest && replay.outline.statementAt(now.site).isLoop() &&
                            now.next != kNoStep && replay.steps[now.next].site > now.site &&
                            replay.outline.extentOf(now.site).holds(replay.steps[now.next].site));
  }
  const auto most = std::max_element(rounds.begin(), rounds.end(),
                                     [](auto a, auto b) { return a.second < b.second; });
  if (most->second < replay.run.size() * replay.run.size() / 2) return std::nullopt;
  return {{"trace.slow.loop", {most->first, most->second, replay.run.size()}}};
}

// Two calibration games have inputs of the same shape, and only a game loop can tell them apart.
// But a loop that is left from inside may be a game that always ends at once.
bool playsNoGame(const TracedRuns& runs, const Outline& outline) {
  std::set<std::tuple<int, std::size_t, int, int>> shapes;
  for (const auto& run : runs) {
    int repeats = 0;
    for (int step = 0; step < run.recording.stepCount(); ++step) {
      const Site site = run.recording[step].site;
      if (outline.mentions(site, "break return exit") &&
          outline.loopAround(outline.statementOf(site)) != source::kNone) {
        return false;
      }
      repeats += run.recording[step].isRepeat;
    }
    if (!run.hasFinished() || run.answer > 1) return false;
    const Problem& game = run.truth.problem();
    shapes.emplace(game.size, game.apples.size(), game.orderCount(), repeats);
  }
  return shapes.size() < runs.size();
}

}  // namespace

int Finding::pointAt(const Replay& replay, int at) {
  step = at;
  return *(line = replay.steps[at].line);
}

Baseline baselineOf(const TracedRuns& calibration, const Model& model, const Outline& outline) {
  Baseline baseline{.playsNoGame = playsNoGame(calibration, outline)};
  if (!model.decoders[Role::Head]) return baseline;
  std::vector<Replay> replays;
  for (const TracedRun& run : calibration) {
    const Replay& replay = replays.emplace_back(run, model, outline);
    const Ending& ending = run.truth.ending();
    baseline.observe(replay);
    if (!run.hasFinished() || replay.timeline.lastSecond() != ending.second ||
        ending.kind == EndKind::Done || firstWrongHead(replay))
      continue;
    Sites& tests =
        ending.kind == EndKind::Wall ? baseline.wallTests[ending.heading] : baseline.bodyTests;
    tests.insert(run.recording[endingTest(replay)].site);
  }
  if (calibration[0].hasFinished()) baseline.heavyWork = heavyWorkIn(replays[0]);
  for (const Replay& replay : replays) {
    if (replay.run.isRight() || !replay.run.answer || replay.steps.isCut()) continue;
    const Finding finding = faultOfWrongRun(replay, baseline);
    baseline.answersWrong = true;
    baseline.hasWrongStart |= finding.role && finding.second == 0;
  }
  return baseline;
}

Finding firstFault(const Replay& replay, const Baseline& calibrated) {
  Finding none{.kind = FindingKind::None,
               .sentences = {{"trace.none.answer", {replay.truth.answer()}}}};
  Baseline baseline = calibrated;
  baseline.observe(replay);
  if (replay.run.isRight() && replay.hasSnake()) {
    if (!baseline.answersWrong) return none;
    const std::optional<int> wrongHead = firstWrongHead(replay);
    const int last = wrongHead.value_or(lastWholeSecond(replay)) - 1;
    if (auto finding = earliestState(replay, baseline, last, !baseline.hasWrongStart,
                                     [](Role) { return true; }))
      return *finding;
    return wrongHead ? explainHead(replay, baseline, *wrongHead) : none;
  }
  Finding finding = faultOfWrongRun(replay, baseline);
  // C and C++ go on after an index out of bounds, and the sanitizer tells on which line it was.
  const int end = finding.second ? replay.timeline.endOf(*finding.second) : replay.steps.lastStep();
  for (int step = 0; step <= end && replay.run.undefinedLine && !finding.hasBadValue; ++step) {
    if (replay.steps[step].line == replay.run.undefinedLine) tellBadValue(replay, step, finding);
  }
  return finding;
}

}  // namespace snakescope::trace
