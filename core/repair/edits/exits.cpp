// A game that does not end where it should, most often because `break` leaves only the inner of two
// loops.
#include <algorithm>

#include "editor.hpp"

namespace snakescope::repair {
namespace {

// A branch that finds the crash and lets the game go on, or a `case` that runs into the next.
void addBreaks(Editor& editor, const Block& block) {
  const std::size_t owner = editor.code.statementOf(block.owner->all.begin);
  const bool isSwitch = block.owner->kind == StatementKind::Switch;
  if (!isSwitch && (block.owner->isLoop() || editor.code.loopAround(owner) == kNone)) return;
  const auto add = [&](int cost, std::size_t gap, const char* jump) {
    if (editor.layout.followsJump(block, gap)) return;
    editor.insert(cost, {"fix.no-break"}, block, gap, editor.layout.statement(jump));
  };
  for (std::size_t gap = 1; isSwitch && gap < block.units.size(); ++gap) {
    if (block.units[gap].first->kind == StatementKind::Label) add(10, gap, "break");
  }
  if (isSwitch) return;
  add(24, block.units.size(), "break");
  add(40, block.units.size(), "continue");
}

bool isFlag(const Model& model, const Variable& variable) {
  const Syntax& code = model.code;
  for (std::size_t token = variable.scope.begin; token < variable.scope.end; ++token) {
    if (code[token] != variable.name || code[token + 1] != "=") continue;
    const bool leaves = isAmong(code[model.statementAt(token).all.end], "break return");
    if (isAmong(code[token + 2], leaves ? "0 1 true false True False" : "true false True False"))
      return true;
  }
  return isAmong(variable.type, "bool boolean");
}

// `if (over) break;` after whatever may have set that flag.
void testFlags(Editor& editor, const Block& loop) {
  const Model& model = editor.model;
  for (std::size_t gap = 1; gap <= loop.units.size(); ++gap) {
    for (const std::string_view name : loop.units[gap - 1].effects.writes) {
      const Variable* flag = model.lookUp(name, loop.units[gap - 1].range().begin);
      if (flag == nullptr || !isFlag(model, *flag)) continue;
      for (const std::string& sign : {std::string(), model.word("not ", "!")}) {
        const std::string test = sign + std::string(name);
        editor.insert(20, {"fix.flag-ignored", {std::string(name)}}, loop, gap,
                      model.is(Language::Python)
                          ? editor.layout.branch("if " + test, "break")
                          : editor.layout.statement("if (" + test + ") break"));
      }
    }
  }
}

// The statement that prints the answer after the game, or null.
const Statement* finalPrint(const Model& model, std::size_t after) {
  const auto& statements = model.code.statements();
  const auto print = std::find_if(statements.rbegin(), statements.rend(), [&](const Statement& it) {
    return it.kind == StatementKind::Simple && it.all.begin > after &&
           !model.mayRepeat(it.all.begin) && model.code.find(it.header, kPrinters) != kNone;
  });
  return print == statements.rend() ? nullptr : &*print;
}

void leaveAllLoops(Editor& editor, const Statement& jump) {
  const Model& model = editor.model;
  const Syntax& code = editor.code;
  const std::size_t index = code.statementOf(jump.all.begin);
  if (code.textOf(jump.header) != "break" || code.loopAround(index) == kNone) return;
  const std::size_t function = code.functionAround(index);
  const Range signature = function == kNone ? Range{} : code.statements()[function].header;
  const bool isInMain = function == kNone || code.find(signature, "main") != kNone;
  if (!isInMain && code.find(signature, "void def function") != kNone) {
    editor.replace(30, "inner-break", jump.header, "return");
  }
  const std::string exit = model.is(Language::Python)       ? "exit()"
                           : model.is(Language::JavaScript) ? "process.exit()"
                           : model.is(Language::Java)       ? "System.exit(0)"
                           : isInMain                       ? "return 0"
                                                            : "exit(0)";
  editor.replace(28, "inner-break", jump.header, exit);
  const Statement* print = finalPrint(model, jump.all.begin);
  if (print == nullptr || !model.isVisibleAt(print->header, jump.all.begin)) return;
  const bool isPython = model.is(Language::Python);
  const bool hasOwnLine = code.tokens()[jump.all.begin].startsLine &&
                          (isPython || code.statements()[jump.parent].hasBraces);
  const std::string both = model.text(print->header) + "; " + exit;
  editor.add(29, "inner-break", jump.header,
             {hasOwnLine ? editor.layout.replacement(jump.all, model.text(print->all) + '\n' +
                                                                   editor.layout.statement(exit))
                         : model.splice(jump.all, isPython ? both : "{ " + both + "; }")});
}

}  // namespace

void changeExits(Editor& editor) {
  for (const Block& block : editor.blocks) {
    addBreaks(editor, block);
    if (block.owner->isLoop()) testFlags(editor, block);
  }
  for (const Statement& statement : editor.code.statements()) leaveAllLoops(editor, statement);
}

}  // namespace snakescope::repair
