#include "detect.hpp"

#include <array>
#include <string>

#include "patterns.hpp"

namespace snakescope::source {
namespace {

// Far more than any solution, and little enough to scan on each keystroke.
constexpr std::size_t kScannedBytes = 50'000;

struct Description {
  std::string_view extensions;
  std::array<std::string_view, 4> signs;  // patterns; the language with the most signs wins
};

constexpr std::string_view kInclude = "# include";
constexpr std::string_view kMain = "int main ( ; void main ( )|void";
constexpr std::string_view kStandardIo = "scanf|printf (";

// In the order of Language. On a tie the first wins, so C comes before C++.
constexpr std::array<Description, kLanguages.size()> kDescriptions{{
    {"c", {kInclude, kMain, kStandardIo}},
    {"cpp cc cxx c++",
     {kInclude, kMain, kStandardIo,
      "using namespace ; std :: ; cin >> ; cout << ; template|nullptr ; include < _ >|/"}},
    {"java",
     {"import java .", "void main ( final|String", "System . in|out", "public class|static|int"}},
    {"js cjs mjs",
     {"require ( ; import _|{ * * * from ; import _ from", "console . log ; process . _",
      "const|let|var _ =|, ; const|let|var [|{", "function _ ( ; function ( ; =>|===|!=="}},
    {"py",
     {"^ from _ import ; ^ import _ ^ ; \"cell_type\" :",
      "^ def _ ( ; ^ elif ; ^ else : ; ^ while _ : ; for _ in _ :", "print (",
      "input ( ) ; sys . ; open|int ( ; in range"}},
}};

// Kotlin, Swift, Go, Rust, C# and Ruby, which would otherwise pass for a language above.
constexpr std::string_view kOtherSigns =
    "^ fun|func|fn _ ( ; private fun|func _ ( ; import Foundation ; using System ; "
    "Console . Write|WriteLine ; readLine ( ) ! ; gets . to_i|split|chomp";
constexpr std::string_view kOtherExtensions = "kt kts swift go rs cs rb ts php scala dart";

std::string extensionOf(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  std::string extension(dot == std::string_view::npos ? "" : name.substr(dot + 1));
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return extension;
}

}  // namespace

Detection detectLanguage(std::string_view text) {
  const std::vector<Token> tokens = tokenize(text.substr(0, kScannedBytes), std::nullopt).code;
  if (hasPattern(tokens, kOtherSigns)) return {.isOther = true};
  Detection detection;
  int most = 0;
  for (const Language language : kLanguages) {
    int signs = 0;
    for (const std::string_view sign : kDescriptions[static_cast<std::size_t>(language)].signs) {
      if (hasPattern(tokens, sign)) ++signs;
    }
    if (signs <= most) continue;
    most = signs;
    detection.language = language;
  }
  return detection;
}

Detection languageOfFile(std::string_view name) {
  const std::string extension = extensionOf(name);
  for (const Language language : kLanguages) {
    if (isAmong(extension, kDescriptions[static_cast<std::size_t>(language)].extensions)) {
      return {language};
    }
  }
  return {.isOther = isAmong(extension, kOtherExtensions)};
}

FileKind kindOfFile(std::string_view name) {
  if (languageOfFile(name).isCode()) return FileKind::Source;
  const std::string extension = extensionOf(name);
  if (extension == "zip") return FileKind::Archive;
  return isAmong(extension, "md markdown ipynb txt") ? FileKind::Document : FileKind::Unknown;
}

}  // namespace snakescope::source
