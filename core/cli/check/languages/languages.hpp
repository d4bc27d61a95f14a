// From a source file or a command to a program. All of these throw a Refusal if that fails.
//
// To add a language, write its prepare function and give it a row in languages.cpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../files/submissions.hpp"
#include "toolchain.hpp"

namespace snakescope {

// How C or C++ is compiled.
struct Dialect {
  std::string compiler;
  const char* language;
  std::string standards;  // tried in turn: each has names that break programs for the others
};

struct Build {
  Program program;
  bool wantsSanitizer = false;
  std::optional<Program> sanitized;  // if it is wanted and the compiler can do it
  std::vector<Diagnostic> remarks;   // what a judge would refuse
  std::string text;                  // as the user has it
  std::optional<source::Language> language;
  std::optional<Dialect> dialect;  // with the one standard that worked
};

bool isSourceName(const std::string& path);

// Goes by the extension, or if that is unknown, by the text.
source::Language languageOf(const Submission& submission, const std::string& text);
Build prepareSource(const Bench& bench, const Submission& submission);
Build prepareCommand(const Bench& bench, const std::vector<std::string>& command);

Build prepareC(const Bench& bench, const Source& source);
Build prepareCpp(const Bench& bench, const Source& source);
// For the search for a fix: quick to compile, with cheaper checks for undefined behaviour. If it
// does not compile, it has no command, and a remark for the line of each error.
Build prepareDraft(const Bench& bench, const Source& source, const Dialect& dialect);
Build prepareJava(const Bench& bench, const Source& source);
Build preparePython(const Bench& bench, const Source& source);
Build prepareJavaScript(const Bench& bench, const Source& source);

// For a command that names its own interpreter.
std::string resolvePython(const Bench& bench, const std::string& python);
std::string resolveNode(const Bench& bench, const std::string& node);
Program pythonProgram(const Bench& bench, const std::string& python, const Source& source);
Program nodeProgram(const Bench& bench, const std::string& node, const Source& source);

}  // namespace snakescope
