#include "languages.hpp"

#include <algorithm>
#include <array>

#include "../../refusal.hpp"
#include "../../strings.hpp"

namespace snakescope {
namespace {

struct Language {
  std::string_view extensions;
  Build (*prepare)(const Bench&, const Source&);
};

constexpr std::array kLanguages{
    Language{".cpp .cc .cxx .c++", prepareCpp},
    Language{".c", prepareC},
    Language{".py", preparePython},
    Language{".java", prepareJava},
    Language{".js .cjs .mjs", prepareJavaScript},
};

std::string lowerCaseExtension(const std::string& path) {
  return lowerCase(fs::path(path).extension());
}

// By what no solution in that language goes without. C++ counts as C, whose build falls back on it.
std::string extensionFor(std::string_view text) {
  const auto has = [&](std::string_view words) { return contains(text, words); };
  if (text.find('\0') != std::string_view::npos) return "";
  if (has("#include")) return ".c";
  if (has("static void main")) return ".java";
  if (has("console.log(") || has("process.stdout")) return ".js";
  if (has("input()") || has("sys.stdin") || has("open(0)")) return ".py";
  return "";
}

const Language* languageOf(const std::string& extension) {
  for (const Language& language : kLanguages) {
    const std::vector<std::string> known = splitAt(language.extensions, " ");
    if (std::find(known.begin(), known.end(), extension) != known.end()) return &language;
  }
  return nullptr;
}

}  // namespace

bool isSourceName(const std::string& path) {
  return languageOf(lowerCaseExtension(path)) != nullptr;
}

Build prepareSource(const Bench& bench, const std::string& path) {
  Source source = readSource(path);
  const std::string extension =
      isSourceName(path) ? lowerCaseExtension(path) : extensionFor(source.text);
  const Language* language = languageOf(extension);
  if (language == nullptr) throw Refusal({"cli.check.unknown-language", {path}});
  source.name = fs::path(source.name).replace_extension(extension);
  return language->prepare(bench, source);
}

}  // namespace snakescope
