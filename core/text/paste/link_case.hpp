// A share link in a paste, read as a case.
#pragma once

#include "../notebook.hpp"
#include "../paste.hpp"
#include "line.hpp"

namespace snakescope {

// Whether the Link line at `index` only displays a link beside it on the same line of the text, as
// in "[link](link)" or "<a href=link>link…</a>".
bool isLinkCaption(const Unwrapped& unwrapped, std::size_t index, std::string_view text);

Case readPastedLink(Span span, Notebook& pasteNotes);

}  // namespace snakescope
