// C and C++: an optimised build as on a judge, and a sanitizer build beside it.
#include <atomic>
#include <future>

#include "../../refusal.hpp"
#include "../../strings.hpp"
#include "languages.hpp"
#include "native_habits.hpp"

namespace snakescope {
namespace {

// The flags of the build that gives the answers, and of the one that sees undefined behaviour.
struct Flavour {
  const char* plain;
  const char* sanitized;
};

constexpr Flavour kAsOnJudge{
    "-O2", "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"};
constexpr Flavour kDraft{
    "-O0",
    "-O0 -fsanitize=bounds,null,return -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS"};

struct Compiled {
  ProcessResult compiler;
  std::string standard;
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
    std::optional<Build> built = tryBuild(kAsOnJudge);
    if (!built) refuseToCompile(source_, copy_, complaint_, nameClashIn(complaint_.errorOutput));
    return std::move(*built);
  }

  Build draft() {
    Build built = tryBuild(kDraft).value_or(Build{});
    const std::string lead = copy_.native() + ':';
    for (const std::string& line : splitAt(complaint_.errorOutput, "\n")) {
      if (!line.starts_with(lead) || (!contains(line, "error: ") && !contains(line, "from here")))
        continue;
      built.remarks.push_back(
          {{"verbatim", {line}}, parseNumber<int>(splitAt(line.substr(lead.size()), ":").front())});
    }
    return built;
  }

 private:
  std::optional<Build> tryBuild(Flavour flavour) {
    std::future<Compiled> sanitizing =
        std::async(std::launch::async, [&] { return compile("sanitized", flavour.sanitized); });
    Compiled plain = compile("plain", flavour.plain);
    if (!plain.compiler.succeeded()) {
      isAbandoned_ = true;
      complaint_ = std::move(plain.compiler);
      return std::nullopt;
    }
    Build build{.program = programIn("plain"),
                .wantsSanitizer = true,
                .dialect = Dialect{dialect_.compiler, dialect_.language, plain.standard}};
    if (sanitizing.get().compiler.succeeded()) build.sanitized = programIn("sanitized");
    return build;
  }

  // If no standard works, returns what the compiler said under the first.
  [[nodiscard]] Compiled compile(const std::string& binary, std::string_view flags) const {
    std::optional<Compiled> first;
    for (const std::string& standard : splitAt(dialect_.standards, " ")) {
      std::vector<std::string> command = splitAt(flags, " ");
      command.insert(command.begin(), dialect_.compiler);
      command.insert(command.end(), standIns_.begin(), standIns_.end());
      command.insert(command.end(), {"-std=" + standard, "-w", "-pipe", "-DONLINE_JUDGE", "-iquote",
                                     fs::absolute(source_.path).parent_path(), "-x",
                                     dialect_.language, copy_, "-o", binary, "-lm", "-pthread"});
      Compiled result{runTool(bench_, command, [this] { return isAbandoned_.load(); }), standard};
      if (result.compiler.succeeded() || result.compiler.end != ProcessResult::End::Exit)
        return result;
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
  ProcessResult complaint_;
};

}  // namespace

Build prepareDraft(const Bench& bench, const Source& source, const Dialect& dialect) {
  return NativeBuild(bench, source, dialect).draft();
}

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
