#include "languages.hpp"

#include <array>

#include "../../../source/detect.hpp"
#include "../../refusal.hpp"
#include "../../strings.hpp"

namespace snakescope {
namespace {

struct Preparation {
  const char* extension;
  Build (*prepare)(const Bench&, const Source&);
};

// In the order of source::Language.
constexpr std::array<Preparation, source::kLanguages.size()> kPreparations{{
    {".c", prepareC},
    {".cpp", prepareCpp},
    {".java", prepareJava},
    {".js", prepareJavaScript},
    {".py", preparePython},
}};

}  // namespace

bool isSourceName(const std::string& path) {
  return source::languageOfFile(path).language.has_value();
}

source::Language languageOf(const Submission& submission, const std::string& text) {
  const source::Detection named = source::languageOfFile(submission.path);
  std::optional<source::Language> language =
      submission.language ? submission.language : named.language;
  if (!language && !named.isOther && !contains(text, {"\0", 1})) {
    language = source::detectLanguage(text).language;
  }
  if (!language) throw Refusal({"cli.check.unknown-language", {submission.path}});
  return *language;
}

Build prepareSource(const Bench& bench, const Submission& submission) {
  const std::string& path = submission.path;
  const std::string text = submission.text ? *submission.text : readSourceText(path);
  const source::Language language = languageOf(submission, text);
  const auto [extension, prepare] = kPreparations[static_cast<std::size_t>(language)];
  Source source = sourceOf(path, text);
  const std::string ownExtension = lowerCase(fs::path(path).extension());
  source.name =
      fs::path(source.name).replace_extension(isSourceName(path) ? ownExtension : extension);
  Build build = prepare(bench, source);
  build.text = text;
  build.language = language;
  return build;
}

}  // namespace snakescope
