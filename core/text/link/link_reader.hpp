// Reads a link's fragment into the same form as a typed case, so that both are validated alike.
#pragma once

#include <optional>
#include <string_view>

#include "../link.hpp"
#include "../notebook.hpp"
#include "../source.hpp"

namespace snakescope {

// `fragment` is the part of `text` after the "#". Fills in as much of `view` as it can read.
std::optional<CaseSource> readLink(std::string_view text, Span fragment, LinkView& view,
                                   Notebook& notes);

// Where the first mark of shortened text stands, or npos.
std::size_t findEllipsis(std::string_view text);

// Whether a view option's value is one that a link may carry.
bool isPlainName(std::string_view name);

// As much of the text's start as is made of base64url digits.
std::string_view base64UrlPrefix(std::string_view text);

}  // namespace snakescope
