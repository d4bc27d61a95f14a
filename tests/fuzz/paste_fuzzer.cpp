// Feeds the paste reader arbitrary bytes.
#include "game/edit.hpp"
#include "promises.hpp"
#include "text/paste/rewrite.hpp"

namespace snakescope::fuzz {
namespace {

void checkRewrite(std::string_view text, std::optional<RuleSet> rules, const Case& first) {
  const auto edited = withAppleToggled(*first.problem, {1, 2});
  const auto rewritten = edited ? rewriteCase(text, rules, 0, *edited) : std::nullopt;
  require(!rewritten || (rewritten->starts_with(text.substr(0, first.span.begin)) &&
                         rewritten->ends_with(text.substr(first.span.end))),
          "a rewrite keeps the rest of the text");
}

void checkPaste(std::string_view text) {
  // The length picks the rule set, so that a seed or a finding is a plain paste.
  constexpr std::array<std::optional<RuleSet>, 5> kChoices{RuleSet::Classic, RuleSet::CodeTree};
  const std::optional<RuleSet> rules = kChoices[text.size() % kChoices.size()];
  Paste paste = readPaste(text, rules);
  require(paste.cases.empty() == hasError(paste.notes), "a paste has cases or an error");
  checkNotes(paste.notes, text);
  if (!paste.cases.empty() && paste.cases[0].problem) checkRewrite(text, rules, paste.cases[0]);

  std::uint32_t previousEnd = 0;
  for (Case& entry : paste.cases) {
    require(previousEnd <= entry.span.begin && entry.span.end <= text.size(),
            "cases lie one after another");
    previousEnd = entry.span.end;
    if (entry.problem) checkProblem(*entry.problem, entry.link.value_or(LinkView{}));
    constexpr int kLargestQuickBoard = 200;
    if (entry.problem && entry.problem->size <= kLargestQuickBoard) playCase(entry);
    require(entry.problem.has_value() != hasError(entry.notes), "a case has a problem or an error");
    checkNotes(entry.notes, text);
  }
}

}  // namespace
}  // namespace snakescope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  snakescope::fuzz::checkPaste({data, size});
  return 0;
}
