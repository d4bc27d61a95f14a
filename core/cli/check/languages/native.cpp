// C and C++: an optimised build as on a judge, and a sanitizer build beside it.
#include <atomic>
#include <future>

#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "languages.hpp"
#include "native_habits.hpp"

namespace snakescope {
namespace {

struct Dialect {
  std::string compiler;
  const char* language;
  const char* standards;  // tried in turn: each has names that break programs for the others
};

class NativeBuild {
 public:
  NativeBuild(const Bench& bench, const Source& source, Dialect dialect)
      : bench_(bench),
        source_(source),
        dialect_(std::move(dialect)),
        folder_(buildFolder(bench)),
        copy_(folder_ / source.name),
        standIns_(writeStandIns(source, folder_ / "stand-ins")) {
    writeFile(copy_, source.text);
  }

  Build build() {
    std::future<ProcessResult> sanitizing = std::async(std::launch::async, [this] {
      return compile("sanitized",
                     "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all "
                     "-D_GLIBCXX_ASSERTIONS");
    });
    const ProcessResult optimising = compile("optimised", "-O2");
    if (!optimising.succeeded()) {
      isAbandoned_ = true;
      refuseToCompile(source_, copy_, optimising, nameClashIn(optimising.errorOutput));
    }
    Build build{.program = programIn("optimised"), .wantsSanitizer = true};
    if (sanitizing.get().succeeded()) build.sanitized = programIn("sanitized");
    return build;
  }

 private:
  // If no standard works, returns what the compiler said under the first.
  [[nodiscard]] ProcessResult compile(const std::string& binary, std::string_view flags) const {
    std::optional<ProcessResult> first;
    for (const std::string& standard : splitAt(dialect_.standards, " ")) {
      std::vector<std::string> command = splitAt(flags, " ");
      command.insert(command.begin(), dialect_.compiler);
      command.insert(command.end(), standIns_.begin(), standIns_.end());
      command.insert(command.end(), {"-std=" + standard, "-w", "-pipe", "-DONLINE_JUDGE", "-iquote",
                                     fs::absolute(source_.path).parent_path(), "-x",
                                     dialect_.language, copy_, "-o", binary, "-lm", "-pthread"});
      ProcessResult result = runTool(bench_, command, [this] { return isAbandoned_.load(); });
      if (result.succeeded() || result.end != ProcessResult::End::Exit) return result;
      if (!first) first = std::move(result);
    }
    return *first;
  }

  [[nodiscard]] Program programIn(const std::string& binary) const {
    Program program = programFor(source_);
    program.command = {folder_ / binary};
    program.compiledCopy = copy_;
    return program;
  }

  const Bench& bench_;
  const Source& source_;
  Dialect dialect_;
  fs::path folder_;
  fs::path copy_;
  std::vector<std::string> standIns_;
  std::atomic<bool> isAbandoned_ = false;
};

}  // namespace

Build prepareCpp(const Bench& bench, const Source& source) {
  const Dialect dialect{requireTool({"g++", "clang++", "c++"}), "c++", "gnu++17 gnu++2b gnu++11"};
  return NativeBuild(bench, source, dialect).build();
}

// What does not compile as C may be C++ under the wrong name.
Build prepareC(const Bench& bench, const Source& source) {
  const Dialect dialect{requireTool({"gcc", "clang", "cc"}), "c", "gnu11 gnu2x gnu89"};
  std::optional<Refusal> asC;
  try {
    return NativeBuild(bench, source, dialect).build();
  } catch (const Refusal& refusal) {
    if (refusal.message.code != "cli.check.compile-error") throw;
    asC = refusal;
  }
  try {
    Build build = prepareCpp(bench, source);
    if (isSourceName(source.path)) build.remarks.push_back({{"warning.cpp-in-c"}});
    return build;
  } catch (const Refusal&) {
    if (contains(source.text, "namespace") || contains(source.text, "std::")) throw;
    throw Refusal(*asC);
  }
}

}  // namespace snakescope
