// What input a program expects, told from how it reads it.
//
// The first line of a CodeTree input has three numbers, and no line of a 3190 input has. So a
// program that takes three numbers in a row outside any loop, and knows the letter U or R, was
// written for CodeTree, however wrong the rest of it is.
#pragma once

#include <optional>
#include <string>

#include "../game/problem.hpp"
#include "syntax.hpp"

namespace snakescope::source {

struct InputHabits {
  std::optional<RuleSet> rules;      // if the source leaves no doubt
  bool readsNothing = false;         // or only a string of its own
  std::size_t testCount = kNone;     // the statement that reads a number of test cases first
  std::size_t bareFunction = kNone;  // one that takes the input as its arguments, if none is read
};

InputHabits inputHabitsOf(const Syntax& code);

// Whether the tokens name any language's way of reading input.
bool mentionsInput(const std::vector<Token>& tokens);

// The token that names a function or a class, or kNone.
std::size_t nameTokenOf(const Syntax& code, const Statement& definition);

// A function's parameters, without Python's `self`.
std::vector<Range> parametersOf(const Syntax& code, const Statement& function);

}  // namespace snakescope::source
