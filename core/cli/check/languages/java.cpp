// Java: name the copy as javac demands, compile once, and find the class that has `main`.
#include <algorithm>
#include <tuple>

#include "../../../text/utf8.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "class_file.hpp"
#include "languages.hpp"

namespace snakescope {
namespace {

// For a JVM that lives for a fraction of a second, and leaves no file in /tmp.
constexpr std::string_view kQuickStart =
    "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto";

bool isWordByte(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return isAsciiLetter(byte) || isDigit(byte) || byte == '_' || byte == '$' || byte >= 0x80;
}

// Where the comment, literal or word at the start of `text` ends.
std::size_t tokenLength(std::string_view text) {
  const auto through = [&](std::string_view closer, std::size_t from) {
    return std::min(text.find(closer, from), text.size()) + closer.size();
  };
  if (text.starts_with("//")) return through("\n", 2);
  if (text.starts_with("/*")) return through("*/", 2);
  if (text.starts_with(R"(""")")) return through(R"(""")", 3);
  std::size_t end = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2U : 1U;
    return end + 1;
  }
  while (isWordByte(text[0]) && end < text.size() && isWordByte(text[end])) ++end;
  return end;
}

std::optional<std::string> publicTypeIn(std::string_view text) {
  int depth = 0;
  bool isPublic = false;
  bool isNameNext = false;
  while (!text.empty()) {
    const std::string_view token = text.substr(0, tokenLength(text));
    text.remove_prefix(token.size());
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth > 0 || !isWordByte(token[0])) continue;
    if (isNameNext) return std::string(token);
    isPublic = isPublic || token == "public";
    isNameNext = isPublic &&
                 (token == "class" || token == "enum" || token == "interface" || token == "record");
  }
  return std::nullopt;
}

// A judge would start Main; failing that, the file's own class is the best guess.
std::optional<std::string> mainClassIn(const fs::path& classes, const std::string& fileStem) {
  constexpr std::size_t kMaxClassBytes = 16 << 20;
  std::vector<std::tuple<bool, bool, std::string>> ranked;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(classes)) {
    const fs::path& path = entry.path();
    if (path.extension() != ".class" || !declaresMain(readFile(path, kMaxClassBytes))) continue;
    const fs::path name = path.lexically_relative(classes).replace_extension();
    ranked.emplace_back(path.stem() != "Main", path.stem() != fileStem,
                        replaced(name.native(), "/", "."));
  }
  if (ranked.empty()) return std::nullopt;
  return std::get<std::string>(*std::min_element(ranked.begin(), ranked.end()));
}

}  // namespace

Build prepareJava(const Bench& bench, const Source& source) {
  const std::string javac = requireTool({"javac"});
  // The runtime of the same JDK, since another may be too old for these classes.
  const fs::path sibling = fs::canonical(javac).replace_filename("java");
  const std::string java = findExecutable(sibling) ? sibling.string() : requireTool({"java"});

  const std::string stem = publicTypeIn(source.text).value_or(fs::path(source.name).stem());
  const fs::path copy = buildFolder(bench) / (stem + ".java");
  const fs::path classes = copy.parent_path() / "classes";
  writeFile(copy, source.text);
  makeFolders(classes);
  const std::vector<std::string> quickStart = splitAt(kQuickStart, " ");
  std::vector<std::string> command{javac, "-encoding", "UTF-8", "-nowarn", "-proc:none",
                                   "-cp", classes,     "-d",    classes,   copy};
  for (const std::string& flag : quickStart) command.push_back("-J" + flag);
  const Execution compiler = runTool(bench, command);
  if (!compiler.succeeded()) refuseToCompile(source, copy, compiler);
  const std::optional<std::string> mainClass = mainClassIn(classes, stem);
  if (!mainClass) throw Refusal({"cli.check.no-main", {source.path}});

  Program program = programFor(source);
  program.command = quickStart;
  program.command.insert(program.command.begin(), java);
  program.command.insert(program.command.end(),
                         {"-Xms8m", "-Xmx" + std::to_string(bench.limits.memoryMegabytes) + "m",
                          "-Xss64m", "-XX:+DisableAttachMechanism", "-Dfile.encoding=UTF-8",
                          "-DONLINE_JUDGE=1", "-cp", classes, *mainClass});
  return {program};
}

}  // namespace snakescope
