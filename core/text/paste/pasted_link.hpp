// Share links in running text: where one ends, and which pieces belong to it.
//
// Mail, chats and web pages break a long link with line breaks, quotation marks or <wbr>, and the
// first piece of "…&m=4D 7L9D" is a valid, shorter game. So a link takes in every piece that may
// continue it, and an ellipsis too, which makes the link's reader refuse it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "../message.hpp"

namespace snakescope {

// If a link's fragment begins at `offset`, with or without its "#": the text from after the "#" to
// the end of its last piece.
std::optional<Span> linkAt(std::string_view text, std::uint32_t offset);

// The pieces of a link that `linkAt` found, without what stands between them.
std::string joinedLink(std::string_view text, Span link);

}  // namespace snakescope
