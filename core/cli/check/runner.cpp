#include "runner.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <future>

#include "../strings.hpp"

namespace snakescope {
namespace {

using End = ProcessResult::End;
using Status = Behaviour::Status;

std::string inSeconds(int milliseconds) {
  std::string text = std::to_string(milliseconds / 1000);
  const std::string fraction = std::to_string(1000 + milliseconds % 1000).substr(1);
  const std::size_t digits = fraction.find_last_not_of('0') + 1;
  return digits == 0 ? text : text.append(".").append(fraction, 0, digits);
}

// A detail is a word of the catalogue's "cli.ending." codes, a space, and that code's argument.
std::string detailOf(const ProcessResult& process, const RunLimits& limits) {
  switch (process.end) {
    case End::Exit: return process.code == 0 ? "" : "exit " + std::to_string(process.code);
    case End::Signal: return std::string("signal ") + strsignal(process.code);
    case End::Cpu: return "cpu " + inSeconds(limits.cpuMilliseconds);
    case End::Wall: return "wall " + inSeconds(limits.wallBackstop());
    case End::Output: return "output " + std::to_string(limits.outputMegabytes);
    case End::Memory: return "memory " + std::to_string(limits.memoryMegabytes);
    case End::Processes: return "processes " + std::to_string(limits.processes);
    case End::Cancelled: break;
  }
  return "";
}

Status statusOf(const ProcessResult& process) {
  if (process.succeeded()) return Status::Finished;
  const End end = process.end;
  return end == End::Cpu || end == End::Wall || end == End::Output ? Status::TimedOut
                                                                   : Status::Crashed;
}

}  // namespace

std::optional<Message> reasonOf(const Behaviour& behaviour) {
  const std::size_t space = behaviour.detail.find(' ');
  if (space == std::string::npos) return std::nullopt;
  return Message{"cli.ending." + behaviour.detail.substr(0, space),
                 {behaviour.detail.substr(space + 1)}};
}

Runner::Runner(Bench bench, Program program, const std::string& name)
    : bench_(std::move(bench)), program_(std::move(program)) {
  // The numbers are equally long, so that every worker's program has the same memory layout.
  for (int job = 0; job < bench_.jobs; ++job) {
    workspaces_.emplace_back(bench_.scratch / (name + std::to_string(1000 + job)), program_);
  }
}

Behaviour Runner::run(const std::string& input, const Redirection& files) {
  return runIn(workspaces_.front(), input, files, {});
}

std::string Runner::contentOf(const FileName& name) const {
  return contentIn(workspaces_.front(), name);
}

void Runner::finish(Hunt& hunt, const Redirection& files, const Filter& filter, const char* label) {
  while (!hunt.batch().empty()) hunt.submit(runBatch(hunt, files, filter, label));
}

Behaviour Runner::runIn(Workspace& workspace, const std::string& input, const Redirection& files,
                        const IsCancelled& isCancelled) {
  Launch launch{program_.command, program_.environment, workspace.folder(),
                workspace.prepare(input, files.inputs), bench_.limits};
  launch.environment["PWD"] = workspace.folder();
  launch.environment["TMPDIR"] = workspace.root();
  ProcessResult process = bench_.supervisor.run(launch, isCancelled);
  if (files.output) process.output += contentIn(workspace, *files.output);

  // How far a stopped program got is chance; its beginning is not.
  if (process.end != End::Exit && process.end != End::Signal) {
    constexpr std::size_t kKeptBytes = 1'024;
    for (std::string* text : {&process.output, &process.errorOutput}) {
      *text = text->substr(0, kKeptBytes);
    }
  }
  return {.status = statusOf(process),
          .output = withoutScratchPaths(workspace, std::move(process.output)),
          .errorOutput = withoutScratchPaths(workspace, std::move(process.errorOutput)),
          .detail = detailOf(process, bench_.limits)};
}

// Workers take inputs in order and drop only those after a settling one, so the results are the
// same as one worker's.
std::vector<Behaviour> Runner::runBatch(const Hunt& hunt, const Redirection& files,
                                        const Filter& filter, const char* label) {
  const std::vector<std::string>& inputs = hunt.batch();
  const Progress start = hunt.progress();
  const std::string stage = "cli.progress." + std::string(label ? label : nameOf(start.stage));
  std::vector<Behaviour> results(inputs.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> needed = inputs.size();
  std::atomic<int> done = start.done;

  const auto work = [&](Workspace& workspace) {
    try {
      for (std::size_t index = next++; index < needed; index = next++) {
        Behaviour result = runIn(workspace, inputs[index], files, [&] { return index >= needed; });
        if (index >= needed) break;
        results[index] = filter ? filter(inputs[index], std::move(result)) : std::move(result);
        if (hunt.settles(index, results[index])) {
          std::size_t seen = needed;
          while (index < seen && !needed.compare_exchange_weak(seen, index + 1)) continue;
        }
        bench_.progress.show({stage, {++done, start.total}});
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
