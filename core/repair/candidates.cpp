#include "candidates.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "edits/editor.hpp"

namespace snakescope::repair {
namespace {

// The reasons of the edits that most often fix a program which behaves like this.
std::string_view reasonsFor(Mistake mistake) {
  switch (mistake) {
    case Mistake::StartNotBody: return "mark-start add-start";
    case Mistake::CappedAtNSquared:
    case Mistake::EndsAtLastTurn: return "too-small last-turn unguarded";
    case Mistake::AppleStays: return "mark-cell take-found only-compares";
    case Mistake::TailFirst: return "too-late too-early wrong-block part-of-body";
    case Mistake::TailLast: return "too-late too-early wrong-block whole-body tail-cell";
    case Mistake::TurnEarly:
    case Mistake::TurnLate: return "too-late too-early off-by-one constant";
    case Mistake::LeftRightSwapped: return "table letter operator order comparison";
    case Mistake::RowColSwapped: return "order table";
    case Mistake::ApplesNotShifted: return "cell-off-by-one";
    case Mistake::CrashSecondNotCounted:
    case Mistake::OneSecondTooMany: return "off-by-one constant too-late too-early";
    case Mistake::NoBodyCheck: return "incomplete-test mark-cell list-or-tuple identity no-equals";
    case Mistake::BoardTooBig:
    case Mistake::BoardTooSmall: return "comparison off-by-one";
    case Mistake::DropsTheNeck: return "wrong-end";
    case Mistake::FirstTurnOnly: return "advance take";
    default: return "";
  }
}

// A slip is often made twice in a line, as in `x > n || y > n`, or copied with its statement into
// the code for each direction. The same edit in all those places is one edit.
void repeatAlikeEdits(Editor& editor) {
  struct Group {
    Edit edit;
    std::size_t members = 0;
  };
  const Syntax& code = editor.code;
  std::map<std::string, Group> groups;
  for (const Edit& edit : editor.edits) {
    const auto token =
        std::partition_point(code.tokens().begin(), code.tokens().end(),
                             [&](const Token& it) { return it.end() <= edit.place; });
    const Statement& statement =
        editor.model.statementAt(static_cast<std::size_t>(token - code.tokens().begin()));
    std::string change = edit.reason.code;
    for (const Splice& splice : edit.splices) {
      change.append("\n").append(code.text(), splice.begin, splice.end - splice.begin);
      // `n + 1` needs brackets in one place and none in another.
      std::string text = splice.text;
      std::erase_if(text, [](char letter) { return letter == '(' || letter == ')'; });
      change.append("\n").append(text);
    }
    const std::string inStatement = std::to_string(statement.all.begin);
    const std::string inCopies = '=' + editor.model.text(statement.header);
    const std::string inSameWords =
        edit.reason.arguments.size() == 2 ? std::get<std::string>(edit.reason.arguments[1]) : "";
    for (const auto& [where, extra] :
         {std::pair(inStatement, 1), {inCopies, 3}, {'~' + inSameWords, 4}, {"", 16}}) {
      Group& group = groups[where + change];
      if (group.members == 0) {
        group = {edit, 1};
        group.edit.cost += extra;
      } else if (group.edit.splices.back().end < edit.splices.front().begin) {
        group.edit.splices.insert(group.edit.splices.end(), edit.splices.begin(),
                                  edit.splices.end());
        ++group.members;
      }
    }
  }
  for (auto& [key, group] : groups) {
    if (group.members > 1) editor.edits.push_back(std::move(group.edit));
  }
}

// By line: how much likelier or less likely the evidence makes an edit there.
std::vector<int> suspicionOf(const Model& model, const Evidence& evidence) {
  const Syntax& code = model.code;
  std::vector<int> suspicion(static_cast<std::size_t>(lineAt(code.text(), code.text().size())) + 1);
  const auto holds = [](const std::vector<int>& lines, int line) {
    return std::find(lines.begin(), lines.end(), line) != lines.end();
  };
  Effects shown;
  for (const Token& token : code.tokens()) {
    if (holds(evidence.lines, token.line)) shown.reads.push_back(token.text);
  }
  for (std::size_t index = 1; index < code.statements().size(); ++index) {
    const Statement& statement = code.statements()[index];
    const int line = code.lineOf(statement);
    // A branch that was not taken matters only once its test has changed.
    const Statement& parent = code.statements()[statement.parent];
    const bool isSkipped = !evidence.linesRun.empty() && statement.kind == StatementKind::Simple &&
                           model.mayRepeat(statement.all.begin) &&
                           !evidence.linesRun.contains(line) &&
                           !evidence.linesRun.contains(code.lineOf(parent));
    Effects own = model.effectsOf(statement.header);
    own.jumps = false;
    const int value = holds(evidence.lines, line) ? 9
                      : isSkipped                 ? -14
                      : own.readsInput()          ? -6
                      : own.clashes(shown)        ? 4
                                                  : 0;
    int& atLine = suspicion[static_cast<std::size_t>(line)];
    atLine = atLine == 0 ? value : std::max(atLine, value);
  }
  return suspicion;
}

}  // namespace

std::vector<Candidate> candidatesFor(const Syntax& syntax, const Evidence& evidence) {
  const Model model(syntax);
  Editor editor(model);
  for (const auto propose : {avoidTraps, replaceTokens, shiftValues, changeConditions,
                             insertStatements, moveStatements, changeExits}) {
    propose(editor);
  }
  repeatAlikeEdits(editor);
  std::stable_sort(editor.edits.begin(), editor.edits.end(),
                   [](const Edit& a, const Edit& b) { return a.cost < b.cost; });

  const std::vector<int> suspicion = suspicionOf(model, evidence);
  const std::string_view suggested = evidence.mistake ? reasonsFor(*evidence.mistake) : "";
  std::vector<Candidate> candidates;
  std::set<std::string> seen;
  for (Edit& edit : editor.edits) {
    std::string key;
    for (const Splice& splice : edit.splices) {
      key.append(std::to_string(splice.begin)).append("-").append(std::to_string(splice.end));
      key.append(":").append(splice.text).append("\n");
    }
    if (!seen.insert(std::move(key)).second) continue;
    const std::string_view reason = std::string_view(edit.reason.code).substr(4);
    int rank = edit.cost - suspicion[static_cast<std::size_t>(lineAt(syntax.text(), edit.place))];
    if (isAmong(reason, suggested)) rank -= 12;
    if (isAmong(reason, "print not-printed not-flushed")) rank += evidence.printsNothing ? -16 : 8;
    if (reason == "too-small") rank += evidence.needsLargeInput ? -30 : 8;
    candidates.push_back({std::move(edit), rank});
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.rank < b.rank; });
  return candidates;
}

}  // namespace snakescope::repair
