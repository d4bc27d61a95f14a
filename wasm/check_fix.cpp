#include "check_fix.hpp"

#include "repair/diff.hpp"

namespace snakescope::wasm {
namespace {

val changeToJs(const repair::Change& change) {
  return Object()
      .set("line", change.line)
      .set("reason", change.reason)
      .set("isInsertion", change.isInsertion);
}

val diffLineToJs(const repair::DiffLine& line) {
  return Object()
      .set("mark", std::string(1, line.mark))
      .set("line", line.oldLine)
      .set("text", line.text);
}

val hunkToJs(const repair::Hunk& hunk) { return arrayOf(hunk, diffLineToJs); }

}  // namespace

val fixToJs(const repair::Fix& fix) {
  return Object()
      .set("state", nameOf(fix.state))
      .set("line", fix.changes.empty() ? val::null() : val(fix.changes.front().line))
      .set("changes", arrayOf(fix.changes, changeToJs))
      .set("source", fix.source)
      .set("hunks", arrayOf(repair::diffLines(fix.original, fix.source, 1), hunkToJs))
      .set("outcome", fix.outcome);
}

val candidateToJs(const repair::Candidate& candidate) {
  const repair::Edit& edit = candidate.edit;
  return Object()
      .set("rank", candidate.rank)
      .set("cost", edit.cost)
      .set("byte", static_cast<int>(edit.place))
      .set("reason", edit.reason)
      .set("texts",
           arrayOf(edit.splices, [](const repair::Splice& splice) { return val(splice.text); }));
}

}  // namespace snakescope::wasm
