#include "native_habits.hpp"

#include "../../../source/habits.hpp"
#include "../../strings.hpp"

namespace snakescope {
namespace {

// scanf_s takes a buffer size after the pointer of each %c, %s and %[.
constexpr std::string_view kScanfS = R"(#include <stdarg.h>
#include <stdio.h>
#include <string.h>
__attribute__((noinline)) static int scanf_s(const char* format, ...) {
  void* p[8] = {0};
  const char* at = format;
  int count = 0;
  va_list arguments;
  va_start(arguments, format);
  while (count < 8 && (at = strchr(at, '%')) != 0) {
    if (*++at == '*') continue;
    at += strspn(at, "0123456789hl");
    p[count++] = va_arg(arguments, void*);
    if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]);
}
)";

// The name in "error: ‘int time [9]’ redeclared as…" or "error: reference to 'size' is…".
std::string quotedNameIn(const std::string& line) {
  const std::string plain =
      replaced(replaced(line.substr(line.find("error: ")), "‘", "'"), "’", "'");
  const std::vector<std::string> pieces = splitAt(plain, "'");
  if (pieces.size() < 2) return "";
  const std::vector<std::string> words = splitAt(pieces[1].substr(0, pieces[1].find('[')), " *&");
  return words.empty() ? "" : words.back();
}

}  // namespace

std::vector<std::string> writeStandIns(const Source& source, const fs::path& folder) {
  makeFolders(folder);
  for (const std::string& header : splitAt(source::kWindowsHeaders, " ")) {
    writeFile(folder / header, "#include <stdio.h>\n#include <stdlib.h>\n");
  }
  std::vector<std::string> options{"-I", folder};
  if (contains(source.text, "scanf_s")) {
    writeFile(folder / "scanf_s.h", kScanfS);
    options.insert(options.end(), {"-include", folder / "scanf_s.h"});
  }
  return options;
}

std::optional<Message> nameClashIn(std::string_view compilerOutput) {
  std::string name;
  for (const std::string& line : splitAt(compilerOutput, "\n")) {
    if (contains(line, "error: ")) {
      const bool isClash = contains(line, "different kind") || contains(line, "is ambiguous");
      name = isClash && !contains(line, "overloaded") ? quotedNameIn(line) : "";
    } else if (!name.empty() && contains(line, "/include/") && contains(line, "note: ")) {
      return {{"compile.name-clash", {name}}};
    }
  }
  return std::nullopt;
}

}  // namespace snakescope
