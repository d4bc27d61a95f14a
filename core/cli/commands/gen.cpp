// `gen`: a test pack for ordinary runners.
#include "../../text/writer.hpp"
#include "../system.hpp"
#include "commands.hpp"

namespace snakescope {
namespace {

int inputsIn(const fs::path& folder) {
  std::error_code unlistable;  // counts as empty
  int count = 0;
  for (const auto& entry : fs::directory_iterator(folder, unlistable)) {
    count += entry.path().extension() == ".in" ? 1 : 0;
  }
  return count;
}

}  // namespace

Exit genCommand(const Options& options, Console& console) {
  const fs::path folder = options.outFolder;
  makeFolders(folder);
  const std::vector<TestCase> cases =
      generateCases(options.rules.value_or(RuleSet::Classic), options.seed, options.count);
  for (const TestCase& test : cases) {
    writeFile(folder / (test.name + ".in"), writeProblem(test.problem));
    writeFile(folder / (test.name + ".out"), std::to_string(test.answer) + '\n');
  }
  console.print(
      {"cli.gen.done",
       {static_cast<int>(cases.size()), options.outFolder, std::to_string(options.seed)}});
  const int others = inputsIn(folder) - static_cast<int>(cases.size());
  if (others > 0) console.tell(Severity::Warning, {"cli.gen.others", {others}});
  return Exit::Fine;
}

}  // namespace snakescope
