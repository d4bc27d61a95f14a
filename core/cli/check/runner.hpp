// Runs a program on inputs, on several cores, and tells the hunt what it did.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "../../judge/hunt/hunt.hpp"
#include "files/scratch.hpp"
#include "process/supervisor.hpp"
#include "program.hpp"
#include "progress.hpp"

namespace snakescope {

// What all the runs of one check share.
struct Bench {
  Supervisor& supervisor;
  ProgressLine& progress;
  fs::path scratch;
  RunLimits limits;
  int jobs = 1;
};

// The files that a program uses in place of its standard streams.
struct Redirection {
  std::vector<FileName> inputs;
  std::optional<FileName> output;
  std::vector<OpenedFile> opened;  // those that it is known to need, for each result to list
};

class Runner {
 public:
  // `name` keeps this runner's folders apart from another's.
  Runner(Bench bench, Program program, const std::string& name);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  [[nodiscard]] const Program& program() const { return program_; }

  RunResult run(const std::string& input, const Redirection& files);
  // What the last run() left in a file.
  [[nodiscard]] std::string contentOf(const FileName& name) const;

  // Says whether a run makes the later inputs needless. Several threads call it.
  using Settles = std::function<bool(std::size_t index, const RunResult& run)>;
  // In the inputs' order, up to the first that settles.
  std::vector<RunResult> runBatch(const std::vector<std::string>& inputs, const Redirection& files,
                                  const Settles& settles);
  // Runs batches until the hunt is over. `label` replaces the stage in the progress line.
  void finish(Hunt& hunt, const Redirection& files, const char* label = nullptr);

 private:
  RunResult runIn(Workspace& workspace, const std::string& input, const Redirection& files,
                  const IsCancelled& isCancelled);
  [[nodiscard]] std::string contentIn(const Workspace& workspace, const FileName& name) const;
  [[nodiscard]] std::string withoutScratchPaths(const Workspace& workspace, std::string text) const;

  Bench bench_;
  Program program_;
  std::vector<Workspace> workspaces_;
};

}  // namespace snakescope
