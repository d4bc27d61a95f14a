#include "toolchain.hpp"

#include "../../../text/utf8.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "../files/file_names.hpp"

namespace snakescope {
namespace {

constexpr const char* kUtf8Locale = "C.UTF-8";
constexpr RunLimits kToolLimits{
    .cpuMilliseconds = 60'000, .memoryMegabytes = 4'096, .outputMegabytes = 128, .processes = 256};

// The first error is the one to fix; the rest often follow from it.
std::string firstLines(const std::string& text) {
  constexpr std::size_t kMaxLines = 30;
  std::vector<std::string> lines = splitAt(text, "\n");
  if (lines.size() > kMaxLines) {
    lines.resize(kMaxLines);
    lines.emplace_back("…");
  }
  return joined(lines, "\n");
}

}  // namespace

Source sourceOf(const std::string& path, std::string_view text) {
  std::string name = fs::path(path).filename();
  if (name.starts_with('-') || !isValidUtf8(name)) {
    name = "solution" + fs::path(path).extension().string();
  }
  return {path, name, withoutAbsolutePaths(text)};
}

Program programFor(const Source& source) {
  return {.environment = {{"LC_ALL", kUtf8Locale}},
          .fileNames = fileNamesInSource(source.text),
          .sourcePath = source.path};
}

std::string requireTool(std::initializer_list<std::string> names) {
  for (const std::string& name : names) {
    if (const auto path = findExecutable(name)) return *path;
  }
  throw Refusal({"cli.check.no-tool", {*names.begin()}});
}

std::string resolveInterpreter(const Bench& bench, const std::vector<std::string>& query) {
  // Version managers choose by the folder, so ask from the user's.
  const ProcessResult answer =
      bench.supervisor.run({.command = query, .folder = fs::current_path(), .limits = kToolLimits});
  if (!answer.succeeded()) throw Refusal({"cli.check.broken-tool", {query[0]}}, answer.errorOutput);
  const fs::path path = trimmed(answer.output);
  return path.is_absolute() && findExecutable(path) ? path.string() : query[0];
}

fs::path buildFolder(const Bench& bench) {
  fs::path folder = bench.scratch / "build";
  makeFolders(folder);
  return folder;
}

ProcessResult runTool(const Bench& bench, const std::vector<std::string>& command,
                      const IsCancelled& isCancelled) {
  const fs::path folder = buildFolder(bench);
  return bench.supervisor.run({.command = command,
                               .environment = {{"LC_ALL", kUtf8Locale}, {"TMPDIR", folder}},
                               .folder = folder,
                               .limits = kToolLimits},
                              isCancelled);
}

void refuseToCompile(const Source& source, const fs::path& copy, const ProcessResult& compiler,
                     std::optional<Message> advice) {
  if (compiler.end != ProcessResult::End::Exit && compiler.end != ProcessResult::End::Signal) {
    throw Refusal({"cli.check.compile-stopped", {source.path}});
  }
  const std::string said =
      replaced(compiler.output + compiler.errorOutput, copy.native(), source.path);
  throw Refusal({"cli.check.compile-error", {source.path}},
                firstLines(replaced(said, copy.parent_path().native() + '/', "")),
                std::move(advice));
}

}  // namespace snakescope
