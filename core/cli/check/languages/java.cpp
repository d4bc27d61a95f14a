// Java: name the copy as javac demands, compile once, and find the class that has `main`.
#include <algorithm>
#include <tuple>

#include "../../../source/habits.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "../files/file_names.hpp"
#include "class_file.hpp"
#include "languages.hpp"

namespace snakescope {
namespace {

// For a JVM that lives for a fraction of a second, and leaves no file in /tmp.
constexpr std::string_view kQuickStart =
    "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto";

std::vector<Fixture> classFilesIn(const fs::path& folder) {
  constexpr std::size_t kMaxClassBytes = 16 << 20;
  std::vector<Fixture> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    files.push_back({entry.path().lexically_relative(folder), readFile(entry, kMaxClassBytes)});
  }
  return files;
}

// As "package/Name". A judge would start Main; failing that, the file's own class is the best
// guess.
std::optional<fs::path> mainClassOf(const std::vector<Fixture>& files,
                                    const std::string& fileStem) {
  std::vector<std::tuple<bool, bool, fs::path>> ranked;
  for (const Fixture& file : files) {
    if (!declaresMain(file.content)) continue;
    const fs::path name = fs::path(file.name).replace_extension();
    ranked.emplace_back(name.filename() != "Main", name.filename() != fileStem, name);
  }
  if (ranked.empty()) return std::nullopt;
  return std::get<fs::path>(*std::min_element(ranked.begin(), ranked.end()));
}

}  // namespace

Build prepareJava(const Bench& bench, const Source& source) {
  const std::string javac = requireTool({"javac"});
  // The runtime of the same JDK, since another may be too old for these classes.
  const fs::path sibling = fs::canonical(javac).replace_filename("java");
  const std::string java = findExecutable(sibling) ? sibling.string() : requireTool({"java"});

  const source::Syntax code(source.text, source::Language::Java);
  const std::string stem = publicTypeIn(code).value_or(fs::path(source.name).stem());
  const fs::path copy = buildFolder(bench) / (stem + ".java");
  const fs::path classes = copy.parent_path() / "classes";
  writeFile(copy, source.text);
  makeFolders(classes);
  const std::vector<std::string> quickStart = splitAt(kQuickStart, " ");
  std::vector<std::string> command{javac, "-encoding", "UTF-8", "-nowarn", "-proc:none",
                                   "-cp", classes,     "-d",    classes,   copy};
  for (const std::string& flag : quickStart) command.push_back("-J" + flag);
  const ProcessResult compiler = runTool(bench, command);
  if (!compiler.succeeded()) refuseToCompile(source, copy, compiler);

  // The classes run from the working folder, so that getResource() finds an input file too.
  Program program = programFor(source);
  program.fixtures = classFilesIn(classes);
  const std::optional<fs::path> mainClass = mainClassOf(program.fixtures, stem);
  if (!mainClass) throw Refusal({"cli.check.no-main", {source.path}});
  std::vector<FileName> inPackage = program.fileNames;
  for (FileName& name : inPackage) name.path = mainClass->parent_path() / name.path;
  addFileNames(program.fileNames, inPackage);

  program.command = quickStart;
  program.command.insert(program.command.begin(), java);
  program.command.insert(program.command.end(),
                         {"-Xms8m", "-Xmx" + std::to_string(bench.limits.memoryMegabytes) + "m",
                          "-Xss64m", "-XX:+DisableAttachMechanism", "-Dfile.encoding=UTF-8",
                          "-DONLINE_JUDGE=1", "-cp", ".", replaced(mainClass->native(), "/", ".")});
  return {program};
}

}  // namespace snakescope
