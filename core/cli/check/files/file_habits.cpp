#include "file_habits.hpp"

#include <array>

#include "../../../judge/hunt/output.hpp"
#include "../../../text/writer.hpp"
#include "../../strings.hpp"
#include "file_names.hpp"

namespace snakescope {
namespace {

constexpr int kMaxRoundsOfLearning = 3;

std::optional<int> lineOf(const FileName& name) {
  return name.line > 0 ? std::optional(name.line) : std::nullopt;
}

std::vector<Warning> doubtsAbout(const std::vector<FileName>& names) {
  std::vector<Warning> doubts;
  for (const FileName& name : names) {
    if (name.path.starts_with('/')) {
      doubts.push_back({{{"cli.check.outside-file", {name.path}}, lineOf(name), name.column}});
    }
  }
  return doubts;
}

class Probe {
 public:
  Probe(Runner& runner, const TestCase& sample)
      : runner_(runner), input_(writeProblem(sample.problem)), answer_(sample.answer) {}

  FileHabits discover() {
    RunResult bare = runWith({});
    std::vector<FileName> names = runner_.program().fileNames;
    // If it works as on a judge, it runs as on a judge.
    if (passes(bare)) return {.onSample = bare, .doubts = doubtsAbout(names)};

    addFileNames(names, missingFilesIn(bare.errorOutput));
    if (names.empty()) return {.onSample = bare};
    RunResult supplied = runWith(names);
    for (int round = 0; round < kMaxRoundsOfLearning; ++round) {
      if (passes(supplied) || !addFileNames(names, missingFilesIn(supplied.errorOutput))) break;
      supplied = runWith(names);
    }

    std::vector<OpenedFile> opened;
    if (findOutputFile(names, supplied)) {
      opened.push_back({output_->path, lineOf(*output_), true, output_->column});
      bare = runWith({});
      supplied = runWith(names);
    }
    if (const auto name =
            actAlike(bare, supplied) ? std::nullopt : nameThatGives(supplied, names)) {
      names = {*name};
      opened.push_back({name->path, lineOf(*name), false, name->column});
    }
    supplied.files = opened;
    return {{names, output_, opened}, supplied, doubtsAbout(names)};
  }

 private:
  RunResult runWith(const std::vector<FileName>& names) {
    return runner_.run(input_, {names, output_});
  }

  [[nodiscard]] bool passes(const RunResult& run) const {
    if (run.status != RunStatus::Finished) return false;
    const std::array<SampleOutput, 1> sample{{{run.output, answer_}}};
    return readAnswer(run.output, answerPlaceIn(sample)) == Outcome::of(answer_);
  }

  [[nodiscard]] bool actAlike(const RunResult& a, const RunResult& b) const {
    if (passes(a) || passes(b)) return passes(a) && passes(b);
    return a.status == b.status && a.exitCode == b.exitCode && a.output == b.output &&
           a.errorOutput == b.errorOutput;
  }

  // Looks at what the last run left behind.
  bool findOutputFile(const std::vector<FileName>& names, const RunResult& last) {
    if (last.status != RunStatus::Finished || !trimmed(last.output).empty()) return false;
    for (const FileName& name : names) {
      const std::string content = runner_.contentOf(name);
      if (content != input_ && passes({.output = content})) output_ = name;
    }
    return output_.has_value();
  }

  // By halving, since a run without its file may take the whole time limit.
  std::optional<FileName> nameThatGives(const RunResult& wanted, std::vector<FileName> names) {
    while (names.size() > 1) {
      const auto middle = names.begin() + static_cast<std::ptrdiff_t>(names.size() / 2);
      if (actAlike(runWith({names.begin(), middle}), wanted)) {
        names.erase(middle, names.end());
      } else {
        names.erase(names.begin(), middle);
      }
    }
    if (!actAlike(runWith(names), wanted)) return std::nullopt;
    return names.front();
  }

  Runner& runner_;
  std::string input_;
  int answer_;
  std::optional<FileName> output_;
};

}  // namespace

FileHabits discoverFileHabits(Runner& runner, const TestCase& sample) {
  return Probe(runner, sample).discover();
}

}  // namespace snakescope
