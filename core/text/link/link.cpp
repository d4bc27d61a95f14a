#include "../link.hpp"

#include "../../game/rules.hpp"
#include "../digits.hpp"
#include "../validate.hpp"
#include "../writer.hpp"
#include "link_reader.hpp"

namespace snakescope {

std::string encodeLink(const Problem& problem, const LinkView& view) {
  std::string link = "#v=1";
  const auto add = [&](std::string_view key, std::string_view value) {
    link.append("&").append(key).append("=").append(value);
  };
  const auto addNumber = [&](std::string_view key, int value) {
    add(key, "");
    appendNumber(link, value);
  };
  if (problem.rules != RuleSet::Classic) add("p", nameOf(problem.rules));
  addNumber("n", problem.size);
  add("a", "");
  for (const Cell apple : problem.apples) {
    if (link.back() != '=') link += '-';
    appendNumber(link, apple.row) += '.';
    appendNumber(link, apple.col);
  }
  add("m", "");
  for (const Turn& turn : problem.turns) appendNumber(link, turn.second) += letterOf(turn.side);
  for (const Move& move : problem.moves) appendNumber(link += letterOf(move.heading), move.steps);

  if (view.second > 0) addNumber("t", view.second);
  if (isPlainName(view.phase)) add("phase", view.phase);
  if (isPlainName(view.mistake)) add("mistake", view.mistake);
  if (view.variant > 0) addNumber("variant", view.variant);
  if (isPlainName(view.language)) add("lang", view.language);
  if (view.embed) add("embed", "1");
  if (view.autoplay) add("autoplay", "1");
  if (view.loop) add("loop", "1");
  if (isPlainName(view.codeLanguage)) add("codelang", view.codeLanguage);
  // Last, so that a link which an app cuts short still has its game.
  if (!view.code.empty() && base64UrlPrefix(view.code) == view.code) add("code", view.code);
  return link;
}

DecodedLink decodeLink(std::string_view link) {
  DecodedLink decoded;
  if (link.size() > limits::kTextBytes) {
    decoded.notes.push_back({Severity::Error, {"read.text-too-long", {}}, {}});
    return decoded;
  }
  const Locator locator(link);
  Notebook notes(locator, kNotesPerCodeInCase);
  const auto start = static_cast<std::uint32_t>(link.find('#') + 1);  // npos + 1 is 0
  const Span fragment{start, static_cast<std::uint32_t>(link.size())};
  if (const auto source = readLink(link, fragment, decoded.view, notes)) {
    decoded.problem = validate(*source, notes);
  }
  decoded.notes = notes.finish();
  return decoded;
}

}  // namespace snakescope
