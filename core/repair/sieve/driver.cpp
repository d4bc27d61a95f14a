#include "driver.hpp"

#include <algorithm>

#include "step_budget.hpp"

namespace snakescope::repair {
namespace {

constexpr char kRecord = '\x1E';
constexpr char kField = '\x1F';

RunResult runIn(std::string_view record) {
  RunResult run{.output = std::string(record.substr(1))};
  std::replace(run.output.begin(), run.output.end(), kField, '\n');
  if (record[0] != '=') run.status = RunStatus::Crashed;
  if (record[0] == '~') run.exitCode = kOutOfStepsExitCode;
  return run;
}

}  // namespace

std::string driverInput(const std::vector<Trial>& trials, const std::vector<std::string>& texts) {
  std::string input;
  for (const Trial& trial : trials) {
    if (!input.empty()) input += kField;
    input += trial.input;
    for (const int number : {trial.expected, trial.steps, trial.mostMisses}) {
      (input += kField) += std::to_string(number);
    }
  }
  for (const std::string& text : texts) (input += kRecord) += text;
  return input;
}

std::vector<std::vector<RunResult>> runsInDriverOutput(std::string_view output) {
  std::vector<std::vector<RunResult>> texts;
  for (std::size_t end = output.find('\n'); end != output.npos; end = output.find('\n')) {
    std::vector<RunResult>& runs = texts.emplace_back();
    for (std::size_t begin = 0; begin < end;) {
      const std::size_t stop = std::min(output.find(kRecord, begin), end);
      if (stop > begin) runs.push_back(runIn(output.substr(begin, stop - begin)));
      begin = stop + 1;
    }
    output.remove_prefix(end + 1);
  }
  return texts;
}

}  // namespace snakescope::repair
