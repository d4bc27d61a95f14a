// Python and JavaScript. The script runs from the working folder, so that a file named relative to
// the script is the same as one named relative to that folder.
#include "../../strings.hpp"
#include "languages.hpp"

namespace snakescope {
namespace {

// The copy is UTF-8, whatever a comment on the first two lines says of the original.
std::string withoutCodingCookie(std::string text) {
  std::size_t begin = 0;
  for (int line = 0; line < 2 && begin < text.size(); ++line) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    const std::string_view content = trimmed(std::string_view(text).substr(begin, end - begin));
    if (content.starts_with('#') && contains(content, "coding")) {
      text.replace(begin, end - begin, end - begin, '#');
    }
    begin = end + 1;
  }
  return text;
}

}  // namespace

std::string resolvePython(const Bench& bench, const std::string& python) {
  return resolveInterpreter(bench, {python, "-B", "-c", "import sys; print(sys.executable)"});
}

std::string resolveNode(const Bench& bench, const std::string& node) {
  return resolveInterpreter(bench, {node, "-p", "process.execPath"});
}

Program pythonProgram(const Bench& bench, const std::string& python, const Source& source) {
  const std::string text = withoutCodingCookie(source.text);
  const fs::path copy = buildFolder(bench) / source.name;
  writeFile(copy, text);
  const ProcessResult syntax = runTool(bench, {python, "-I", "-m", "py_compile", copy});
  if (!syntax.succeeded()) refuseToCompile(source, copy, syntax);

  Program program = programFor(source);
  program.command = {python, source.name};
  program.fixtures = {{source.name, text, source.path}};
  // A safe path keeps a solution named queue.py from importing itself.
  program.environment.insert(
      {{"PYTHONUTF8", "1"}, {"PYTHONHASHSEED", "0"}, {"PYTHONSAFEPATH", "1"}});
  return program;
}

Program nodeProgram(const Bench& bench, const std::string& node, const Source& source) {
  const fs::path copy = buildFolder(bench) / source.name;
  writeFile(copy, source.text);
  // A package.json of our own hides any above it. The syntax decides what it says.
  std::optional<ProcessResult> complaint;
  for (const char* package : {R"({"type":"commonjs"})", R"({"type":"module"})"}) {
    writeFile(copy.parent_path() / "package.json", package);
    ProcessResult syntax = runTool(bench, {node, "--check", copy});
    if (syntax.succeeded()) {
      Program program = programFor(source);
      program.command = {node, source.name};
      program.fixtures = {{source.name, source.text, source.path}, {"package.json", package}};
      return program;
    }
    if (!complaint || contains(complaint->errorOutput, "module\"")) complaint = std::move(syntax);
  }
  refuseToCompile(source, copy, *complaint);
}

Build preparePython(const Bench& bench, const Source& source) {
  return {pythonProgram(bench, resolvePython(bench, requireTool({"python3", "python"})), source)};
}

Build prepareJavaScript(const Bench& bench, const Source& source) {
  return {nodeProgram(bench, resolveNode(bench, requireTool({"node", "nodejs"})), source)};
}

}  // namespace snakescope
