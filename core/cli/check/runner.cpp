#include "runner.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <future>

#include "../strings.hpp"

namespace snakescope {
namespace {

using End = ProcessResult::End;

// The result without its output.
RunResult endingOf(const ProcessResult& process, const RunLimits& limits) {
  const auto crashBy = [](Message cause) -> RunResult {
    return {.status = RunStatus::Crashed, .cause = std::move(cause)};
  };
  RunResult outOfMemory{.status = RunStatus::MemoryLimit, .limit = limits.memoryMegabytes};
  switch (process.end) {
    case End::Exit:
      if (process.code == 0) return {.exitCode = 0};
      // The JVM's heap is as large as the memory limit, so the JVM may be the first to notice.
      if (contains(process.errorOutput, "java.lang.OutOfMemoryError")) return outOfMemory;
      return {.status = RunStatus::Crashed, .exitCode = process.code};
    case End::Signal: return crashBy({"cli.ending.signal", {std::string(strsignal(process.code))}});
    case End::Processes: return crashBy({"cli.ending.processes", {limits.processes}});
    case End::Cpu: return {.status = RunStatus::TimeLimit, .limit = limits.cpuMilliseconds};
    case End::Wall:
      return {.status = RunStatus::TimeLimit,
              .limit = limits.wallBackstop(),
              .cause = Message{"cli.ending.wall", {inSeconds(limits.wallBackstop())}}};
    case End::Output: return {.status = RunStatus::OutputLimit, .limit = limits.outputMegabytes};
    case End::Memory: return outOfMemory;
    case End::Cancelled: break;
  }
  return {.status = RunStatus::Unsupported};
}

}  // namespace

Runner::Runner(Bench bench, Program program, const std::string& name)
    : bench_(std::move(bench)), program_(std::move(program)) {
  // The numbers are equally long, so that every worker's program has the same memory layout.
  for (int job = 0; job < bench_.jobs; ++job) {
    workspaces_.emplace_back(bench_.scratch / (name + std::to_string(1000 + job)), program_);
  }
}

RunResult Runner::run(const std::string& input, const Redirection& files) {
  return runIn(workspaces_.front(), input, files, {});
}

std::string Runner::contentOf(const FileName& name) const {
  return contentIn(workspaces_.front(), name);
}

void Runner::finish(Hunt& hunt, const Redirection& files, const char* label) {
  while (!hunt.batch().empty()) {
    const Progress start = hunt.progress();
    const std::string stage = "cli.progress." + std::string(label ? label : nameOf(start.stage));
    std::atomic<int> done = start.done;
    hunt.submit(runBatch(hunt.batch(), files, [&](std::size_t index, const RunResult& run) {
      bench_.progress.show({stage, {++done, start.total}});
      return hunt.settles(index, run);
    }));
  }
}

RunResult Runner::runIn(Workspace& workspace, const std::string& input, const Redirection& files,
                        const IsCancelled& isCancelled) {
  Launch launch{program_.command, program_.environment, workspace.folder(),
                workspace.prepare(input, files.inputs), bench_.limits};
  launch.environment["PWD"] = workspace.folder();
  launch.environment["TMPDIR"] = workspace.root();
  ProcessResult process = bench_.supervisor.run(launch, isCancelled);
  if (files.output) process.output += contentIn(workspace, *files.output);

  // How much a stopped program had written varies from run to run, so only the beginning is kept.
  if (process.end != End::Exit && process.end != End::Signal) {
    constexpr std::size_t kKeptBytes = 1'024;
    for (std::string* text : {&process.output, &process.errorOutput}) {
      *text = text->substr(0, kKeptBytes);
    }
  }
  RunResult result = endingOf(process, bench_.limits);
  result.output = withoutScratchPaths(workspace, std::move(process.output));
  result.errorOutput = withoutScratchPaths(workspace, std::move(process.errorOutput));
  result.files = files.opened;
  result.milliseconds = process.cpuMilliseconds;
  return result;
}

// Workers take inputs in order and drop only those after a settling one, so the results are the
// same as one worker's.
std::vector<RunResult> Runner::runBatch(const std::vector<std::string>& inputs,
                                        const Redirection& files, const Settles& settles) {
  std::vector<RunResult> results(inputs.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> needed = inputs.size();

  const auto work = [&](Workspace& workspace) {
    try {
      for (std::size_t index = next++; index < needed; index = next++) {
        RunResult result = runIn(workspace, inputs[index], files, [&] { return index >= needed; });
        if (index >= needed) break;
        results[index] = std::move(result);
        if (settles(index, results[index])) {
          std::size_t seen = needed;
          while (index < seen && !needed.compare_exchange_weak(seen, index + 1)) continue;
        }
      }
    } catch (...) {
      needed = 0;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  for (std::size_t job = 1; job < std::min(workspaces_.size(), inputs.size()); ++job) {
    workers.push_back(std::async(std::launch::async, work, std::ref(workspaces_[job])));
  }
  work(workspaces_.front());
  for (std::future<void>& worker : workers) worker.get();
  results.resize(needed);
  return results;
}

std::string Runner::contentIn(const Workspace& workspace, const FileName& name) const {
  const std::optional<fs::path> path = workspace.resolve(name.path);
  const std::size_t maxBytes = static_cast<std::size_t>(bench_.limits.outputMegabytes) << 20;
  return path && isRegularFile(*path) ? readFile(*path, maxBytes) : "";
}

std::string Runner::withoutScratchPaths(const Workspace& workspace, std::string text) const {
  if (!contains(text, bench_.scratch.native())) return text;
  text = replaced(workspace.withRelativePaths(std::move(text)), program_.compiledCopy.native(),
                  program_.sourcePath);
  return replaced(text, bench_.scratch.native() + '/', "");
}

}  // namespace snakescope
