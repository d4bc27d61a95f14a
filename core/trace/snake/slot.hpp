// A place that holds a value: a variable, or a field or element of one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../record/recording.hpp"

namespace snakescope::trace {

struct Slot {
  std::string variable;           // as the trace names it: "move/self"
  std::vector<std::string> path;  // fields and indexes: {"head", "0"}

  // As the student would write it: "self.head[0]".
  [[nodiscard]] std::string name() const;
  // Its last identifier, for finding it in the source: "head".
  [[nodiscard]] std::string_view word() const;
  // Whether the two are locals of one function, both global, or members of one thing.
  [[nodiscard]] bool isBeside(const Slot& other) const;

  [[nodiscard]] Value in(Value whole) const;
  [[nodiscard]] Value after(const Recording& recording, int step) const;
  // The steps from `from` to `to` that changed this part of the variable.
  [[nodiscard]] std::vector<int> changesIn(const Recording& recording, int from, int to) const;

  friend bool operator==(const Slot&, const Slot&) = default;
};

// A slot, with what the runs show of it.
struct SlotSurvey {
  Slot slot;
  Value sample;            // its longest value
  bool isInteger = false;  // at some time
  bool varies = false;     // within some run
  bool isBusy = false;     // it changes far more often than once a second, as a scan's index does
};

// Whether a field of a node is another node, which it shows by beginning with the same field.
bool isLink(Value node, Value field);

std::vector<SlotSurvey> surveySlots(const TracedRuns& runs);

}  // namespace snakescope::trace
