#include "pasted_link.hpp"

#include "../utf8.hpp"
#include "lexeme.hpp"
#include "spelling.hpp"

namespace snakescope {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kOrderCharacters = "0123456789UDLR";

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool hasOnly(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos;
}

std::uint32_t endOfPiece(std::string_view text, std::uint32_t offset) {
  while (offset < text.size() && (isAlphanumeric(static_cast<char32_t>(text[offset])) ||
                                  isAmong(text[offset], "=&.-_%;,+~:/?"))) {
    ++offset;
  }
  return offset;
}

// The next run of link characters after `offset`, if only blanks and marks stand before it.
// It may begin with one of `marks`, as ".4-3.5" does after "a=1".
Span pieceAfter(std::string_view text, std::uint32_t offset, std::string_view marks) {
  constexpr int kWidestGap = 40;  // in characters: a line break, an indentation and a margin
  for (int gap = 0; gap < kWidestGap && offset < text.size(); ++gap) {
    const Spelling next = firstSpelling(text.substr(offset));
    if (isAlphanumeric(next.value) || (next.value == '&' && next.bytes == 1)) {
      const bool hasMark = gap > 0 && isAmong(text[offset - 1], marks);
      return {hasMark ? offset - 1 : offset, endOfPiece(text, offset)};
    }
    if (isWordCharacter(next.value)) break;
    offset += next.bytes;
  }
  return {};
}

// "m" is the last of the game's keys, so a link that has gone past it holds the whole game.
bool hasOrders(std::string_view fragment) { return has(fragment, "&m=") || has(fragment, ";m="); }

bool continuesOrders(std::string_view piece) {
  const std::string_view orders = piece.substr(0, piece.find_first_of("&.,;:?"));
  if (orders.empty() || !hasOnly(orders, kOrderCharacters)) return false;
  // On its own, a number is a stated answer or the next case, and a letter is a word.
  return has(piece, "&") || (!hasOnly(orders, kDigits) && !hasOnly(orders, "UDLR"));
}

// The length of the ellipsis that `text` begins with, or 0.
std::uint32_t ellipsisAt(std::string_view text) {
  for (const std::string_view ellipsis : {"…", " …", " ...", "⋯", "[…]", "(…)", "[...]", "(...)"}) {
    if (text.starts_with(ellipsis)) return static_cast<std::uint32_t>(ellipsis.size());
  }
  return 0;
}

struct PastedLink {
  Span span;
  std::string fragment;
};

class LinkJoiner {
 public:
  LinkJoiner(std::string_view text, Span first)
      : text_(text), link_{first, std::string(first.in(text))} {}

  PastedLink join() {
    if (hasOrders(link_.fragment) || joinUpToOrders()) joinOrders();
    if (const std::uint32_t ellipsis = ellipsisAt(text_.substr(link_.span.end))) {
      append({link_.span.end, link_.span.end + ellipsis});
    }
    // A full stop or a comma belongs to the sentence around the link.
    while (isAmong(link_.fragment.back(), ".,;:?") && !link_.fragment.ends_with("..")) {
      link_.fragment.pop_back();
      --link_.span.end;
    }
    return std::move(link_);
  }

 private:
  // Takes nothing unless the pieces lead to "m": otherwise they are not this link's.
  bool joinUpToOrders() {
    const PastedLink before = link_;
    for (std::size_t searched = 0; !hasOrders(std::string_view(link_.fragment).substr(searched));) {
      searched = link_.fragment.size() - 2;
      if (!takeIf([](std::string_view piece) { return !has(piece, "v="); }, "=.-")) {
        link_ = before;
        return false;
      }
    }
    return true;
  }

  void joinOrders() {
    const std::size_t lastKey = link_.fragment.find_last_of("&;") + 1;
    if (!std::string_view(link_.fragment).substr(lastKey).starts_with("m=")) return;
    for (std::size_t piece = lastKey + 2;
         hasOnly(std::string_view(link_.fragment).substr(piece), kOrderCharacters);) {
      piece = link_.fragment.size();
      if (!takeIf(continuesOrders)) return;
    }
  }

  bool takeIf(bool (*belongs)(std::string_view), std::string_view marks = "") {
    const Span piece = pieceAfter(text_, link_.span.end, marks);
    if (piece.begin == piece.end || !belongs(piece.in(text_))) return false;
    append(piece);
    return true;
  }

  void append(Span piece) {
    link_.fragment += piece.in(text_);
    link_.span.end = piece.end;
  }

  std::string_view text_;
  PastedLink link_;
};

}  // namespace

std::optional<Span> linkAt(std::string_view text, std::uint32_t offset) {
  const bool hasHash = text[offset] == '#';
  if (!hasHash && text[offset] != 'v') return std::nullopt;
  const std::uint32_t begin = offset + (hasHash ? 1 : 0);
  const Span first{begin, endOfPiece(text, begin)};
  const std::string_view piece = first.in(text);
  const bool isLink = hasHash ? piece.starts_with("v=") || has(piece, "&v=") || has(piece, "&m=")
                              : piece.starts_with("v=") && has(piece, "&n=");
  return isLink ? std::optional(LinkJoiner(text, first).join().span) : std::nullopt;
}

std::string joinedLink(std::string_view text, Span link) {
  return LinkJoiner(text, {link.begin, endOfPiece(text, link.begin)}).join().fragment;
}

}  // namespace snakescope
