// What must hold of anything that the readers return, whatever they were given.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "text/link.hpp"
#include "text/paste.hpp"
#include "text/utf8.hpp"
#include "text/writer.hpp"

namespace snakescope::fuzz {

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

inline bool hasError(const std::vector<Note>& notes) {
  return std::any_of(notes.begin(), notes.end(),
                     [](const Note& note) { return note.severity == Severity::Error; });
}

inline void checkNotes(const std::vector<Note>& notes, std::string_view text) {
  for (const auto& [severity, message, place] : notes) {
    require(place.line >= 1 && place.column >= 1 && place.utf16Begin <= place.utf16End &&
                place.utf16End <= static_cast<int>(text.size()),
            "a note points into the text");
    for (const Argument& argument : message.arguments) {
      const auto* quoted = std::get_if<std::string>(&argument);
      require(quoted == nullptr || *quoted == printable(*quoted), "quoted text is safe to print");
    }
  }
}

inline void checkProblem(const Problem& problem, const LinkView& view) {
  require(isPlayable(problem), "an accepted problem is playable");
  const Paste clean = readPaste(writeProblem(problem));
  require(clean.cases.size() == 1 && clean.cases[0].problem == problem && clean.notes.empty(),
          "a problem survives judge format");
  const std::string link = encodeLink(problem, view);
  const DecodedLink decoded = decodeLink(link);
  require(decoded.problem == problem && decoded.view == view, "a problem survives a link");
  const Paste pasted = readPaste(link);
  require(pasted.cases.size() == 1 && pasted.cases[0].problem == problem,
          "a problem survives a pasted link");
}

}  // namespace snakescope::fuzz
