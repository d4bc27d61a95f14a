// The student's source as lines of words. A trace cannot show a line that never ran, nor which two
// integers are meant as a cell; the words can. Nothing here parses, so it serves every language.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace snakescope::trace {

using Lines = std::set<int>;

// How two names stand together somewhere in the source: `f(a, b)` is Listed, `m[a][b]` Indexed.
enum class Pairing : std::uint8_t { None, Listed, Indexed };

// Lines count from 1. One that does not exist is empty.
class Listing {
 public:
  explicit Listing(std::string_view source);

  [[nodiscard]] int indentOf(int line) const { return at(line).indent; }
  [[nodiscard]] bool mentions(int line, std::string_view word) const;
  [[nodiscard]] bool startsWith(int line, std::string_view word) const;
  [[nodiscard]] bool isLoop(int line) const;
  // Whether it breaks, returns or exits.
  [[nodiscard]] bool isExit(int line) const;
  // The last line that is indented under this one, or else the line itself.
  [[nodiscard]] int endOfBlock(int line) const;
  // The last line of the function in which this one stands, or else the line itself.
  [[nodiscard]] int endOfFunction(int line) const;

  [[nodiscard]] Pairing pairingOf(std::string_view first, std::string_view second) const;
  // Those with 'L', 'D' or 'R' in quotes: where the program steers.
  [[nodiscard]] Lines steeringLines() const;
  // The lines, and those that call the functions in which they stand, and so on.
  [[nodiscard]] Lines withCallers(Lines lines) const;

 private:
  struct Line {
    int indent = 0;
    bool isBlank = true;
    bool steers = false;
    std::vector<std::string> words;
    std::string defined;  // the function that it would open, if it is a function's first line
  };

  void add(std::string_view code);
  [[nodiscard]] const Line& at(int line) const;
  [[nodiscard]] int lineCount() const { return static_cast<int>(lines_.size()) - 1; }
  [[nodiscard]] int definitionAround(int line) const;

  std::vector<Line> lines_{Line{}};
  std::map<std::pair<std::string, std::string>, Pairing> pairings_;
};

}  // namespace snakescope::trace
