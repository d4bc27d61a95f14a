#include "model.hpp"

#include <algorithm>
#include <functional>

#include "body_search.hpp"
#include "head_search.hpp"

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxCandidates = 10;

template <typename Candidate>
std::vector<std::string> namesOf(const std::vector<Candidate>& candidates) {
  std::vector<std::string> names;
  for (const Candidate& candidate : candidates) {
    const std::string name = candidate.decoder.name();
    const bool isNew = std::find(names.begin(), names.end(), name) == names.end();
    if (isNew && names.size() < kMaxCandidates) names.push_back(name);
  }
  return names;
}

// The student's pick, or else the best that `convinces`.
template <typename Candidate, typename Convinces>
const Candidate* pick(const std::vector<Candidate>& candidates, const std::string& choice,
                      Convinces convinces) {
  const auto isChosen = [&](const Candidate& c) { return c.decoder.name() == choice; };
  auto found = std::find_if(candidates.begin(), candidates.end(), isChosen);
  if (found == candidates.end())
    found = std::find_if(candidates.begin(), candidates.end(), convinces);
  return found == candidates.end() ? nullptr : &*found;
}

// Beside a deque, a set of cells does the work of a grid, and can be wrong on its own.
void moveSetsToMarks(const Surveys& surveys, ByRole<std::vector<BodyCandidate>>& found) {
  const auto isOrdered = [&](const BodyCandidate& candidate) {
    return std::none_of(surveys.begin(), surveys.end(), [&](const SlotSurvey& survey) {
      return survey.slot == candidate.decoder.slot && survey.sample.text().starts_with('<');
    });
  };
  std::vector<BodyCandidate>& bodies = found[Role::Body];
  const auto isDeque = [&](const BodyCandidate& body) {
    return isOrdered(body) && body.isConvincing();
  };
  if (std::none_of(bodies.begin(), bodies.end(), isDeque)) return;
  const auto sets = std::stable_partition(bodies.begin(), bodies.end(), isOrdered);
  found[Role::Marks].insert(found[Role::Marks].end(), sets, bodies.end());
  bodies.erase(sets, bodies.end());
}

void findBodyAndMarks(const TracedRuns& runs, const std::vector<Timeline>& timelines,
                      const Surveys& surveys, const Outline& outline,
                      const ByRole<std::string>& choices, Model& model) {
  ByRole<std::vector<BodyCandidate>> found;
  found[Role::Body] = searchBody(runs, timelines, surveys, outline);
  found[Role::Marks] = searchMarks(runs, timelines, surveys, outline);
  moveSetsToMarks(surveys, found);
  const auto grows = [&](Role role) {
    return !found[role].empty() && found[role][0].isConvincing() && found[role][0].grows;
  };
  const bool snakeGrows = grows(Role::Body) || grows(Role::Marks);
  const bool isProgramRight =
      std::all_of(runs.begin(), runs.end(), std::mem_fn(&TracedRun::isRight));
  const auto convinces = [&](const BodyCandidate& candidate) {
    // A queue that only ever holds the head is not the body. Nor is a list of all the cells
    // visited, in a program that gets every run right with it.
    const std::optional<Decoder>& body = model.decoders[Role::Body];
    const Slot& slot = candidate.decoder.slot;
    if (body && (body->slot == slot || body->partner == slot)) return false;
    if (!candidate.decoder.isGrid() && model.apples && model.apples->slot == slot) return false;
    return candidate.isConvincing() &&
           (candidate.grows || !snakeGrows || candidate.decoder.isGrid()) &&
           (!isProgramRight ||
            (candidate.shrinks && 3 * candidate.rightSeconds > candidate.seconds));
  };
  for (const Role role : {Role::Body, Role::Marks}) {
    model.candidates[role] = namesOf(found[role]);
    if (const BodyCandidate* best = pick(found[role], choices[role], convinces)) {
      model.decoders[role] = best->decoder;
    }
  }
}

}  // namespace

Model recognise(const TracedRuns& runs, const Outline& outline,
                const ByRole<std::string>& choices) {
  Model model;
  if (runs.empty()) return model;
  const Surveys surveys = surveySlots(runs);
  model.apples = searchApples(runs.front(), surveys);

  const std::vector<HeadCandidate> heads = searchHead(runs, surveys, outline, model.apples);
  model.candidates[Role::Head] = namesOf(heads);
  const HeadCandidate* head =
      pick(heads, choices[Role::Head], std::mem_fn(&HeadCandidate::isConvincing));
  if (!head) return model;
  model.game = findGameLoops(runs, head->decoder, head->paths, outline);
  if (model.game.loops.empty()) return model;
  model.decoders[Role::Head] = head->decoder;

  std::vector<Timeline> timelines;
  for (const TracedRun& run : runs) timelines.emplace_back(run, head->decoder, model.game);
  findBodyAndMarks(runs, timelines, surveys, outline, choices, model);
  model.heading = searchHeading(runs, timelines, surveys);
  return model;
}

}  // namespace snakescope::trace
