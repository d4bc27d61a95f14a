#include "includes.hpp"

#include <algorithm>
#include <array>

#include "patterns.hpp"

namespace snakescope::source {
namespace {

struct Need {
  std::string_view names;    // as a pattern
  std::string_view headers;  // the proper one, then others that bring it along in some GCC
};

constexpr std::array kTemplates{
    Need{"queue|priority_queue", "queue"},
    Need{"deque", "deque queue stack"},
    Need{"stack", "stack"},
    Need{"vector", "vector queue functional"},
    Need{"list", "list"},
    Need{"map|multimap", "map"},
    Need{"set|multiset", "set"},
    Need{"unordered_map", "unordered_map functional"},
    Need{"unordered_set", "unordered_set"},
    Need{"bitset", "bitset"},
};
constexpr std::array kFunctions{
    Need{"memset|memcpy|memmove|strcmp|strlen|strcpy", "cstring string.h memory.h"},
    Need{"sort|stable_sort|reverse|min_element|max_element", "algorithm functional"},
};

// Any other header might bring anything along.
constexpr std::string_view kKnownHeaders =
    "algorithm array cassert cctype climits cmath cstdio cstdlib cstring ctime deque fstream "
    "functional iomanip iostream limits list map numeric queue set sstream stack string tuple "
    "unordered_map unordered_set utility vector bitset assert.h ctype.h limits.h math.h memory.h "
    "stdbool.h stdint.h stdio.h stdlib.h string.h time.h";

// The first use of one of these names that is surely the library's, or kNone.
std::size_t firstUseOf(const Syntax& code, std::string_view names, bool isTemplate) {
  const std::string pattern(names);
  if (hasPattern(code.tokens(), "struct|class|define|void|int|bool " + pattern + " (|{|:")) {
    return kNone;
  }
  std::size_t at = findPattern(code.tokens(), pattern);
  for (; at != kNone; at = findPattern(code.tokens(), pattern, at + 1)) {
    if (isTemplate ? code[at + 1].starts_with('<') && code[at + 1].size() > 2 &&
                         code[at + 1].ends_with('>')
                   : code[at + 1] == "(") {
      break;
    }
  }
  return at;
}

}  // namespace

std::vector<Include> includesOf(const Syntax& code) {
  std::vector<Include> includes;
  for (const Statement& statement : code.statements()) {
    if (statement.kind != StatementKind::Directive) continue;
    const std::string_view name = code.textOf({statement.all.begin + 2, statement.all.end});
    if (code[statement.all.begin + 1] != "include" || name.size() < 2) continue;
    includes.push_back({std::string(name.substr(1, name.size() - 2)), statement.all});
  }
  return includes;
}

bool isStandardHeader(std::string_view name) {
  return name.find('.') == kNone || name.ends_with("stdc++.h") || isAmong(name, kKnownHeaders) ||
         isAmong(name, "float.h malloc.h stdarg.h stddef.h unistd.h");
}

std::optional<Habit> missingIncludeIn(const Syntax& code) {
  const std::vector<Include> includes = includesOf(code);
  const auto isAnyAmong = [&](std::string_view headers, bool isWanted = true) {
    return std::any_of(includes.begin(), includes.end(), [&](const Include& include) {
      return isAmong(include.name, headers) == isWanted;
    });
  };
  // C only warns of a function that was not declared.
  if (code.language() != Language::Cpp || includes.empty() || isAnyAmong(kKnownHeaders, false)) {
    return std::nullopt;
  }
  std::size_t first = kNone;
  std::string header;
  std::string lines;
  const auto require = [&](Need need, bool isTemplate) {
    const std::size_t use =
        isAnyAmong(need.headers) ? kNone : firstUseOf(code, need.names, isTemplate);
    if (use == kNone) return;
    const std::string_view proper = takeUntil(need.headers, " ");
    lines.append("#include <").append(proper).append(">\n");
    if (use < first) header = proper;
    first = std::min(first, use);
  };
  for (const Need& need : kTemplates) require(need, true);
  for (const Need& need : kFunctions) require(need, false);
  if (first == kNone) return std::nullopt;
  return Habit{
      {"warning.missing-include", {std::string(code[first]), header}},
      code.tokens()[first].line,
      true,
      std::string(code.text()).insert(code.tokens()[includes[0].tokens.begin].offset, lines)};
}

}  // namespace snakescope::source
