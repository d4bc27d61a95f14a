#include "reading.hpp"

#include <algorithm>

#include "patterns.hpp"

namespace snakescope::source {
namespace {

using Kind = StatementKind;

constexpr std::string_view kInputWords =
    "stdin __stdin__ STDIN_FILENO raw_input fileinput open scanf scanf_s fscanf cin wcin getchar "
    "getchar_unlocked gets fread read ifstream Scanner BufferedReader InputStreamReader "
    "readFileSync readFile readSync createInterface createReadStream readLine readln prompt";

// Each of these takes one number from the input, or from a line of it.
constexpr std::string_view kConversions =
    "int|Number|parseInt|stoi|nextInt|readInt ( ; . parseInt|valueOf|nextInt|nextLong|nval";
constexpr std::string_view kReads = "cin >> ; scanf|scanf_s|input ( ; . split|readline|shift (";

// A text with more is no solution, and following every call would take long.
constexpr std::size_t kMostStatements = 1'000;

class Reader {
 public:
  explicit Reader(const Syntax& code) : code_(code), statements_(code.statements()) {}

  InputHabits run() {
    if (!mentionsInput(code_.tokens()) || readsOnlyAString()) {
      return {.readsNothing = true, .bareFunction = bareFunction()};
    }
    if (statements_.size() > kMostStatements) return {};
    for (std::size_t index = 0; index < statements_.size(); ++index) {
      const Statement& block = statements_[index];
      if (!block.isLoop() && (code_.loopAround(index) == kNone)) walk(block);
    }
    const bool hasMoveLetters = knowsLetter('U') || knowsLetter('R');
    if (hasRunOfThree_ && hasMoveLetters) habits_.rules = RuleSet::CodeTree;
    if (!hasRunOfThree_ && (hasRunOfTwo_ || !hasMoveLetters)) habits_.rules = RuleSet::Classic;
    return habits_;
  }

 private:
  [[nodiscard]] bool has(Range range, std::string_view patterns) const {
    return findPattern(code_.tokens(), patterns, range.begin, range.end) != kNone;
  }

  [[nodiscard]] int count(Range range, std::string_view patterns) const {
    int found = 0;
    for (std::size_t at = range.begin; at < range.end; ++at) found += has({at, at + 1}, patterns);
    return found;
  }

  [[nodiscard]] bool reads(Range range) const {
    return has(range, kReads) || has(range, kConversions);
  }

  // As in `sys.stdin = StringIO(sample)`, or `new BufferedReader(new StringReader(sample))`.
  [[nodiscard]] bool readsOnlyAString() const {
    return hasPattern(code_.tokens(),
                      ". stdin = StringIO ; . stdin = io . StringIO ; "
                      "BufferedReader ( new StringReader");
  }

  // In a string of capitals, as in 'U' or "UDRL", or as a key or an enum's constant. R is also a
  // row.
  [[nodiscard]] bool knowsLetter(char letter) const {
    const std::vector<Token>& tokens = code_.tokens();
    return hasPattern(tokens, letter == 'U' ? "U :|(|," : "R :") ||
           std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
             return token.kind == TokenKind::String && token.text.find(letter) != kNone &&
                    token.text.find_first_not_of("UDRL'\"` ,") == kNone;
           });
  }

  // How many numbers a statement without a loop takes from the input.
  [[nodiscard]] int numbersTakenBy(Range statement) const {
    if (isCOrCpp(code_.language())) {
      const std::size_t scanf =
          findPattern(code_.tokens(), "scanf|scanf_s (", statement.begin, statement.end);
      const std::string_view format = scanf == kNone ? "" : code_[scanf + 2];
      return static_cast<int>(std::count(format.begin(), format.end(), '%')) +
             (has(statement, "cin >>") ? count(statement, ">>") : 0);
    }
    const std::size_t equals = code_.find(statement, "=");
    // The input may have been read and split already: `const [n, m, k] = lines[0]`.
    const bool isHeader =
        has(statement, "n|N , _ , _ =|]") && code_.find({equals, statement.end}, ",") == kNone;
    if (code_.language() != Language::Java && equals != kNone && (isHeader || reads(statement))) {
      const Range targets{statement.begin, equals};
      // `const [n, k, ...rest]` takes an unknown number.
      if (code_.find(targets, "*") != kNone || has(targets, "...")) return 0;
      if (const int commas = count(targets, ","); commas > 0) return commas + 1;
      if (code_.language() == Language::Python) return has(statement, ". split") ? 0 : 1;
    }
    // JavaScript mostly reads by index, and so in any order.
    if (code_.language() == Language::JavaScript && !has(statement, "++ ; . shift ; ( )")) return 0;
    return count(statement, kConversions);
  }

  // The loops that read, in a range and in the functions that it calls.
  [[nodiscard]] int readingLoopsIn(Range range, int depth = 0) const {
    constexpr int kDeepestCall = 2;
    int loops = 0;
    for (const Statement& statement : statements_) {
      if (range.holds(statement.all.begin) && isLoop(statement) && reads(statement.all)) ++loops;
      const std::size_t name = nameTokenOf(code_, statement);
      if (name != kNone && depth < kDeepestCall && loops < 2 && !range.holds(name) &&
          has(range, std::string(code_[name]) + " (")) {
        loops += readingLoopsIn(statement.body, depth + 1);
      }
    }
    return loops;
  }

  // Also a statement with a comprehension or a callback.
  [[nodiscard]] bool isLoop(const Statement& statement) const {
    return statement.isLoop() || (statement.kind == Kind::Simple && !takesTuple(statement.all) &&
                                  has(statement.all, "for ; . forEach|from|slice|splice"));
  }

  // `n, m, k = [int(word) for word in input().split()]`
  [[nodiscard]] bool takesTuple(Range statement) const {
    const std::size_t equals = code_.find(statement, "=");
    return equals != kNone && has({statement.begin, equals}, ",");
  }

  // Adds up the numbers that a block takes in a row, from one loop to the next.
  void walk(const Statement& block) {
    int run = 0;
    std::size_t first = kNone;  // the statement that takes the block's first number
    bool isFirstRun = true;
    const auto endRun = [&] {
      hasRunOfTwo_ = hasRunOfTwo_ || run == 2;
      hasRunOfThree_ = hasRunOfThree_ || run == 3;
      isFirstRun = first == kNone;
      run = 0;
    };
    for (const std::size_t index : block.children) {
      const Statement& statement = statements_[index];
      if (statement.kind == Kind::Function) continue;
      const bool isPlain = statement.kind == Kind::Simple && statement.children.empty();
      // `for _ in range(int(input())):` reads its own count.
      if (statement.isLoop() && reads(statement.header)) ++run;
      if (isPlain && !isLoop(statement)) run += numbersTakenBy(statement.all);
      if (run == 0) continue;
      if (first == kNone) first = index;
      if (statement.isLoop() && isFirstRun && run == 1 && readingLoopsIn(statement.body) >= 2) {
        habits_.testCount = first;
        walk(statement);
      }
      if (isLoop(statement) || readingLoopsIn(statement.all) > 0) endRun();
    }
    endRun();
  }

  // It has room for the whole input, and no other function calls it.
  [[nodiscard]] std::size_t bareFunction() const {
    std::size_t longest = kNone;
    for (std::size_t index = 0; index < std::min(statements_.size(), kMostStatements); ++index) {
      const Statement& function = statements_[index];
      const std::size_t name = nameTokenOf(code_, function);
      if (name == kNone || function.kind != Kind::Function) continue;
      const std::size_t parameters = parametersOf(code_, function).size();
      bool isHelper = false;
      for (std::size_t at = 0; at < code_.tokens().size(); ++at) {
        isHelper = isHelper || (code_[at] == code_[name] && at != name && !function.all.holds(at) &&
                                code_.functionAround(code_.statementOf(at)) != kNone);
      }
      if (isHelper || parameters < 3 || parameters > 5 || !has(function.body, "for|while"))
        continue;
      if (longest == kNone || function.all.size() > statements_[longest].all.size())
        longest = index;
    }
    return longest;
  }

  const Syntax& code_;
  const std::vector<Statement>& statements_;
  InputHabits habits_;
  bool hasRunOfTwo_ = false;
  bool hasRunOfThree_ = false;
};

// The bracket that ends a function's parameters, or kNone.
std::size_t closerOfParameters(const Syntax& code, const Statement& function) {
  if (function.kind != Kind::Function) return kNone;
  const std::size_t opener = code.find(function.header, "(");
  if (opener != kNone) return code.tokens()[opener].partner;
  // `const solve = (n, apples) => {`, whose header is empty.
  const std::size_t last =
      function.header.begin - (code[function.header.begin - 1] == "=>" ? 2 : 1);
  return code[last] == ")" && code.tokens()[last].partner != kNone ? last : kNone;
}

}  // namespace

bool mentionsInput(const std::vector<Token>& tokens) {
  // JavaScript calls any text `input`, even one that is written out in the source.
  return hasPattern(tokens, "input ( ; = input ^ ; System . in ; FileDescriptor . in") ||
         std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return isAmong(token.text, kInputWords); });
}

std::size_t nameTokenOf(const Syntax& code, const Statement& definition) {
  if (definition.kind == Kind::Class) {
    const std::size_t keyword = code.find(definition.header, "class struct enum interface record");
    return keyword == kNone ? kNone : keyword + 1;
  }
  const std::size_t closer = closerOfParameters(code, definition);
  if (closer == kNone) return kNone;
  std::size_t name = code.tokens()[closer].partner - 1;
  if (code[name] == "function") --name;
  if (code[name] == "=") --name;
  return name < closer && code.tokens()[name].kind == TokenKind::Word ? name : kNone;
}

std::vector<Range> parametersOf(const Syntax& code, const Statement& function) {
  const std::size_t closer = closerOfParameters(code, function);
  if (closer == kNone) return {};
  std::vector<Range> parameters = code.split({code.tokens()[closer].partner + 1, closer}, ",");
  std::erase_if(parameters,
                [&](Range range) { return range.empty() || code[range.begin] == "self"; });
  return parameters;
}

InputHabits inputHabitsOf(const Syntax& code) { return Reader(code).run(); }

}  // namespace snakescope::source
