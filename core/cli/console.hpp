// Results go to standard output; notes, warnings and errors to standard error.
#pragma once

#include <string>
#include <string_view>

#include "../text/message.hpp"
#include "catalogue.hpp"
#include "refusal.hpp"

namespace snakescope {

// Prints a result and ends the line. Throws a Refusal once the output is gone.
void printLine(std::string_view line);
void flushResults();

class Console : public Catalogue {
 public:
  using Catalogue::Catalogue;

  void print(const Message& message) { printLine(say(message)); }

  // "snakescope: warning: ...", and below it anything that is quoted.
  void tell(Severity severity, const Message& message, std::string_view quoted = {});
  // "file:line:column: warning: ..."
  void tell(const std::string& file, const Note& note, std::string_view quoted = {});
  // The error, and any advice as a note.
  void tell(const Refusal& refusal);
  // "place: warning: ..."
  void tellAt(const std::string& place, Severity severity, const Message& message,
              std::string_view quoted);
};

inline constexpr std::size_t kWholeText = std::string::npos;

// Someone else's text, indented, safe for a terminal, and without its middle if it is long.
std::string quotation(std::string_view text, std::size_t maxLines = 40);

}  // namespace snakescope
