#include "known_fixes.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "../source/misreading.hpp"
#include "model/model.hpp"

namespace snakescope::repair {
namespace {

// A line at the top of a file, and the names that it brings. In the line, "@" is the name.
struct Import {
  Language language;
  std::string_view line;
  std::string_view names;
};

constexpr std::array<Import, 24> kImports{{
    {Language::Python, "from collections import @", "deque defaultdict Counter"},
    {Language::Python, "from sys import @", "stdin stdout setrecursionlimit"},
    {Language::Python, "from copy import @", "deepcopy"},
    {Language::Python, "from typing import @", "List Tuple Dict Set Deque Optional"},
    {Language::Python, "import @", "sys collections copy heapq math"},
    {Language::JavaScript, "const @ = require(\"@\");", "fs readline path"},
    {Language::Java, "import java.util.*;",
     "ArrayDeque ArrayList Arrays Collections Deque HashMap HashSet Iterator LinkedList List Map "
     "Objects PriorityQueue Queue Scanner Set Stack StringTokenizer TreeMap"},
    {Language::Java, "import java.io.*;",
     "BufferedReader BufferedWriter IOException InputStreamReader OutputStreamWriter PrintWriter"},
    {Language::Java, "import java.awt.@;", "Point"},
    {Language::Cpp, "#include <@>", "deque list map queue set stack string tuple vector"},
    {Language::Cpp, "#include <@>", "array unordered_map unordered_set"},
    {Language::Cpp, "#include <queue>", "priority_queue"},
    {Language::Cpp, "#include <tuple>", "tie make_tuple"},
    {Language::Cpp, "#include <utility>", "pair make_pair"},
    {Language::Cpp, "#include <iostream>", "cin cout endl"},
    {Language::Cpp, "#include <algorithm>", "count fill find max min reverse sort"},
    {Language::Cpp, "#include <cstdio>", "printf scanf"},
    {Language::Cpp, "#include <cstring>", "memset memcpy strcmp"},
    {Language::Cpp, "#include <cstdlib>", "exit malloc"},
    {Language::C, "#include <stdio.h>", "printf scanf"},
    {Language::C, "#include <stdbool.h>", "bool true false"},
    {Language::C, "#include <stdlib.h>", "exit malloc calloc free"},
    {Language::C, "#include <string.h>", "memset memcpy strcmp"},
    {Language::C, "#include <stddef.h>", "NULL"},
}};

// All that the compiler or the interpreter said, and the names in our own messages about it.
std::string complaintsIn(const Report& report) {
  std::string text =
      report.verdict == Verdict::Crash && report.failure ? report.failure->run.errorOutput : "";
  // A traceback quotes lines with names that are not at fault.
  if (const std::size_t end = text.rfind(" is not defined"); end != std::string::npos) {
    text = text.substr(0, end).substr(text.find_last_of(' ', end - 1) + 1);
  } else {
    text.clear();
  }
  for (const Diagnostic& diagnostic : report.diagnostics) {
    for (const Argument& argument : diagnostic.message.arguments) {
      if (const auto* word = std::get_if<std::string>(&argument)) text.append("\n").append(*word);
    }
  }
  for (char& letter : text) {
    if (!std::isalnum(static_cast<unsigned char>(letter)) && letter != '_') letter = ' ';
  }
  return text;
}

// Before the first statement that is no `package`.
Edit atTop(const Syntax& code, const std::string& lines, Message reason) {
  std::size_t offset = 0;
  for (const std::size_t index : code.statements().front().children) {
    const Range all = code.statements()[index].all;
    offset = code.text().rfind('\n', code.tokens()[all.begin].offset) + 1;
    if (code[all.begin] != "package") break;
  }
  return {{{offset, offset, lines}}, std::move(reason), offset > 0 ? offset - 1 : 0};
}

std::optional<Edit> addImports(const Model& model, const Report& report) {
  const Syntax& code = model.code;
  const std::string complaints = complaintsIn(report);
  const char* lineBreak = code.text().find("\r\n") == std::string::npos ? "\n" : "\r\n";
  std::string lines;
  std::optional<Message> reason;
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    const std::string_view name = code[token];
    if (!isAmong(name, complaints) || model.variableAt(token) != nullptr ||
        code[token - 1] == ".") {
      continue;
    }
    for (const auto& [language, pattern, names] : kImports) {
      if (language != code.language() || !isAmong(name, names)) continue;
      std::string line;
      for (const char letter : pattern) line += letter == '@' ? name : std::string_view(&letter, 1);
      if ((lines + code.text()).find(line) != std::string::npos) continue;
      lines.append(line).append(lineBreak);
      if (!reason) reason = {"fix.not-imported", {std::string(name)}};
    }
  }
  return reason ? std::optional(atTop(code, lines, *reason)) : std::nullopt;
}

// A global with the name of something in the standard library gets another.
std::optional<Edit> renameGlobal(const Model& model, const Report& report) {
  const auto clash =
      std::find_if(report.diagnostics.begin(), report.diagnostics.end(),
                   [](const Diagnostic& it) { return it.message.code == "compile.name-clash"; });
  if (clash == report.diagnostics.end()) return std::nullopt;
  const Syntax& code = model.code;
  const auto& name = std::get<std::string>(clash->message.arguments.front());
  std::string fresh = "my_" + name;
  while (code.text().find(fresh) != std::string::npos) fresh += '_';
  Edit edit{.reason = {"fix.name-clash", {name}}};
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    const Variable* variable = model.variableAt(token);
    const bool isOthers =
        isAmong(code[token - 1], ". ->") || code[token - 2] == "std" ||
        code[model.statementAt(token).all.begin + 1] == "include" ||
        (code[token + 1].starts_with('<') && code[token + 1].ends_with('>')) ||
        (variable != nullptr && model.statementAt(variable->token).parent != 0) ||
        (variable != nullptr && model.statementAt(variable->token).kind == StatementKind::Function);
    if (code[token] == name && !isOthers)
      edit.splices.push_back(model.splice({token, token + 1}, fresh));
  }
  if (edit.splices.empty()) return std::nullopt;
  edit.place = edit.splices.front().begin;
  return edit;
}

// One splice, from the first line that differs to the last byte that does.
Edit editBetween(const std::string& before, const std::string& after, Message reason) {
  const auto same = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first;
  const std::size_t begin = std::string(before.begin(), same).rfind('\n') + 1;
  const auto offset = static_cast<std::ptrdiff_t>(begin);
  const auto [oldEnd, newEnd] =
      std::mismatch(before.rbegin(), before.rend() - offset, after.rbegin(), after.rend() - offset);
  Splice splice{begin,
                static_cast<std::size_t>(before.rend() - oldEnd),
                {after.begin() + offset, newEnd.base()}};
  const bool isNewLine = splice.end == begin && begin > 0 && splice.text.ends_with('\n');
  return {{std::move(splice)}, std::move(reason), isNewLine ? begin - 1 : begin, 0, isNewLine};
}

std::optional<Edit> addReadingLines(const Syntax& code, const Report& report, RuleSet rules) {
  if (!report.isMisread) return std::nullopt;
  const auto habit = source::misreadingOf(code, source::inputHabitsOf(code), rules);
  if (!habit || !habit->fix) return std::nullopt;
  return editBetween(code.text(), *habit->fix,
                     {"fix.not-called-with-input", habit->message.arguments});
}

// A wrong program's bug comes first, and its habits are fixed at the next check.
std::optional<Edit> dropHabit(const Syntax& code, const Report& report) {
  if (report.verdict != Verdict::Pass) return std::nullopt;
  for (const source::Habit& habit : source::habitsOf(code)) {
    if (habit.fix) return editBetween(code.text(), *habit.fix, {"fix.refused"});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Edit> knownFixFor(const Syntax& syntax, const Report& report, RuleSet rules) {
  const Model model(syntax);
  std::optional<Edit> edit = renameGlobal(model, report);
  if (!edit) edit = addImports(model, report);
  if (!edit) edit = addReadingLines(syntax, report, rules);
  return edit ? edit : dropHabit(syntax, report);
}

}  // namespace snakescope::repair
