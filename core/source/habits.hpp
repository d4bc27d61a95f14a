// What runs here, or on the student's computer, but not on a judge.
//
// All of it is read from the source, so the page and the terminal say the same whatever their
// compilers accept.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../text/message.hpp"
#include "syntax.hpp"

namespace snakescope::source {

// Visual Studio's and Windows's. Both hosts compile with empty stand-ins.
inline constexpr std::string_view kWindowsHeaders =
    "pch.h stdafx.h tchar.h conio.h windows.h Windows.h";

struct Habit {
  Message message;
  std::optional<int> line;
  bool rejects = true;             // false if only some judges would refuse it
  std::optional<std::string> fix;  // the whole source without this habit
};

std::vector<Habit> habitsOf(const Syntax& code);

// The top-level Java type that is `public`, and so names the file.
std::optional<std::string> publicTypeIn(const Syntax& code);

// The source with other text in place of some tokens. A line that this leaves empty goes too.
std::string withReplaced(const Syntax& code, Range range, std::string_view text);

}  // namespace snakescope::source
