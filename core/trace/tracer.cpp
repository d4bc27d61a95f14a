#include "tracer.hpp"

#include <algorithm>
#include <utility>

#include "snake/probes.hpp"

namespace snakescope::trace {
namespace {

constexpr int kStepsOfEndlessProbe = 1500;

bool isCut(const std::string& trace) { return trace.ends_with("\n!\n") || trace.ends_with("\n!"); }

// The trace, cut after so many steps.
std::string firstSteps(const std::string& trace, int steps) {
  std::size_t end = 0;
  for (; end + 1 < trace.size(); ++end) {
    const bool endsBeforeStep =
        trace[end] == '\n' && (trace[end + 1] == '@' || trace[end + 1] == '?');
    if (endsBeforeStep && --steps <= 0) break;
  }
  return trace.substr(0, end) + "\n!";
}

// A cut run was stopped by its recorder, so its exit tells nothing.
Exit exitOfTraced(const Recording& recording, const Exit& exit) {
  return recording.isCut() ? Exit{Exit::Kind::Endless} : exit;
}

}  // namespace

Tracer::Tracer(RuleSet rules, std::string_view source) : listing_(source) {
  for (Problem& game : probeGames(rules)) probes_.push_back(*Run::play(std::move(game)));
  runs_.resize(probes_.size());
}

void Tracer::learn(std::size_t probe, TracedRun run) {
  if (probe >= runs_.size()) return;
  runs_[probe] = std::move(run);
  knowledge_.reset();
}

// An endless loop teaches nothing after its first rounds. The runs that ended tell how many steps
// the program needs to get that far.
Takes Tracer::takes() const {
  std::vector<Recording> recordings;
  int longest = 0;
  for (const TracedRun& run : runs_) {
    longest =
        std::max(longest, recordings.emplace_back(isCut(run.trace) ? "" : run.trace).stepCount());
  }
  Takes takes;
  for (std::size_t probe = 0; probe < runs_.size(); ++probe) {
    const auto& [trace, exit] = runs_[probe];
    Recording& recording = recordings[probe];
    if (isCut(trace)) recording = Recording(firstSteps(trace, longest + kStepsOfEndlessProbe));
    const Exit ending = exitOfTraced(recording, exit);
    if (recording.stepCount() > 0) takes.push_back({probes_[probe], std::move(recording), ending});
  }
  return takes;
}

void Tracer::choose(Role role, std::string name) {
  choices_[role] = std::move(name);
  knowledge_.reset();
}

const std::shared_ptr<const Knowledge>& Tracer::knowledge() {
  if (knowledge_) return knowledge_;
  const Takes probes = takes();
  auto learnt =
      std::make_shared<Knowledge>(Knowledge{listing_, recognise(probes, listing_, choices_)});
  if (learnt->anatomy.readings[Role::Head])
    learnt->examiner.emplace(probes, learnt->anatomy, listing_);
  return knowledge_ = std::move(learnt);
}

Following Tracer::follow(Run truth, const Exit& plainExit, TracedRun run) {
  Recording recording(std::move(run.trace));
  // With undefined behaviour the two runs can differ, and then the trace is not of the one judged.
  const bool isOtherRun = !recording.isCut() && plainExit.kind == Exit::Kind::Finished &&
                          (run.exit.kind != plainExit.kind || run.exit.answer != plainExit.answer);
  return {knowledge(),
          {std::move(truth), isOtherRun ? Recording("") : std::move(recording), plainExit}};
}

int Tracer::clarity(Run truth, TracedRun run) {
  Recording recording(std::move(run.trace));
  const Exit exit = exitOfTraced(recording, run.exit);
  const Following following(knowledge(), {std::move(truth), std::move(recording), exit});
  const Finding& finding = following.finding();
  if (!finding.line) return 0;
  const Run& game = following.take().truth;
  const int second = finding.second.value_or(0);
  // A snake with a head, a neck and a tail, with room round it, in a game that is soon over.
  const int size = game.problem().size;
  const int shape = 6 * std::min(game.momentAt(second).length, 3) + 4 * std::min(size, 4);
  const int clutter = std::min(game.answer() + size + game.problem().orderCount(), 90);
  return 100 + (finding.second ? 40 : 0) + shape - clutter;
}

}  // namespace snakescope::trace
