// `check -- COMMAND...`. The command runs in a scratch folder, yet was written for the user's.
#include <algorithm>

#include "../../../text/paste.hpp"
#include "../../decode.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "../file_names.hpp"
#include "languages.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kMaxFileBytes = 32 << 20;
constexpr std::size_t kMaxFixtures = 32;

bool isBinary(std::string_view bytes) {
  return !isUtf16(bytes) && bytes.find('\0') != std::string_view::npos;
}

bool isSmallFile(const std::string& path) {
  return isRegularFile(path) && fs::file_size(path) <= kMaxFileBytes;
}

// Whether a data file that the command names stands for the case, and not for, say, settings.
bool standsForInput(const std::string& path) {
  if (!isSmallFile(path) || contains(fs::path(path).filename().native(), "input")) return true;
  const Paste paste = readPaste(decodeText(readFile(path, kMaxFileBytes)));
  return !paste.cases.empty() && paste.cases[0].problem.has_value();
}

class CommandAdapter {
 public:
  CommandAdapter(const Bench& bench, const std::vector<std::string>& command)
      : bench_(bench), given_(command) {}

  Program adapt() {
    adaptExecutable();
    for (std::size_t index = 1; index < given_.size(); ++index) {
      program_.command.push_back(adaptArgument(given_[index], given_[index - 1]));
    }
    addFileNames(program_.fileNames, {{"input.txt"}});
    // What Java and `python -m` would look for in the user's folder.
    program_.environment.emplace("CLASSPATH", absoluteList(valueOr("CLASSPATH", ".")));
    if (std::find(given_.begin(), given_.end(), "-m") != given_.end()) addPythonPath(".");
    return std::move(program_);
  }

 private:
  void adaptExecutable() {
    const std::optional<fs::path> path = findExecutable(given_[0]);
    if (!path) throw Refusal({"cli.check.no-command", {given_[0]}});
    const std::string name = path->filename();
    isPython_ = name == "python" || name.starts_with("python3") || name.starts_with("pypy");
    isNode_ = name == "node" || name == "nodejs";
    program_.command = {isPython_ ? resolvePython(bench_, *path)
                        : isNode_ ? resolveNode(bench_, *path)
                                  : path->string()};
    if (contains(given_[0], "/") && !isPython_ && !isNode_) inspect(given_[0]);
  }

  std::string adaptArgument(const std::string& argument, const std::string& previous) {
    if (previous == "-cp" || previous == "-classpath" || previous == "--class-path") {
      return absoluteList(argument);
    }
    if (previous == "-m") return argument;
    if (adoptScript(argument)) return program_.fixtures.front().name;
    // A bare word may be a subcommand or a class that only happens to match a file.
    const bool isPath = argument.find_first_of("./") != std::string::npos && isPresent(argument);
    if (isPath && !isDataFileName(argument)) {
      inspect(argument);
      return fs::absolute(argument);
    }
    if (isDataFileName(argument) && argument.starts_with('/') && standsForInput(argument)) {
      addFileNames(program_.fileNames, {{'.' + argument}});
      return '.' + argument;
    }
    bringFilesNamedIn(argument);
    addFileNames(program_.fileNames, fileNamesInSource(argument));
    return argument;
  }

  // Runs a copy of the script, as `check SOURCE` would, where running the original could fail.
  bool adoptScript(const std::string& path) {
    const fs::path extension = fs::path(path).extension();
    const bool isScript =
        isPython_ ? extension == ".py"
                  : isNode_ && (extension == ".js" || extension == ".cjs" || extension == ".mjs");
    if (!isScript || !isSmallFile(path) || std::exchange(hasScript_, true)) return false;
    const Source source = readSource(path);
    if (isNode_ && importsNeighbour(source.text)) return false;

    Program script = (isPython_ ? pythonProgram : nodeProgram)(bench_, program_.command[0], source);
    program_.environment.merge(script.environment);
    program_.fixtures.insert(program_.fixtures.begin(), script.fixtures.begin(),
                             script.fixtures.end());
    program_.sourcePath = path;
    addFileNames(program_.fileNames, script.fileNames);
    const fs::path folder = fs::absolute(path).parent_path();
    if (isPython_) addPythonPath(folder);
    if (isNode_) program_.environment["NODE_PATH"] = modulesAbove(folder);
    return true;
  }

  static bool importsNeighbour(const std::string& text) {
    const std::string code = replaced(replaced(replaced(text, "\"", "'"), "`", "'"), " ", "");
    const auto forms = {"require('.", "require(path.", "require(__dirname",
                        "from'.",     "import'.",      "import('."};
    return std::any_of(forms.begin(), forms.end(), [&](auto form) { return contains(code, form); });
  }

  static std::string modulesAbove(fs::path folder) {
    std::vector<std::string> list = splitAt(environmentValue("NODE_PATH"), ":");
    for (; folder != folder.root_path(); folder = folder.parent_path()) {
      list.push_back(folder / "node_modules");
    }
    return joined(list, ":");
  }

  // Collects the names in a file that the command runs.
  void inspect(const std::string& path) {
    if (!isSmallFile(path)) return;
    const std::string bytes = readFile(path, kMaxFileBytes);
    if (isBinary(bytes)) {
      addFileNames(program_.fileNames, fileNamesInBinary(bytes));
      return;
    }
    std::vector<FileName> names = fileNamesInSource(decodeText(bytes));
    for (FileName& name : names) name.line = 0;  // lines are reported for the source only
    addFileNames(program_.fileNames, names);
    if (bytes.starts_with("#!") || path.ends_with(".sh")) bringFilesNamedIn(bytes);
  }

  // A path inside shell code cannot be rewritten safely, so a copy of its file comes along.
  void bringFilesNamedIn(const std::string& text) {
    std::vector<std::string> words = splitAt(text, " \t\r\n'\"`=;&|<>()");
    words.push_back(text);
    for (const std::string& word : words) {
      if (word.starts_with('/')) continue;
      if (isDataFileName(word) && standsForInput(word)) {
        addFileNames(program_.fileNames, {{word}});
      } else if (isSmallFile(word) && !isBrought(word) && program_.fixtures.size() < kMaxFixtures) {
        const bool isExecutable = findExecutable("./" + word).has_value();
        program_.fixtures.push_back({word, readFile(word, kMaxFileBytes), "", isExecutable});
        inspect(word);
        if (word.ends_with(".py")) addPythonPath(fs::absolute(word).parent_path());
      }
    }
  }

  [[nodiscard]] bool isBrought(const fs::path& path) const {
    return std::any_of(program_.fixtures.begin(), program_.fixtures.end(), [&](const auto& each) {
      return fs::path(each.name).lexically_normal() == path.lexically_normal();
    });
  }

  void addPythonPath(const std::string& folder) {
    std::string& list =
        program_.environment.emplace("PYTHONPATH", environmentValue("PYTHONPATH")).first->second;
    list = absoluteList(folder + ':' + list);
  }

  static std::string valueOr(const char* variable, const std::string& fallback) {
    const std::string value = environmentValue(variable);
    return value.empty() ? fallback : value;
  }

  static std::string absoluteList(const std::string& list) {
    std::vector<std::string> paths = splitAt(list, ":");
    for (std::string& path : paths) path = fs::absolute(path);
    return joined(paths, ":");
  }

  const Bench& bench_;
  const std::vector<std::string>& given_;
  Program program_{.environment = {{"PYTHONDONTWRITEBYTECODE", "1"}}};  // none in the user's folder
  bool isPython_ = false;
  bool isNode_ = false;
  bool hasScript_ = false;
};

}  // namespace

Build prepareCommand(const Bench& bench, const std::vector<std::string>& command) {
  return {CommandAdapter(bench, command).adapt()};
}

}  // namespace snakescope
