#include "notebook.hpp"

#include <algorithm>
#include <utility>

#include "utf8.hpp"

namespace snakescope {

void Notebook::add(Severity severity, Span span, std::string_view code,
                   std::initializer_list<Argument> arguments) {
  Tally& tally = tallyOf(severity, code);
  if (tally.count == maxPerCode_) tally.firstUnlisted = span;
  if (tally.count++ < maxPerCode_) {
    insert({severity, {std::string(code), arguments}, locator_.placeOf(span)});
  }
}

void Notebook::addOnce(Severity severity, Span span, std::string_view code) {
  if (tallyOf(severity, code).count == 0) add(severity, span, code);
}

bool Notebook::fail(Span span, std::string_view code, std::initializer_list<Argument> arguments) {
  add(Severity::Error, span, code, arguments);
  return false;
}

bool Notebook::lists(std::string_view code) const {
  return std::none_of(tallies_.begin(), tallies_.end(), [&](const Tally& tally) {
    return tally.count >= maxPerCode_ && tally.code == code;
  });
}

std::string Notebook::quote(Span span) const { return excerpt(span.in(locator_.text())); }

std::vector<Note> Notebook::finish() {
  for (const Note& note : notes_) {
    if (note.severity == Severity::Error) return {note};
  }
  for (const Tally& tally : tallies_) {
    if (tally.count <= maxPerCode_) continue;
    insert({tally.severity,
            {"read.more-alike", {tally.count - maxPerCode_}},
            locator_.placeOf(tally.firstUnlisted)});
  }
  return std::move(notes_);
}

Notebook::Tally& Notebook::tallyOf(Severity severity, std::string_view code) {
  for (Tally& tally : tallies_) {
    if (tally.code == code) return tally;
  }
  return tallies_.emplace_back(Tally{code, severity, 0, {}});
}

void Notebook::insert(Note note) {
  const auto later = std::partition_point(notes_.begin(), notes_.end(), [&](const Note& other) {
    return other.place.utf16Begin <= note.place.utf16Begin;
  });
  notes_.insert(later, std::move(note));
}

}  // namespace snakescope
