// Collects notes, and keeps a flood of one kind from burying the rest.
#pragma once

#include <string_view>
#include <vector>

#include "locator.hpp"
#include "message.hpp"

namespace snakescope {

inline constexpr int kNotesPerCodeInCase = 10;
inline constexpr int kNotesPerCodeInPaste = 200;

class Notebook {
 public:
  // Past `maxPerCode` notes with one code, the rest are only counted.
  Notebook(const Locator& locator, int maxPerCode) : locator_(locator), maxPerCode_(maxPerCode) {}

  // A notebook for one case. What it lists also counts against the limit of this one.
  [[nodiscard]] Notebook forCase();

  void add(Severity severity, Span span, std::string_view code,
           std::initializer_list<Argument> arguments = {});
  void add(Severity severity, Span span, Message message);
  // For what holds of the whole text: only its first place is worth a note.
  void addOnce(Severity severity, Span span, std::string_view code);
  // Always returns false, for `return notes.fail(...)`.
  bool fail(Span span, std::string_view code, std::initializer_list<Argument> arguments = {});

  // Whether the next note with this code will be listed, and so needs its arguments.
  [[nodiscard]] bool lists(std::string_view code) const;
  [[nodiscard]] const Locator& locator() const { return locator_; }
  [[nodiscard]] std::string_view text() const { return locator_.text(); }
  [[nodiscard]] Place placeOf(Span span) const { return locator_.placeOf(span); }
  [[nodiscard]] int lineOf(Span span) const { return locator_.lineOf(span); }
  [[nodiscard]] std::string quote(Span span) const;

  // In the order of the text. Where there is an error, it stands alone.
  std::vector<Note> finish();

 private:
  struct Tally {
    std::string code;
    int count = 0;
    Severity severity = Severity::Note;  // the gravest of those not listed
    Place firstUnlisted;
  };

  Tally& tallyOf(std::string_view code);
  // Returns whether the notes are within the limit.
  bool count(std::string_view code, Severity severity, const Place& place, int notes = 1);
  void insert(Note note);

  const Locator& locator_;
  int maxPerCode_;
  Notebook* outer_ = nullptr;
  std::vector<Tally> tallies_;
  std::vector<Note> notes_;
};

}  // namespace snakescope
