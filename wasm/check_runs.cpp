#include "check_runs.hpp"

#include <algorithm>
#include <array>

namespace snakescope::wasm {
namespace {

// In the order of their enums. The last one also stands for a name that is not listed.
constexpr std::array<std::string_view, 3> kCompileStatuses{"ok", "error", "unsupported"};
constexpr std::array<std::string_view, 6> kRunStatuses{
    "finished", "crashed", "time-limit", "output-limit", "memory-limit", "unsupported"};

template <typename Status>
Status statusOf(const val& result, const auto& names) {
  const auto name = std::find(names.begin(), names.end() - 1, stringAt(result, "status"));
  return static_cast<Status>(name - names.begin());
}

std::optional<int> numberAt(const val& object, const char* key) {
  const val value = object[key];
  return value.isNumber() ? std::optional(value.as<int>()) : std::nullopt;
}

Argument argumentFrom(const val& argument) {
  if (argument.isNumber()) return argument.as<int>();
  if (argument.isString()) return argument.as<std::string>();
  if (const auto row = numberAt(argument, "row")) return Cell{*row, argument["col"].as<int>()};
  return Term{stringAt(argument, "code")};
}

Message messageFrom(const val& message) {
  return {stringAt(message, "code"), vectorFrom(message["args"], argumentFrom)};
}

Diagnostic diagnosticFrom(const val& diagnostic) {
  return {messageFrom(diagnostic["message"]), numberAt(diagnostic, "line"),
          numberAt(diagnostic, "column")};
}

OpenedFile fileFrom(const val& file) {
  return {stringAt(file, "name"), numberAt(file, "line"), file["isWritten"].isTrue()};
}

val fileToJs(const OpenedFile& file) {
  return Object().set("name", file.name).set("line", file.line).set("isWritten", file.isWritten);
}

}  // namespace

std::vector<Diagnostic> diagnosticsFrom(const val& diagnostics) {
  return vectorFrom(diagnostics, diagnosticFrom);
}

Compilation compilationFrom(const val& compilation) {
  return {statusOf<CompileStatus>(compilation, kCompileStatuses),
          diagnosticsFrom(compilation["diagnostics"])};
}

RunResult runResultFrom(const val& result) {
  RunResult run{.status = statusOf<RunStatus>(result, kRunStatuses),
                .exitCode = numberAt(result, "exitCode"),
                .line = numberAt(result, "line"),
                .limit = numberAt(result, "limit"),
                .output = stringAt(result, "output"),
                .errorOutput = stringAt(result, "errorOutput"),
                .files = vectorFrom(result["files"], fileFrom),
                .undefinedBehaviour = diagnosticsFrom(result["undefinedBehaviour"])};
  run.milliseconds = numberAt(result, "milliseconds");
  if (result["cause"].as<bool>()) run.cause = messageFrom(result["cause"]);
  if (result["trace"].isString()) run.trace = stringAt(result, "trace");
  return run;
}

val diagnosticToJs(const Diagnostic& diagnostic) {
  Object object;
  object.set("message", diagnostic.message).set("line", diagnostic.line);
  if (diagnostic.column) object.set("column", diagnostic.column);
  return object;
}

val runResultToJs(const RunResult& result) {
  return Object()
      .set("status", kRunStatuses[static_cast<std::size_t>(result.status)])
      .set("exitCode", result.exitCode)
      .set("line", result.line)
      .set("limit", result.limit)
      .set("cause", result.cause)
      .set("output", result.output)
      .set("errorOutput", result.errorOutput)
      .set("files", arrayOf(result.files, fileToJs))
      .set("undefinedBehaviour", arrayOf(result.undefinedBehaviour, diagnosticToJs))
      .set("trace", result.trace);
}

}  // namespace snakescope::wasm
