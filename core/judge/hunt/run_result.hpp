// What compiling and running a student's program gave, whichever host did it.
// web/runner/host/contract.js has the same shapes in JavaScript.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../../text/message.hpp"

namespace snakescope {

// A remark on a place in the student's source. A compiler's own text has the code "verbatim".
struct Diagnostic {
  Message message;
  std::optional<int> line;    // from 1
  std::optional<int> column;  // from 1
};

enum class CompileStatus : std::uint8_t { Ok, Error, Unsupported };

struct Compilation {
  CompileStatus status = CompileStatus::Ok;
  std::vector<Diagnostic> diagnostics;  // why it failed; after Ok, what a judge would refuse
};

// Unsupported means that the host could not run the program faithfully, not that it is wrong.
enum class RunStatus : std::uint8_t {
  Finished,
  Crashed,
  TimeLimit,
  OutputLimit,
  MemoryLimit,
  Unsupported,
};

// A file that the program opened in place of standard input or output.
struct OpenedFile {
  std::string name;
  std::optional<int> line;
  bool isWritten = false;
  std::optional<int> column;
};

struct RunResult {
  RunStatus status = RunStatus::Finished;
  std::optional<int> exitCode;   // none unless the program exited
  std::optional<int> line;       // the student's line at which it failed or was stopped
  std::optional<int> limit;      // the limit that stopped it, in milliseconds or megabytes
  std::optional<Message> cause;  // what is unsupported, or a crash that errorOutput does not tell
  std::string output;
  std::string errorOutput;
  std::vector<OpenedFile> files;
  std::vector<Diagnostic> undefinedBehaviour;
  std::optional<std::string> trace;  // as docs/trace-format.md describes it
  std::optional<int> milliseconds;   // that it took
};

// In the page's C and C++, whose calls may take hundreds of megabytes first.
inline bool filledStack(const RunResult& run) {
  return run.cause && run.cause->code == "clang.stack-overflow";
}

// Such a run takes seconds, so a check cannot afford many.
inline bool reachedLimit(const RunResult& run) {
  return run.status == RunStatus::TimeLimit || run.status == RunStatus::OutputLimit ||
         run.status == RunStatus::MemoryLimit || filledStack(run);
}

}  // namespace snakescope
