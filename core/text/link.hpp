// Share links, format 1. docs/links.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../game/problem.hpp"
#include "message.hpp"

namespace snakescope {

// How a link asks for its game to be shown.
struct LinkView {
  int second = 0;
  std::string phase;
  std::string mistake;
  int variant = 0;
  std::string language;
  bool embed = false;
  bool autoplay = false;
  bool loop = false;
  std::string code;          // a solution, still compressed and in base64url
  std::string codeLanguage;  // empty if it is to be detected

  friend bool operator==(const LinkView&, const LinkView&) = default;
};

struct DecodedLink {
  std::optional<Problem> problem;  // empty if `notes` holds an error
  LinkView view;
  std::vector<Note> notes;
};

// The fragment, "#v=1&...".
std::string encodeLink(const Problem& problem, const LinkView& view = {});

// Takes a whole address, or a fragment with or without its "#".
DecodedLink decodeLink(std::string_view link);

}  // namespace snakescope
