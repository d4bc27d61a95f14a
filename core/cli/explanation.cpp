#include "explanation.hpp"

namespace snakescope {

LinkView comparisonView(Variant variant, std::optional<int> departure) {
  return {.second = departure.value_or(0),
          .mistake = std::string(idOf(variant.mistake)),
          .variant = variant.number};
}

void printMistake(Console& console, const char* title, Mistake mistake,
                  std::optional<int> departure) {
  const std::string id(idOf(mistake));
  const auto term = [&](const char* part) { return Term{"mistake." + id + part}; };
  console.print({title, {term(".name"), id, term(".why"), term(".fix")}});
  if (departure) console.print({"cli.mistake.departure", {*departure}});
}

}  // namespace snakescope
