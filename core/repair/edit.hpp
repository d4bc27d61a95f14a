// A small change to a student's source.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "../text/message.hpp"

namespace snakescope::repair {

// The bytes from `begin` up to `end` become `text`.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

struct Edit {
  std::vector<Splice> splices;  // in order, and apart
  Message reason;               // what is wrong, given that the edit makes the program pass
  std::size_t place = 0;        // a byte of the line to change; for a new statement, the one before
  // How unlikely a person is to need it, from about 0 to 60. Of two that pass, the lower is
  // offered.
  int cost = 0;
  bool isInsertion = false;  // of statements after the line at `place`
};

std::string spliced(std::string_view text, const std::vector<Splice>& splices);
// Where a byte of the spliced text came from. One that is new maps to the start of its splice.
std::size_t offsetBefore(const std::vector<Splice>& splices, std::size_t offset);
void sortSplices(std::vector<Splice>& splices);

int lineAt(std::string_view text, std::size_t offset);

}  // namespace snakescope::repair
