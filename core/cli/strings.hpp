// Small string operations that the standard library lacks.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakescope {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// The non-empty pieces between any of the separators.
std::vector<std::string> splitAt(std::string_view text, std::string_view separators);

std::string joined(const std::vector<std::string>& pieces, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string text);  // of ASCII letters

// Empty unless the whole text is a whole number in the type's range.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace snakescope
