#include "habits.hpp"

#include <algorithm>

#include "includes.hpp"
#include "patterns.hpp"
#include "reading.hpp"

namespace snakescope::source {
namespace {

using Kind = StatementKind;

int lineAt(const Syntax& code, std::size_t token) { return code.tokens()[token].line; }

std::string withRenamed(const Syntax& code, std::string_view name, std::string_view newName) {
  std::string text = code.text();
  for (std::size_t at = code.tokens().size(); at-- > 0;) {
    if (code[at] == name) text.replace(code.tokens()[at].offset, name.size(), newName);
  }
  return text;
}

// Java

const Statement* topLevelClass(const Syntax& code, std::string_view sign, Range Statement::*part) {
  for (const std::size_t index : code.statements().front().children) {
    const Statement& type = code.statements()[index];
    const auto [begin, end] = type.*part;
    if (type.kind == Kind::Class && nameTokenOf(code, type) != kNone &&
        findPattern(code.tokens(), sign, begin, end) != kNone) {
      return &type;
    }
  }
  return nullptr;
}

// A judge saves the source as Main.java, and runs `java Main`.
void addClassNotMain(const Syntax& code, std::vector<Habit>& habits) {
  const Statement* entry = topLevelClass(code, "void main (", &Statement::body);
  if (entry == nullptr) return;
  const Statement* visible = topLevelClass(code, "public", &Statement::header);
  const bool hasMain = hasPattern(code.tokens(), "class Main");
  const Statement* misnamed = hasMain ? visible : entry;
  const std::size_t name = misnamed != nullptr ? nameTokenOf(code, *misnamed) : kNone;
  const bool isMisnamed = name != kNone && code[name] != "Main";
  const bool hasPackage = code[0] == "package";
  if (!isMisnamed && !hasPackage) return;

  std::string fix = code.text();
  if (isMisnamed && hasMain) {
    const std::size_t keyword = code.find(misnamed->header, "public");
    fix.erase(code.tokens()[keyword].offset,
              code.tokens()[keyword + 1].offset - code.tokens()[keyword].offset);
  } else if (isMisnamed) {
    fix = withRenamed(code, code[name], "Main");
  }
  if (hasPackage) {
    const Syntax renamed(fix, Language::Java);
    fix = withReplaced(renamed, renamed.statements()[1].all, "");
  }
  const char* message = !isMisnamed  ? "warning.class-not-main.package"
                        : hasPackage ? "warning.class-not-main.both"
                                     : "warning.class-not-main";
  habits.push_back(
      {{message, {std::string(code[name])}}, lineAt(code, hasPackage ? 0 : name), true, fix});
}

void addNewerJava(const Syntax& code, std::vector<Habit>& habits) {
  for (std::size_t at = 0; at < code.tokens().size(); ++at) {
    const auto is = [&](std::string_view patterns) {
      return findPattern(code.tokens(), patterns, at, at + 1) != kNone;
    };
    const Statement& statement = code.statements()[code.statementOf(at)];
    std::string feature;
    if (is("record _ (") || is("sealed class|interface")) feature = code[at];
    if (is("instanceof _ _")) feature = code.textOf({at, at + 3});
    if (is(") . toList ( )")) feature = "Stream.toList()";
    if (code[at].starts_with(R"(""")")) feature = R"(""")";
    if (code[at] == "case") {
      const std::size_t mark = code.find({at, statement.all.end}, ": ->");
      if (code[mark] == "->") feature = "case … ->";
    }
    if (!feature.empty()) {
      return habits.push_back(
          {{"warning.newer-language.java", {feature}}, lineAt(code, at), false});
    }
  }
}

// Python

// Before 3.14 these are evaluated: those of a function, and those of a variable outside any.
std::vector<Range> annotationsOf(const Syntax& code, std::size_t index) {
  const Statement& statement = code.statements()[index];
  std::vector<Range> declarations = parametersOf(code, statement);
  if (statement.kind == Kind::Function) declarations.push_back(statement.header);
  if (statement.kind == Kind::Simple && code.functionAround(index) == kNone &&
      code[statement.all.begin + 1] == ":") {
    declarations.push_back(statement.all);
  }
  for (Range& range : declarations) {
    range = {code.find(range, ": ->"), std::min(code.find(range, "="), range.end)};
  }
  return declarations;
}

void addUnimportedTypes(const Syntax& code, std::vector<Habit>& habits) {
  constexpr std::string_view kTypes =
      "List Tuple Dict Set Deque DefaultDict FrozenSet Optional Union Any Iterable Iterator "
      "Sequence Callable";
  const auto isBound = [&](const std::string& name) {
    const auto imports = [&](const Statement& statement) {
      return isAmong(code[statement.all.begin], "from import") && statement.kind == Kind::Simple &&
             findPattern(code.tokens(), name + "|annotations|*", statement.all.begin,
                         statement.all.end) != kNone;
    };
    return hasPattern(code.tokens(), "^ " + name + " = ; class " + name) ||
           std::any_of(code.statements().begin(), code.statements().end(), imports);
  };
  std::string names;
  std::string seen;
  std::size_t first = kNone;
  for (std::size_t index = 0; index < code.statements().size(); ++index) {
    for (const auto [begin, end] : annotationsOf(code, index)) {
      for (std::size_t at = begin; at < end; ++at) {
        if (!isAmong(code[at], kTypes) || code[at - 1] == "." || isAmong(code[at], seen)) continue;
        seen.append(code[at]) += ' ';
        if (isBound(std::string(code[at]))) continue;
        names.append(names.empty() ? "" : ", ").append(code[at]);
        first = std::min(first, at);
      }
    }
  }
  if (names.empty()) return;
  const std::string fix =
      std::string(code.text())
          .insert(code.tokens()[0].offset, "from typing import " + names + '\n');
  habits.push_back(
      {{"warning.newer-language.annotation", {names}}, lineAt(code, first), true, fix});
}

void addNewerPython(const Syntax& code, std::vector<Habit>& habits) {
  addUnimportedTypes(code, habits);
  for (const Statement& statement : code.statements()) {
    const Range types{statement.header.begin + 1, statement.header.end - 1};
    if (code[statement.header.begin] != "except" || code.find(types, ",") == kNone) continue;
    const std::string bracketed = '(' + std::string(code.textOf(types)) + ')';
    habits.push_back({{"warning.newer-language.except", {bracketed}},
                      code.lineOf(statement),
                      true,
                      withReplaced(code, types, bracketed)});
    break;
  }
  // The page's Python has 32 bits, so its `sys.maxsize` still fits a C int.
  std::size_t call = findPattern(code.tokens(), ". setrecursionlimit ( ; * setrecursionlimit (");
  if (call == kNone) return;
  const Range limit{call + 3, code.after(call + 2) - 1};
  if (isAmong(code.textOf(limit), "sys.maxsize maxsize")) {
    habits.push_back({{"warning.newer-language.maxsize"},
                      lineAt(code, call + 1),
                      true,
                      withReplaced(code, limit, "10**6")});
  }
}

// C and C++

// Whether each token lies between `#if` and `#endif`, where a judge's compiler may never see it.
std::vector<bool> conditionalTokens(const Syntax& code) {
  std::vector<bool> isConditional;
  int depth = 0;
  for (std::size_t at = 0; at < code.tokens().size(); ++at) {
    depth += matchesAt(code.tokens(), at, "# if|ifdef|ifndef");
    depth -= matchesAt(code.tokens(), at, "# endif");
    isConditional.push_back(depth > 0);
  }
  return isConditional;
}

// Without the size that follows the address of each %c, %s and %[.
std::string withPlainScanf(const Syntax& code) {
  std::string text = code.text();
  for (std::size_t at = code.tokens().size(); at-- > 0;) {
    if (code[at] != "scanf_s") continue;
    const std::vector<Range> arguments = code.split({at + 2, code.after(at + 1) - 1}, ",");
    for (std::size_t index = arguments.size(); index-- > 2;) {
      const auto [begin, end] = arguments[index];
      const bool isSize =
          begin < end && (code.tokens()[begin].kind == TokenKind::Number ||
                          findPattern(code.tokens(), "sizeof|_countof", begin, end) != kNone);
      const std::size_t comma = code.tokens()[begin - 1].offset;
      if (isSize) text.erase(comma, code.tokens()[end - 1].end() - comma);
    }
    text.replace(code.tokens()[at].offset, code[at].size(), "scanf");
  }
  return text;
}

void addWindowsHabits(const Syntax& code, std::vector<Habit>& habits) {
  const std::vector<bool> isConditional = conditionalTokens(code);
  const auto firstSeen = [&](std::string_view pattern) {
    std::size_t at = findPattern(code.tokens(), pattern);
    while (at != kNone && isConditional[at]) at = findPattern(code.tokens(), pattern, at + 1);
    return at;
  };
  for (const auto& [name, tokens] : includesOf(code)) {
    const bool isOwn = code[tokens.begin + 2].starts_with('"') && !isStandardHeader(name);
    if (isConditional[tokens.begin] || !(isOwn || isAmong(name, kWindowsHeaders))) continue;
    habits.push_back({{"warning.missing-header", {name}}, lineAt(code, tokens.begin)});
    if (isAmong(name, kWindowsHeaders)) habits.back().fix = withReplaced(code, tokens, "");
    break;
  }
  if (const std::size_t at = firstSeen("scanf_s|fscanf_s|sscanf_s");
      at != kNone && !hasPattern(code.tokens(), "define " + std::string(code[at]))) {
    habits.push_back({{"warning.visual-studio", {std::string(code[at])}}, lineAt(code, at)});
    if (matchesAt(code.tokens(), at, "scanf_s (")) habits.back().fix = withPlainScanf(code);
  }
  if (const std::size_t at = firstSeen(R"(system ( "pause"|"PAUSE"|"Pause" ))"); at != kNone) {
    const Range statement = code.statements()[code.statementOf(at)].all;
    habits.push_back({{"warning.system-pause"}, lineAt(code, at)});
    if (isAmong(code[statement.begin - 1], "; { }")) {
      habits.back().fix = withReplaced(code, statement, "");
    }
  }
}

}  // namespace

std::string withReplaced(const Syntax& code, Range range, std::string_view text) {
  std::string source = code.text();
  const std::size_t begin = code.tokens()[range.begin].offset;
  source.replace(begin, code.textOf(range).size(), text);
  const std::size_t lineBegin = begin == 0 ? 0 : source.rfind('\n', begin - 1) + 1;
  const std::size_t next = source.find_first_not_of(" \t\r", lineBegin);
  if (next != kNone && source[next] == '\n') source.erase(lineBegin, next + 1 - lineBegin);
  return source;
}

std::optional<std::string> publicTypeIn(const Syntax& code) {
  const Statement* type = topLevelClass(code, "public", &Statement::header);
  if (type == nullptr) return std::nullopt;
  return std::string(code[nameTokenOf(code, *type)]);
}

std::vector<Habit> habitsOf(const Syntax& code) {
  std::vector<Habit> habits;
  if (code.language() == Language::Java) {
    addClassNotMain(code, habits);
    addNewerJava(code, habits);
  } else if (code.language() == Language::Python) {
    addNewerPython(code, habits);
  } else if (isCOrCpp(code.language())) {
    addWindowsHabits(code, habits);
    if (const std::optional<Habit> habit = missingIncludeIn(code)) habits.push_back(*habit);
  }
  return habits;
}

}  // namespace snakescope::source
