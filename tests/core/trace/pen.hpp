// Writes a trace by hand, so that a test can play a student's program in C++.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace snakescope::test {

class Pen {
 public:
  struct Full {};

  explicit Pen(int budget) : budget_(budget) {}

  void line(int number) { step('@', number); }
  bool test(int number, bool outcome) {
    step('?', number);
    return outcome;
  }
  void set(const std::string& name, const std::string& value) {
    if (values_[name] != value) text_ += '=' + name + ' ' + (values_[name] = value) + '\n';
  }
  void set(const std::string& name, int value) { set(name, std::to_string(value)); }
  void print(int number) { text_ += ">\"" + std::to_string(number) + "\\n\"\n"; }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void step(char kind, int number) {
    if (budget_-- == 0) {
      text_ += "!\n";
      throw Full{};
    }
    text_ += kind + std::to_string(number) + '\n';
  }

  int budget_;
  std::string text_;
  std::map<std::string, std::string> values_;
};

// "[a,b*3]", with runs folded as a recorder folds them.
template <typename Items, typename Spell>
std::string listText(const Items& items, Spell spell) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(spell(item));
  std::string text;
  for (std::size_t at = 0, end = 0; at < texts.size(); at = end) {
    while (end < texts.size() && texts[end] == texts[at]) ++end;
    if (end - at == 2) --end;
    text += (at > 0 ? "," : "") + texts[at] + (end - at > 1 ? '*' + std::to_string(end - at) : "");
  }
  return '[' + text + ']';
}

inline std::string listText(const std::vector<int>& numbers) {
  return listText(numbers, [](int number) { return std::to_string(number); });
}

}  // namespace snakescope::test
