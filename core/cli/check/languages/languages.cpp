#include "languages.hpp"

#include <algorithm>
#include <array>
#include <cctype>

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
  std::string extension = fs::path(path).extension();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return extension;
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
  const std::string extension = lowerCaseExtension(source.name);
  const Language* language = languageOf(extension);
  if (language == nullptr) throw Refusal({"cli.check.unknown-language", {path}});
  source.name = fs::path(source.name).replace_extension(extension);
  return language->prepare(bench, source);
}

}  // namespace snakescope
