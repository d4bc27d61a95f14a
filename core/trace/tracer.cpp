#include "tracer.hpp"

#include <algorithm>
#include <utility>

#include "snake/probes.hpp"

namespace snakescope::trace {
namespace {

// A probe's game takes a few hundred steps. The rest of a longer trace is an endless loop, which
// teaches nothing more.
constexpr std::size_t kMaxProbeBytes = 1 << 20;

// A cut run was stopped by its recorder, so its exit tells nothing.
Exit exitOfTraced(const Recording& recording, const Exit& exit) {
  return recording.isCut() ? Exit{Exit::Kind::Endless} : exit;
}

}  // namespace

Tracer::Tracer(RuleSet rules, std::string_view source) : listing_(source) {
  for (Problem& game : probeGames(rules)) probes_.push_back(*Run::play(std::move(game)));
}

void Tracer::learn(std::size_t probe, TracedRun run) {
  if (probe >= probes_.size()) return;
  if (run.trace.size() > kMaxProbeBytes) {
    run.trace.resize(run.trace.rfind('\n', kMaxProbeBytes) + 1);
    run.trace += '!';
  }
  Recording recording(std::move(run.trace));
  if (recording.stepCount() == 0) return;
  const auto indexOf = [&](const Take& take) {
    const auto isSame = [&](const Run& game) { return game.problem() == take.truth.problem(); };
    return std::size_t(std::find_if(probes_.begin(), probes_.end(), isSame) - probes_.begin());
  };
  std::erase_if(takes_, [&](const Take& take) { return indexOf(take) == probe; });
  const auto place = std::partition_point(takes_.begin(), takes_.end(),
                                          [&](const Take& take) { return indexOf(take) < probe; });
  const Exit exit = exitOfTraced(recording, run.exit);
  takes_.insert(place, Take{probes_[probe], std::move(recording), exit});
  knowledge_.reset();
}

void Tracer::choose(Role role, std::string name) {
  choices_[role] = std::move(name);
  knowledge_.reset();
}

const std::shared_ptr<const Knowledge>& Tracer::knowledge() {
  if (knowledge_) return knowledge_;
  auto learnt =
      std::make_shared<Knowledge>(Knowledge{listing_, recognise(takes_, listing_, choices_)});
  if (learnt->anatomy.readings[Role::Head])
    learnt->examiner.emplace(takes_, learnt->anatomy, listing_);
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
