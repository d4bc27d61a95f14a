// C and C++: an optimised build as on a judge, and a sanitizer build beside it.
#include <atomic>
#include <future>

#include "../../strings.hpp"
#include "languages.hpp"

namespace snakescope {
namespace {

struct Dialect {
  std::string compiler;
  const char* standards;  // tried in turn: each has names that break programs for the others
};

class NativeBuild {
 public:
  NativeBuild(const Bench& bench, const Source& source, Dialect dialect)
      : bench_(bench),
        source_(source),
        dialect_(std::move(dialect)),
        copy_(buildFolder(bench) / source.name) {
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
      refuseToCompile(source_, copy_, optimising);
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
      command.insert(command.end(), {"-std=" + standard, "-w", "-pipe", "-DONLINE_JUDGE", "-iquote",
                                     fs::absolute(source_.path).parent_path(), copy_, "-o", binary,
                                     "-lm", "-pthread"});
      ProcessResult result = runTool(bench_, command, [this] { return isAbandoned_.load(); });
      if (result.succeeded() || result.end != ProcessResult::End::Exit) return result;
      if (!first) first = std::move(result);
    }
    return *first;
  }

  [[nodiscard]] Program programIn(const std::string& binary) const {
    Program program = programFor(source_);
    program.command = {copy_.parent_path() / binary};
    program.compiledCopy = copy_;
    return program;
  }

  const Bench& bench_;
  const Source& source_;
  Dialect dialect_;
  fs::path copy_;
  std::atomic<bool> isAbandoned_ = false;
};

}  // namespace

Build prepareC(const Bench& bench, const Source& source) {
  return NativeBuild(bench, source, {requireTool({"gcc", "clang", "cc"}), "gnu11 gnu2x gnu89"})
      .build();
}

Build prepareCpp(const Bench& bench, const Source& source) {
  const Dialect dialect{requireTool({"g++", "clang++", "c++"}), "gnu++17 gnu++2b gnu++11"};
  return NativeBuild(bench, source, dialect).build();
}

}  // namespace snakescope
