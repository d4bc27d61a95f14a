#include <algorithm>

#include "model.hpp"

namespace snakescope::trace {
namespace {

struct HeadingEvidence {
  int agreements = 0;  // seconds in which it changed just if the head turned
  int disagreements = 0;
  int lateness = 0;  // a copy of the heading changes later than the heading
  std::map<std::string, std::set<Heading>> uses;

  void add(const Recording& steps, const Timeline& timeline, const Slot& slot) {
    constexpr int kMaxSeconds = 24;
    for (int second = 2; second <= std::min(timeline.lastSecond(), kMaxSeconds); ++second) {
      const auto heading = headingBetween(timeline[second - 1].head, timeline[second].head);
      const auto before = headingBetween(timeline[second - 2].head, timeline[second - 1].head);
      if (!heading || !before) continue;
      const int from = timeline[second - 1].aim;
      const int to = timeline[second].aim - 1;
      const std::string_view value = slot.after(steps, to).text();
      const bool hasChanged = value != slot.after(steps, from - 1).text();
      uses[std::string(value)].insert(*heading);
      ++(hasChanged == (heading != before) ? agreements : disagreements);
      if (heading != before && hasChanged) lateness += slot.changesIn(steps, from, to).back();
    }
  }
};

}  // namespace

std::optional<HeadingVariable> searchHeading(const TracedRuns& runs,
                                             const std::vector<Timeline>& timelines,
                                             const Surveys& surveys) {
  constexpr std::size_t kMaxText = 40;
  std::optional<HeadingVariable> best;
  std::tuple<bool, int, int> bestRank;
  for (const SlotSurvey& survey : surveys) {
    if (!survey.varies || survey.isBusy || survey.sample.text().size() > kMaxText) continue;
    HeadingEvidence seen;
    for (std::size_t at = 0; at < runs.size(); ++at)
      seen.add(runs[at].recording, timelines[at], survey.slot);
    if (seen.lateness == 0 || seen.disagreements * 10 > seen.agreements) continue;
    HeadingVariable variable{survey.slot};
    for (const auto& [value, headings] : seen.uses) {
      if (headings.size() == 1) variable.meanings[value] = *headings.begin();
    }
    // The index of the next turn also changes at every turn, but does not tell the heading.
    const std::tuple rank{variable.meanings.size() == seen.uses.size(),
                          seen.agreements - static_cast<int>(seen.uses.size()), -seen.lateness};
    if (best && rank <= bestRank) continue;
    best = std::move(variable);
    bestRank = rank;
  }
  return best;
}

}  // namespace snakescope::trace
