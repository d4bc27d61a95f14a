#include "misreading.hpp"

#include <algorithm>
#include <array>

#include "patterns.hpp"

namespace snakescope::source {
namespace {

// By language and rule set. They leave `n`, `apples` and `orders` for the call that follows.
constexpr std::array<std::array<std::string_view, 2>, 2> kReadingLines{{
    {R"(
def read_and_solve():
    n = int(input())
    apples = [list(map(int, input().split())) for _ in range(int(input()))]
    orders = [input().split() for _ in range(int(input()))]
    orders = [[int(second), side] for second, side in orders]
)",
     R"(
def read_and_solve():
    n, m, k = map(int, input().split())
    apples = [list(map(int, input().split())) for _ in range(m)]
    orders = [input().split() for _ in range(k)]
    orders = [[way, int(steps)] for way, steps in orders]
)"},
    {R"(
{
  const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
  const number = () => Number(words.shift());
  const n = number();
  const apples = Array.from({ length: number() }, () => [number(), number()]);
  const orders = Array.from({ length: number() }, () => [number(), words.shift()]);
)",
     R"(
{
  const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
  const number = () => Number(words.shift());
  const [n, m, k] = [number(), number(), number()];
  const apples = Array.from({ length: m }, () => [number(), number()]);
  const orders = Array.from({ length: k }, () => [words.shift(), number()]);
)"},
}};

// Both inputs have the board first, and the apples before the orders. Names tell counts from lists.
std::string argumentsFor(const Syntax& code, const Statement& function) {
  const std::vector<Range> parameters = parametersOf(code, function);
  std::array<std::string, 2> lists{"apples", "orders"};
  std::size_t counts = 0;
  std::size_t listed = 0;
  std::string arguments = "n";
  for (std::size_t index = 1; index < parameters.size(); ++index) {
    const std::string_view name = code[parameters[index].begin];
    const auto holds = [&](std::string_view part) { return name.find(part) != kNone; };
    const bool isCount =
        parameters.size() > 3 &&
        (name.size() == 1 || holds("ount") || holds("nt_") || name.ends_with("nt") || holds("um"));
    if (!isCount && listed == 1 && holds("pple")) return "";
    const std::string& list = lists[std::min<std::size_t>(isCount ? counts++ : listed++, 1)];
    const bool isPython = code.language() == Language::Python;
    arguments += ", " + (!isCount ? list : isPython ? "len(" + list + ')' : list + ".length");
  }
  return listed == 2 ? arguments : "";
}

std::optional<std::string> withReadingLines(const Syntax& code, std::size_t index, RuleSet rules) {
  const bool isPython = code.language() == Language::Python;
  if (!isPython && code.language() != Language::JavaScript) return std::nullopt;
  const Statement& function = code.statements()[index];
  const std::string arguments = argumentsFor(code, function);
  if (arguments.empty()) return std::nullopt;
  const std::string name(code[nameTokenOf(code, function)]);
  std::string call = name + '(' + arguments + ')';
  if (const Statement& owner = code.statements()[function.parent];
      owner.kind == StatementKind::Class) {
    call.insert(0, (isPython ? "" : "new ") + std::string(code[nameTokenOf(code, owner)]) + "().");
  }
  const auto [begin, end] = function.body;
  if (findPattern(code.tokens(), "print ( ; console . log", begin, end) == kNone ||
      (code.statements()[function.children.back()].all.size() > 2 &&
       code[code.statements()[function.children.back()].all.begin] == "return")) {
    call = (isPython ? "print(" : "console.log(") + call + ')';
  }

  // Calls with a sample would print their answers too.
  std::string source = code.text();
  const std::vector<std::size_t>& outermost = code.statements().front().children;
  const std::string calls = name + " ( ; . " + name + " ( ; print ( ; console . log";
  for (std::size_t at = outermost.size(); at-- > 0;) {
    const Statement& statement = code.statements()[outermost[at]];
    const Range all = statement.all;
    if (all.begin >= function.all.end && nameTokenOf(code, statement) == kNone &&
        findPattern(code.tokens(), calls, all.begin, all.end) != kNone) {
      source.erase(code.tokens()[all.begin].offset, code.textOf(all).size());
    }
  }
  source.erase(source.find_last_not_of(" \t\r\n") + 1) += '\n';
  source += kReadingLines[isPython ? 0 : 1][rules == RuleSet::CodeTree ? 1 : 0];
  return source + (isPython ? "    " + call + "\n\nread_and_solve()\n" : "  " + call + ";\n}\n");
}

}  // namespace

std::optional<Habit> misreadingOf(const Syntax& code, const InputHabits& input, RuleSet rules) {
  if (input.testCount != kNone) {
    return Habit{{"warning.reads-test-count"}, code.lineOf(code.statements()[input.testCount])};
  }
  if (!input.readsNothing) return std::nullopt;
  if (input.bareFunction == kNone) return Habit{{"warning.reads-no-input"}};
  const std::string name(code[nameTokenOf(code, code.statements()[input.bareFunction])]);
  return Habit{{"warning.reads-no-input.function", {name}},
               std::nullopt,
               true,
               withReadingLines(code, input.bareFunction, rules)};
}

}  // namespace snakescope::source
