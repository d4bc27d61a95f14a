#include "notebook.hpp"

#include <algorithm>
#include <utility>

#include "utf8.hpp"

namespace snakescope {

Notebook Notebook::forCase() {
  Notebook notes(locator_, kNotesPerCodeInCase);
  notes.outer_ = this;
  return notes;
}

void Notebook::add(Severity severity, Span span, std::string_view code,
                   std::initializer_list<Argument> arguments) {
  add(severity, span, Message{std::string(code), arguments});
}

void Notebook::add(Severity severity, Span span, Message message) {
  const Place place = tallyOf(message.code).count <= maxPerCode_ ? placeOf(span) : Place{};
  if (count(message.code, severity, place)) insert({severity, std::move(message), place});
}

void Notebook::addOnce(Severity severity, Span span, std::string_view code) {
  if (tallyOf(code).count == 0) add(severity, span, code);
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
    const int unlisted = tally.count - maxPerCode_;
    if (unlisted <= 0) continue;
    if (outer_ == nullptr || outer_->lists(tally.code)) {
      insert({tally.severity, {"read.more-alike", {unlisted}}, tally.firstUnlisted});
    } else {
      outer_->count(tally.code, tally.severity, tally.firstUnlisted, unlisted);
    }
  }
  if (outer_ != nullptr) {
    std::erase_if(notes_, [&](const Note& note) {
      return !outer_->count(note.message.code, note.severity, note.place);
    });
  }
  return std::move(notes_);
}

Notebook::Tally& Notebook::tallyOf(std::string_view code) {
  for (Tally& tally : tallies_) {
    if (tally.code == code) return tally;
  }
  return tallies_.emplace_back(Tally{std::string(code)});
}

bool Notebook::count(std::string_view code, Severity severity, const Place& place, int notes) {
  Tally& tally = tallyOf(code);
  if (tally.count == maxPerCode_) tally.firstUnlisted = place;
  tally.count += notes;
  if (tally.count <= maxPerCode_) return true;
  tally.severity = std::max(tally.severity, severity);
  return false;
}

void Notebook::insert(Note note) {
  const auto later = std::partition_point(notes_.begin(), notes_.end(), [&](const Note& other) {
    return other.place.utf16Begin <= note.place.utf16Begin;
  });
  notes_.insert(later, std::move(note));
}

}  // namespace snakescope
