#include "reply.hpp"

#include <algorithm>

#include "../text/utf8.hpp"

namespace snakescope {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

bool isDigitAt(std::string_view text, std::size_t at) {
  return at < text.size() && isDigit(static_cast<unsigned char>(text[at]));
}

}  // namespace

std::string_view withoutOuterSpace(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

Reply readReply(std::string_view output, AnswerPlace place) {
  using enum AnswerPlace;
  const bool needsOwnLine = place == OnlyLine || place == LastLine || place == FirstLine;
  Reply reply;
  while (!output.empty()) {
    const std::size_t length = std::min(output.find('\n'), output.size() - 1) + 1;
    const std::string_view line = withoutOuterSpace(output.substr(0, length));
    output.remove_prefix(length);
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (!isDigitAt(line, at)) continue;
      // The dashes of "----9" are a rule, not a sign.
      const bool isNegative = at > 0 && line[at - 1] == '-' && (at == 1 || line[at - 2] != '-');
      const bool startsLine = at == (isNegative ? 1U : 0U);
      int number = 0;
      while (isDigitAt(line, at)) number = appendDigit(number, static_cast<char32_t>(line[at++]));
      if (needsOwnLine && !(startsLine && at == line.size())) break;
      const bool isSecond = reply.kind == Reply::Kind::Number;
      if (isSecond && (place == OnlyNumber || place == OnlyLine)) return {Reply::Kind::Unclear};
      reply = Reply::of(isNegative ? -number : number);
      if (place == FirstLine || place == FirstNumber) return reply;
    }
  }
  return reply;
}

}  // namespace snakescope
