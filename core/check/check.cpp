#include "check.hpp"

#include <tuple>
#include <utility>

#include "../judge/mistakes/simulator.hpp"
#include "../text/writer.hpp"

namespace snakescope {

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
    case Step::Learn: return takeProbes(result);
    case Step::Compare: return takeTraces(result.runs);
    case Step::Retell: return takeRetelling(result.runs.front());
    case Step::Done: return;
  }
}

Activity Check::activity() const {
  if (step_ == Step::Run) return {{"stage.run"}};
  if (step_ != Step::Hunt) return {{"stage.trace"}};
  const auto [stage, done, total] = hunt_.progress();
  return {{std::string("stage.").append(nameOf(stage)), {done, total}}, done, total};
}

void Check::chooseVariable(trace::Role role, std::string name) {
  tracing_->tracer().choose(role, std::move(name));
  follow();
}

void Check::ask(Step step, Purpose purpose, std::vector<std::string> inputs) {
  step_ = step;
  work_ = {purpose, options_.source, std::move(inputs)};
}

void Check::finish() {
  step_ = Step::Done;
  work_.reset();
}

void Check::setReviewed(Report report) {
  review_.addTo(report);
  setReport(std::move(report));
}

void Check::setReport(Report report) {
  if (report.failure && report.verdict != Verdict::Unsupported) {
    shownRun_ = {report.failure->problem, report.failure->run};
  }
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
  if (!options_.traces || !shownRun_ || report_->verdict == Verdict::Unsupported) return finish();
  if (report_->isMisread) return finish();
  tracing_.emplace(shownRun_->game.rules, options_.source);
  ask(Step::Learn, Purpose::Trace, tracing_->probeInputs());
}

void Check::takeProbes(const WorkResult& result) {
  if (!result.compiled()) {
    isUntraceable_ = true;
    ++revision_;
    return finish();
  }
  tracing_->learn(result.runs);
  games_ = {shownRun_->game};
  if (const auto& failure = report_->failure) {
    games_.insert(games_.end(), failure->others.begin(), failure->others.end());
  }
  std::vector<std::string> inputs;
  inputs.reserve(games_.size());
  for (const Problem& game : games_) inputs.push_back(writeProblem(game));
  ask(Step::Compare, Purpose::Trace, std::move(inputs));
}

// The smallest failing input is often too small to watch, so the clearest of several is shown.
void Check::takeTraces(const std::vector<RunResult>& traces) {
  std::size_t clearest = 0;
  int best = -1;
  for (std::size_t index = 0; traces.size() > 1 && index < traces.size(); ++index) {
    const int clarity = tracing_->clarity(games_[index], traces[index]);
    if (clarity > best) std::tie(best, clearest) = std::pair(clarity, index);
  }
  shownTrace_ = traces.front();
  if (clearest == 0) {
    follow();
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
  follow();
  finish();
}

void Check::follow() {
  following_.reset();
  following_.emplace(tracing_->follow(shownRun_->game, shownRun_->result, shownTrace_));
  ++revision_;
}

}  // namespace snakescope
