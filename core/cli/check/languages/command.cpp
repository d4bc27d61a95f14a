// `check -- COMMAND...`. The command runs in a scratch folder, yet was written for the user's.
#include <unistd.h>

#include <algorithm>

#include "../../../text/paste.hpp"
#include "../../decode.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "../files/file_names.hpp"
#include "languages.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kMaxFileBytes = 32 << 20;
constexpr std::size_t kMaxFixtures = 64;

bool isBinary(std::string_view bytes) {
  return !isUtf16(bytes) && bytes.find('\0') != std::string_view::npos;
}

bool isSmallFile(const std::string& path) {
  return isRegularFile(path) && access(path.c_str(), R_OK) == 0 &&
         fs::file_size(path) <= kMaxFileBytes;
}

// Whether a data file that the command names stands for the case, and not for, say, settings.
bool standsForInput(const std::string& path) {
  const fs::path stem = fs::path(path).stem();
  if (!isSmallFile(path) || stem == "in" || contains(stem.native(), "input")) return true;
  const Paste paste = readPaste(decodeText(readFile(path, kMaxFileBytes)));
  return !paste.cases.empty() && paste.cases[0].problem.has_value();
}

bool isPython(const fs::path& path) {
  const std::string name = path.filename();
  return name == "python" || name.starts_with("python3") || name.starts_with("pypy");
}

bool isNode(const fs::path& path) {
  return path.filename() == "node" || path.filename() == "nodejs";
}

// "./solution.py" becomes "python3 ./solution.py", which can be treated like any other script.
std::vector<std::string> withInterpreter(std::vector<std::string> command) {
  const std::string& path = command[0];
  if (!contains(path, "/") || !findExecutable(path) || access(path.c_str(), R_OK) != 0)
    return command;
  const std::string start = readFile(path, 256);
  if (!start.starts_with("#!")) return command;
  const std::vector<std::string> words = splitAt(start.substr(2, start.find('\n') - 2), " \t\r");
  if (!words.empty() && (isPython(words.back()) || isNode(words.back()))) {
    command.insert(command.begin(), words.back());
  }
  return command;
}

// The files below a folder, if they are few.
std::vector<std::string> filesOfSmallFolder(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    files.push_back(entry->path());
    if (files.size() > kMaxFixtures / 2) return {};
  }
  std::sort(files.begin(), files.end());
  return files;
}

class CommandAdapter {
 public:
  CommandAdapter(const Bench& bench, std::vector<std::string> command)
      : bench_(bench), given_(std::move(command)) {}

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
    isPython_ = isPython(*path);
    isNode_ = isNode(*path);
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
    const Source source = sourceOf(path, readSourceText(path));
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

  // A path inside shell code cannot be rewritten safely, so a copy of what it names comes along.
  void bringFilesNamedIn(const std::string& text) {
    std::vector<std::string> words = splitAt(text, " \t\r\n'\"`=;&|<>()");
    words.push_back(text);
    std::erase_if(words, [](const std::string& word) { return word.starts_with('/'); });
    for (const std::string& word : words) bring(word);
    for (const std::string& word : words) {
      for (const std::string& file : filesOfSmallFolder(word)) bring(file);
    }
  }

  void bring(const std::string& path) {
    if (isDataFileName(path) && standsForInput(path)) {
      addFileNames(program_.fileNames, {{path}});
    } else if (isSmallFile(path) && !isBrought(path) && program_.fixtures.size() < kMaxFixtures) {
      const bool isExecutable = findExecutable("./" + path).has_value();
      program_.fixtures.push_back({path, readFile(path, kMaxFileBytes), "", isExecutable});
      inspect(path);
      if (path.ends_with(".py")) addPythonPath(fs::absolute(path).parent_path());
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
  std::vector<std::string> given_;
  Program program_{.environment = {{"PYTHONDONTWRITEBYTECODE", "1"}}};  // none in the user's folder
  bool isPython_ = false;
  bool isNode_ = false;
  bool hasScript_ = false;
};

}  // namespace

Build prepareCommand(const Bench& bench, const std::vector<std::string>& command) {
  // Java's source launcher would compile for every case, and run out of time doing so.
  if (command.size() == 2 && command[0] == "java" && command[1].ends_with(".java")) {
    return prepareSource(bench, {command[1]});
  }
  return {CommandAdapter(bench, withInterpreter(command)).adapt()};
}

}  // namespace snakescope
