// `gen`: a test pack for ordinary runners.
#include "../../text/writer.hpp"
#include "../system.hpp"
#include "commands.hpp"

namespace snakescope {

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
  return Exit::Fine;
}

}  // namespace snakescope
