// The variables that a solution declares, where each can be seen, and what it holds.
#pragma once

#include <string>
#include <vector>

#include "expressions.hpp"

namespace snakescope::repair {

struct Variable {
  std::string_view name;
  std::size_t token = 0;  // that declares it, or in Python first assigns it
  Range scope;
  // As declared, with a "[]" for each dimension. Where the language declares none, it comes from
  // use: "" for a plain value, "[]" for what is indexed or has methods, "[][]" for a grid.
  std::string type;
  bool isField = false;
  bool isConstant = false;

  [[nodiscard]] bool isNumber() const {
    return type.empty() || isAmong(type, "int long longlong ll short size_t auto var Integer");
  }
};

std::vector<Variable> findVariables(const Syntax& syntax);

// The parts of `int a = 1, b[2]` that each declare one name, the first without the type. Empty if
// `range` is no declaration of C, C++, Java or JavaScript.
std::vector<Range> declaratorsIn(const Syntax& code, Range range);

}  // namespace snakescope::repair
