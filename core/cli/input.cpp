#include "input.hpp"

#include <unistd.h>

#include <algorithm>

#include "check/languages/languages.hpp"
#include "decode.hpp"
#include "strings.hpp"
#include "system.hpp"

namespace snakescope {
namespace {

// Just enough to tell that a text is over the limit, even in UTF-16.
constexpr std::size_t kMaxBytes = 2 * limits::kTextBytes + 4;

bool isLink(const std::string& operand) {
  const bool looksLikeLink = operand.starts_with('#') || operand.starts_with("v=") ||
                             contains(operand, "://") ||
                             (contains(operand, "#") && contains(operand, "="));
  return looksLikeLink && !isPresent(operand);
}

}  // namespace

Input::Input(const Options& options, Console& console) : console_(console) {
  read(options);
  end_ = paste_.cases.size();
  if (options.caseNumber && end_ > 0) {
    const auto number = static_cast<std::size_t>(*options.caseNumber);
    if (number > end_) {
      throw Refusal({"cli.no-such-case", {*options.caseNumber, static_cast<int>(end_)}});
    }
    next_ = number - 1;
    end_ = number;
  }
}

void Input::read(const Options& options) {
  if (isLink(options.file)) {
    name_ = "<link>";
    DecodedLink link = decodeLink(options.file);
    paste_.cases.push_back(
        {.problem = std::move(link.problem), .notes = std::move(link.notes), .link = link.view});
    return;
  }
  const bool isStandardInput = options.file.empty();
  name_ = isStandardInput ? "<stdin>" : options.file;
  if (isStandardInput && isatty(STDIN_FILENO) != 0)
    console_.tell(Severity::Note, {"cli.type-input"});
  std::string text = isStandardInput ? readStandardInput(kMaxBytes) : readFile(name_, kMaxBytes);
  if (text.size() <= limits::kTextBytes || isUtf16(text)) text = decodeText(text);
  isAbsent_ = isStandardInput && text.empty();
  paste_ = readPaste(text, options.rules);
  if (paste_.cases.empty() && isSourceName(name_)) {
    paste_.notes.push_back({Severity::Note, {"cli.is-source"}, {}});
  }
}

std::optional<Game> Input::nextGame() {
  tell(std::exchange(paste_.notes, {}));
  while (next_ < end_) {
    Case& entry = paste_.cases[next_++];
    std::optional<Run> run = playCase(entry);
    tell(entry.notes);
    if (run) return Game{static_cast<int>(next_), std::move(*run), entry.link.value_or(LinkView{})};
  }
  return std::nullopt;
}

void Input::tell(const std::vector<Note>& notes) {
  for (const Note& note : notes) {
    console_.tell(name_, note);
    hasError_ = hasError_ || note.severity == Severity::Error;
  }
}

}  // namespace snakescope
