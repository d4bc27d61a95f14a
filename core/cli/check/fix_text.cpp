#include "fix_text.hpp"

#include <unistd.h>

#include "../../repair/diff.hpp"
#include "../../text/utf8.hpp"
#include "../decode.hpp"
#include "../strings.hpp"
#include "../system.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kMostBytes = 8 << 20;

// `patch` compares bytes, so it gets the file's own encoding and line ends. A terminal gets text.
std::string diffOf(const repair::Fix& fix, const std::string& path) {
  if (isatty(STDOUT_FILENO) != 0) {
    std::vector<std::string> lines =
        splitAt(repair::unifiedDiff(fix.original, fix.source, path), "\r\n");
    for (std::string& line : lines) line = printable(replaced(line, "\t", "    "));
    return joined(lines, "\n");
  }
  const std::string bytes = isRegularFile(path) ? readFile(path, kMostBytes) : "";
  std::string diff =
      repair::unifiedDiff(encodeLike(bytes, fix.original), encodeLike(bytes, fix.source), path);
  diff.pop_back();
  return diff;
}

}  // namespace

void printFix(const Examination& examination, Console& console) {
  if (!examination.fix || !examination.fix->outcome) return;
  const repair::Fix& fix = *examination.fix;
  const std::string path = printable(examination.sourcePath);
  printLine("");
  for (const repair::Change& change : fix.changes) {
    printLine(path + ':' + std::to_string(change.line) + ": " +
              printable(console.say(change.reason)));
  }
  const bool namesFile = fix.changes.empty() && !path.empty();
  printLine((namesFile ? path + ": " : "") + console.say(*fix.outcome));
  if (fix.changes.empty()) return;
  printLine("");
  printLine(diffOf(fix, examination.sourcePath));
}

}  // namespace snakescope
