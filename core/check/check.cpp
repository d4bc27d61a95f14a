#include "check.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "../judge/mistakes/simulator.hpp"
#include "../text/writer.hpp"

namespace snakescope {
namespace {

// About two seconds of recording, and a tenth of that for a program that may never end.
constexpr int kTracedSteps = 400'000;
constexpr int kStepsAfterLimit = 40'000;

// Without the apples and orders that the true game never reaches. A judge's input has one order.
Problem withoutUnused(Problem game) {
  const Run run = *Run::play(game);
  game.apples.clear();
  for (std::size_t apple = 0; apple < run.problem().apples.size(); ++apple) {
    if (run.appleSeconds()[apple] != Run::kNever)
      game.apples.push_back(run.problem().apples[apple]);
  }
  const std::vector<int>& seconds = run.orderSeconds();
  const auto late = std::find(seconds.begin(), seconds.end(), Run::kNever);
  const auto kept = static_cast<std::size_t>(std::max<std::ptrdiff_t>(late - seconds.begin(), 1));
  if (game.turns.size() > kept) game.turns.resize(kept);
  if (game.moves.size() > kept) game.moves.resize(kept);
  return game;
}

}  // namespace

Check::Check(CheckOptions options)
    : options_(std::move(options)),
      review_(options_.source, options_.language,
              options_.onlyGame ? options_.onlyGame->rules : options_.hunt.rules),
      hunt_(review_.informed(options_.hunt)) {
  if (options_.onlyGame) {
    ask(Step::Run, Purpose::Judge, {writeProblem(*options_.onlyGame)});
  } else {
    ask(Step::Hunt, Purpose::Judge, hunt_.batch());
  }
}

bool Check::settles(std::size_t index, const RunResult& run) const {
  // Three games are enough to find the snake of a program that runs to its budget on each.
  if (step_ == Step::Calibrate)
    return reachedLimit(shownRun_->result) && reachedLimit(run) && index >= 2;
  if (repair_) return repair_->settles(index, run);
  return step_ == Step::Hunt && hunt_.settles(index, run);
}

void Check::submit(const WorkResult& result) {
  if (!result.compiled() && (step_ == Step::Hunt || step_ == Step::Run)) {
    setReviewed(reportCompilation(result.compilation));
    return finish();
  }
  switch (step_) {
    case Step::Hunt: return takeHunt(result);
    case Step::Run: return takeRun(result);
    case Step::Calibrate: return takeCalibration(result);
    case Step::Compare: return takeTraces(result.runs);
    case Step::Retell: return takeRetelling(result.runs.front());
    case Step::Repair: return repair_->submit(result);
    case Step::Done: return;
  }
}

Activity Check::activity() const {
  if (repair_) return repair_->activity();
  if (step_ == Step::Run) return {{"stage.run"}};
  if (step_ != Step::Hunt) return {{"stage.trace"}};
  const auto [stage, done, total] = hunt_.progress();
  return {{std::string("stage.").append(nameOf(stage)), {done, total}}, done, total};
}

void Check::chooseVariable(trace::Role role, std::string name) {
  tracer_->choose(role, std::move(name));
  inspect();
}

std::optional<repair::Fix> Check::fix() const {
  if (!options_.fixes || !report_) return std::nullopt;
  if (repair_) return repair_->fix();
  return repair::Fix{seeksFix() ? repair::FixState::Searching : repair::FixState::None};
}

bool Check::seeksFix() const { return options_.fixes && options_.language && !options_.onlyGame; }

void Check::ask(Step step, Purpose purpose, std::vector<std::string> inputs) {
  step_ = step;
  work_ = {purpose, options_.source, std::move(inputs)};
}

void Check::askTraces(Step step, const std::vector<Problem>& games) {
  std::vector<std::string> inputs;
  inputs.reserve(games.size());
  for (const Problem& game : games) inputs.push_back(writeProblem(game));
  ask(step, Purpose::Trace, std::move(inputs));
  work_->steps = reachedLimit(shownRun_->result) ? kStepsAfterLimit : kTracedSteps;
}

void Check::finish() {
  step_ = Step::Done;
  work_.reset();
  if (!seeksFix()) return;
  repair::Evidence evidence;
  if (inspection_) {
    const trace::Finding& finding = inspection_->finding();
    evidence.lines = finding.relatedLines;
    if (finding.line) evidence.lines.push_back(*finding.line);
    evidence.linesRun = inspection_->linesRun();
  }
  step_ = Step::Repair;
  repair_.emplace(source::Syntax(options_.source, *options_.language), *report_,
                  std::move(evidence), options_.hunt);
}

void Check::setReviewed(Report report) {
  review_.addTo(report);
  setReport(std::move(report));
}

void Check::setReport(Report report) {
  if (report.failure && report.verdict != Verdict::Unsupported) {
    shownRun_ = {report.failure->problem, report.failure->run};
  }
  // Where the clock happened to stop a program says little. The finding names its loop.
  if (report.verdict == Verdict::Timeout) report.failure->run.line.reset();
  report_ = std::move(report);
  ++revision_;
}

void Check::takeHunt(const WorkResult& result) {
  hunt_.submit(result.runs);
  if (!hunt_.batch().empty()) return ask(Step::Hunt, Purpose::Judge, hunt_.batch());
  setReviewed(hunt_.report(result.compilation.diagnostics));
  startTracing();
}

void Check::takeRun(const WorkResult& result) {
  shownRun_ = {*options_.onlyGame, result.runs.front()};
  Report report = reportRun(*Run::play(shownRun_->game), shownRun_->result);
  if (report.failure && review_.expectsOtherInput()) report.markAsMisread();
  setReviewed(std::move(report));
  startTracing();
}

void Check::startTracing() {
  if (!options_.traces || !options_.language || !shownRun_ || report_->isMisread ||
      report_->verdict == Verdict::Unsupported)
    return finish();
  tracer_.emplace(shownRun_->game.rules, options_.source, *options_.language);
  askTraces(Step::Calibrate, tracer_->calibrationGames());
}

void Check::takeCalibration(const WorkResult& result) {
  if (!result.compiled()) {
    isUntraceable_ = true;
    ++revision_;
    return finish();
  }
  tracer_->calibrate(result.runs);
  games_ = {shownRun_->game};
  if (const auto& failure = report_->failure; failure && failure->isShrunk) {
    std::vector<Problem> others = failure->others;
    others.push_back(failure->problem);
    for (Problem& other : others) {
      other = withoutUnused(std::move(other));
      if (std::find(games_.begin(), games_.end(), other) == games_.end()) games_.push_back(other);
    }
  }
  askTraces(Step::Compare, games_);
}

// The smallest failing input is often too small to watch, so the clearest of several is shown.
void Check::takeTraces(const std::vector<RunResult>& traces) {
  std::size_t clearest = 0;
  int best = -1;
  for (std::size_t index = 0; traces.size() > 1 && index < traces.size(); ++index) {
    // Without its unused parts, an input may fail in another way than the one reported.
    const bool isAlike = (traces[index].status == RunStatus::Finished) ==
                         (shownRun_->result.status == RunStatus::Finished);
    if (!isAlike) continue;
    const int clarity = tracer_->clarity(games_[index], traces[index]);
    if (clarity > best) std::tie(best, clearest) = std::pair(clarity, index);
  }
  shownTrace_ = traces.front();
  if (clearest == 0) {
    inspect();
    return finish();
  }
  clearest_ = {games_[clearest], traces[clearest]};
  ask(Step::Retell, Purpose::Judge, {writeProblem(clearest_.first)});
}

// The same verdict on the clearest input. What the hunt found out about the program stays.
void Check::takeRetelling(const RunResult& run) {
  Report retold = reportRun(*Run::play(clearest_.first), run);
  if (retold.verdict == report_->verdict) {
    Report report = *report_;
    Failure& failure = *retold.failure;
    failure.variant = report.failure->variant;
    failure.hints = report.failure->hints;
    if (failure.variant) {
      failure.departure = playThrough(failure.problem, *failure.variant).departure;
    }
    report.failure = std::move(failure);
    setReport(std::move(report));
    shownTrace_ = std::move(clearest_.second);
  }
  inspect();
  finish();
}

void Check::inspect() {
  inspection_.reset();
  inspection_.emplace(tracer_->inspect(shownRun_->game, shownRun_->result, shownTrace_));
  // The hunt guessed from the answers alone, so a guess that the trace contradicts or settles goes.
  if (std::optional<Failure>& failure = report_->failure) {
    const trace::Finding& finding = inspection_->finding();
    if (failure->variant && inspection_->rulesOut(failure->variant->mistake)) {
      failure->variant.reset();
      failure->departure.reset();
    }
    std::erase_if(failure->hints, [&](const Message& hint) {
      if (hint.code == "hint.always") return finding.second > 0;
      return finding.line && report_->verdict == Verdict::Timeout && hint.code != "hint.prints";
    });
  }
  ++revision_;
}

}  // namespace snakescope
