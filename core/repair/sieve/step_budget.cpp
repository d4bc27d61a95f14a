#include "step_budget.hpp"

#include <algorithm>

#include "../edit.hpp"

namespace snakescope::repair {

std::size_t endOfIncludes(const source::Syntax& code) {
  for (const std::size_t index : code.statements().front().children) {
    const source::Statement& statement = code.statements()[index];
    if (statement.kind != source::StatementKind::Directive) {
      return code.tokens()[statement.all.begin].offset;
    }
  }
  return code.text().size();
}

std::string withStepBudget(const source::Syntax& code, int steps) {
  const bool isPython = code.language() == source::Language::Python;
  const bool isJava = code.language() == source::Language::Java;
  std::vector<Splice> splices;
  const auto insert = [&](std::size_t at, std::string text) {
    splices.push_back({at, at, std::move(text)});
  };
  const std::string counter = "snakescope_steps = " + std::to_string(steps) + ';';
  const std::string exitCode = std::to_string(kOutOfStepsExitCode);
  if (isCOrCpp(code.language())) {
    // Declared under a name of ours, the library's function needs no header and clashes with none.
    insert(endOfIncludes(code),
           "void snakescope_exit(signed) __asm__(\"_Exit\"); static long " + counter +
               " static void snakescope_step(void) { if (--snakescope_steps < 0) snakescope_exit(" +
               exitCode + "); } ");
  }
  const char* step = isJava ? "Snakescope.step();" : "snakescope_step();";
  for (const source::Statement& loop : code.statements()) {
    if (!loop.isLoop() || (loop.body.empty() && !loop.hasBraces)) continue;
    const source::Token& first = code.tokens()[std::min(loop.body.begin, code.tokens().size() - 1)];
    if (isPython && first.startsLine) {
      const std::size_t lineBreak = code.text().rfind('\n', first.offset);
      insert(first.offset, step + code.text().substr(lineBreak, first.offset - lineBreak));
    } else if (isPython) {
      insert(first.offset, step);
    } else if (loop.hasBraces) {
      insert(code.tokens()[loop.body.begin - 1].end(), step);
    } else {
      insert(first.offset, std::string("{") + step);
      insert(code.tokens()[loop.body.end - 1].end(), "}");
    }
  }
  if (isJava) {
    insert(code.text().size(),
           "\nclass Snakescope { static int " + counter +
               " static void step() { if (--snakescope_steps < 0) System.exit(" + exitCode +
               "); } }\n");
  }
  sortSplices(splices);
  return spliced(code.text(), splices);
}

}  // namespace snakescope::repair
