#include "link_case.hpp"

#include <utility>

#include "../link/link_reader.hpp"
#include "block.hpp"
#include "pasted_link.hpp"

namespace snakescope {
namespace {

// Whether `shown` is the start of `target` and an ellipsis.
bool shortens(std::string_view shown, std::string_view target) {
  const std::size_t ellipsis = findEllipsis(shown);
  return ellipsis != std::string_view::npos && findEllipsis(target) == std::string_view::npos &&
         target.starts_with(shown.substr(0, ellipsis));
}

}  // namespace

bool isLinkCaption(const Unwrapped& unwrapped, std::size_t index, std::string_view text) {
  const std::vector<Line>& lines = unwrapped.lines;
  const std::string_view link = lines[index].span.in(text);
  for (std::size_t other = index; other > 0 && !lines[other].isPhysical;) {
    if (lines[--other].kind != Line::Kind::Link) continue;
    const std::string_view earlier = lines[other].span.in(text);
    if (link == earlier || shortens(link, earlier)) return true;
    break;
  }
  for (std::size_t other = index + 1; other < lines.size() && !lines[other].isPhysical; ++other) {
    if (lines[other].kind == Line::Kind::Link) return shortens(link, lines[other].span.in(text));
  }
  return false;
}

Case readPastedLink(Span span, Notebook& pasteNotes) {
  Notebook notes = pasteNotes.forCase();
  const std::string joined = joinedLink(notes.text(), span);
  if (joined == span.in(notes.text())) {
    LinkView view;
    Case entry = finishCase(span, readLink(notes.text(), span, view, notes), notes);
    entry.link = std::move(view);
    return entry;
  }
  // Places in the joined link mean nothing in the paste, so its notes point at the whole link.
  DecodedLink decoded = decodeLink(joined);
  notes.add(Severity::Warning, span, "link.joined");
  for (Note& note : decoded.notes) notes.add(note.severity, span, std::move(note.message));
  Case entry = finishCase(span, std::nullopt, notes);
  entry.problem = std::move(decoded.problem);
  entry.link = std::move(decoded.view);
  return entry;
}

}  // namespace snakescope
