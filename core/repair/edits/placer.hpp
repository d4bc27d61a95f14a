// Proposes a new statement at each place where it could belong.
#pragma once

#include <set>

#include "editor.hpp"

namespace snakescope::repair {

enum class When : std::uint8_t { BeforeGame, InGame, AtEnd };

struct NewStatement {
  std::string text;
  std::vector<Range> borrowed;  // the student's own code that it uses, whose names must be in scope
  std::string_view changed;     // the variable that it writes
  When when = When::InGame;
  int cost = 0;
  std::string_view reason;
};

class Placer {
 public:
  explicit Placer(Editor& editor) : editor_(editor), model_(editor.model), code_(editor.code) {}

  // The same text a second time adds nothing.
  void place(const NewStatement& statement);

 private:
  void placeIn(const Block& block, const NewStatement& statement, const Effects& effects);
  [[nodiscard]] bool isKin(const Unit& unit, const NewStatement& statement) const;

  Editor& editor_;
  const Model& model_;
  const Syntax& code_;
  std::set<std::string> placed_;
};

}  // namespace snakescope::repair
