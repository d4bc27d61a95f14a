// The cases in a file, on standard input or in a share link.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../text/paste.hpp"
#include "options.hpp"

namespace snakescope {

struct Game {
  int number = 0;  // of its case in the input, from 1
  Run run;
  LinkView view;
};

class Input {
 public:
  Input(const Options& options, Console& console);

  // Nothing was given: no FILE, and no text on standard input.
  [[nodiscard]] bool isAbsent() const { return isAbsent_; }
  // How many cases are still to come; with --case, at most one.
  [[nodiscard]] std::size_t casesLeft() const { return end_ - next_; }
  [[nodiscard]] Exit exit() const { return hasError_ ? Exit::BadInput : Exit::Fine; }

  // Plays the next good case, and prints the notes up to there.
  std::optional<Game> nextGame();

 private:
  void read(const Options& options);
  void tell(const std::vector<Note>& notes);

  Console& console_;
  std::string name_;
  Paste paste_;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
  bool isAbsent_ = false;
  bool hasError_ = false;
};

}  // namespace snakescope
