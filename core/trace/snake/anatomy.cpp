#include "anatomy.hpp"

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
    const std::string name = candidate.reading.name();
    const bool isNew = std::find(names.begin(), names.end(), name) == names.end();
    if (isNew && names.size() < kMaxCandidates) names.push_back(name);
  }
  return names;
}

// The student's pick, or else the best that `convinces`.
template <typename Candidate, typename Convinces>
const Candidate* pick(const std::vector<Candidate>& candidates, const std::string& choice,
                      Convinces convinces) {
  const auto isChosen = [&](const Candidate& c) { return c.reading.name() == choice; };
  auto found = std::find_if(candidates.begin(), candidates.end(), isChosen);
  if (found == candidates.end())
    found = std::find_if(candidates.begin(), candidates.end(), convinces);
  return found == candidates.end() ? nullptr : &*found;
}

// Beside a deque, a set of cells does the work of a grid, and can be wrong on its own.
void moveSetsToMarks(const Surveys& surveys, ByRole<std::vector<BodyCandidate>>& found) {
  const auto isOrdered = [&](const BodyCandidate& candidate) {
    return std::none_of(surveys.begin(), surveys.end(), [&](const SlotSurvey& survey) {
      return survey.slot == candidate.reading.slot && survey.sample.text().starts_with('<');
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

void findBodyAndMarks(const Takes& probes, const std::vector<Timeline>& timelines,
                      const Surveys& surveys, const Listing& listing,
                      const ByRole<std::string>& choices, Anatomy& anatomy) {
  ByRole<std::vector<BodyCandidate>> found;
  found[Role::Body] = searchBody(probes, timelines, surveys, listing);
  found[Role::Marks] = searchMarks(probes, timelines, surveys, listing);
  moveSetsToMarks(surveys, found);
  const auto grows = [&](Role role) {
    return !found[role].empty() && found[role][0].isConvincing() && found[role][0].grows;
  };
  const bool snakeGrows = grows(Role::Body) || grows(Role::Marks);
  const bool isProgramRight =
      std::all_of(probes.begin(), probes.end(), std::mem_fn(&Take::isRight));
  const auto convinces = [&](const BodyCandidate& candidate) {
    // A queue that only ever holds the head is not the body. Nor is a list of all the cells
    // visited, in a program that gets every probe right with it.
    const std::optional<Reading>& body = anatomy.readings[Role::Body];
    const Slot& slot = candidate.reading.slot;
    if (body && (body->slot == slot || body->partner == slot)) return false;
    return candidate.isConvincing() &&
           (candidate.grows || !snakeGrows || candidate.reading.isGrid()) &&
           (!isProgramRight ||
            (candidate.shrinks && 3 * candidate.rightSeconds > candidate.seconds));
  };
  for (const Role role : {Role::Body, Role::Marks}) {
    anatomy.candidates[role] = namesOf(found[role]);
    if (const BodyCandidate* best = pick(found[role], choices[role], convinces)) {
      anatomy.readings[role] = best->reading;
    }
  }
}

}  // namespace

Anatomy recognise(const Takes& probes, const Listing& listing, const ByRole<std::string>& choices) {
  Anatomy anatomy;
  if (probes.empty()) return anatomy;
  const Surveys surveys = surveySlots(probes);
  anatomy.apples = searchApples(probes, surveys);

  const std::vector<HeadCandidate> heads = searchHead(probes, surveys, listing, anatomy.apples);
  anatomy.candidates[Role::Head] = namesOf(heads);
  const HeadCandidate* head =
      pick(heads, choices[Role::Head], std::mem_fn(&HeadCandidate::isConvincing));
  if (!head) return anatomy;
  anatomy.rhythm = learnRhythm(probes, head->reading, head->paths, listing);
  if (anatomy.rhythm.loops.empty()) return anatomy;
  anatomy.readings[Role::Head] = head->reading;

  std::vector<Timeline> timelines;
  for (const Take& probe : probes) timelines.emplace_back(probe, head->reading, anatomy.rhythm);
  findBodyAndMarks(probes, timelines, surveys, listing, choices, anatomy);
  anatomy.compass = searchHeading(probes, timelines, surveys);
  anatomy.clock = searchClock(probes, timelines, surveys);
  return anatomy;
}

}  // namespace snakescope::trace
