// One value of a trace, read in place from its text. docs/trace-format.md has the notation.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakescope::trace {

struct Item;

// Malformed text gives a value that is no integer and has no items.
class Value {
 public:
  Value() = default;
  explicit Value(std::string_view text) : text_(text) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::optional<int> integer() const;
  [[nodiscard]] bool isString() const { return text_.starts_with('"'); }
  [[nodiscard]] bool isContainer() const;

  [[nodiscard]] std::vector<Item> items() const;
  [[nodiscard]] int length() const;
  // For showing: with spaces, with short runs written out, and cut if it is long.
  [[nodiscard]] std::string pretty() const;
  // A field or map entry by its key, or an element by its index in digits.
  [[nodiscard]] Value member(std::string_view key) const;
  // The integers in it, strings included, in order. Empty if it has more than a cell could need.
  [[nodiscard]] std::vector<int> numbers() const;

 private:
  std::string_view text_;
};

struct Item {
  std::string_view key;  // of a field or map entry
  Value value;
  int count = 1;  // how often it repeats
  bool isField = false;
};

}  // namespace snakescope::trace
