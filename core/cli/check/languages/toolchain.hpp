// Finding and running compilers and interpreters, and the copy of a source that they get.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "../runner.hpp"

namespace snakescope {

// A source as UTF-8, with no absolute file names. Its lines are those of the original.
struct Source {
  std::string path;  // as the user gave it
  std::string name;  // for the copy
  std::string text;
};

Source sourceOf(const std::string& path, std::string_view text);

// What every source's program starts from: a UTF-8 locale, and the file names that it spells.
Program programFor(const Source& source);

// The first of these that is installed. If none is, throws a Refusal that names the first.
std::string requireTool(std::initializer_list<std::string> names);

// The real executable behind a version manager's shim, which would slow down every run.
// `query` is a command that prints it.
std::string resolveInterpreter(const Bench& bench, const std::vector<std::string>& query);

// Where sources are copied and compiled.
fs::path buildFolder(const Bench& bench);

// Runs a compiler in the build folder.
ProcessResult runTool(const Bench& bench, const std::vector<std::string>& command,
                      const IsCancelled& isCancelled = {});

// Throws the Refusal that quotes the compiler, with the user's path in place of the copy's.
[[noreturn]] void refuseToCompile(const Source& source, const fs::path& copy,
                                  const ProcessResult& compiler,
                                  std::optional<Message> advice = {});

}  // namespace snakescope
