// One token for another: an operator, a method, a constant or a name.
#include <algorithm>
#include <array>

#include "editor.hpp"

namespace snakescope::repair {
namespace {

// Any word of `from` may be meant as any other of `to`.
struct Substitution {
  std::string_view from;
  std::string_view to;
  int cost;
  std::string_view reason;
};

constexpr std::array<Substitution, 17> kOperatorSubstitutions{{
    {"< <=", "< <=", 10, "comparison"},
    {"> >=", "> >=", 10, "comparison"},
    {"== !=", "== !=", 20, "comparison"},
    {"=== !==", "=== !==", 20, "comparison"},
    {"== ===", ">= <= > <", 34, "comparison"},
    {"!= !==", "< >", 36, "comparison"},
    {"< <=", "> >= ==", 34, "comparison"},
    {"> >=", "< <= ==", 34, "comparison"},
    {"&& ||", "&& ||", 20, "logic"},
    {"and or", "and or", 20, "logic"},
    {"+ -", "+ -", 22, "operator"},
    {"++ --", "++ --", 28, "operator"},
    {"+= -=", "+= -=", 26, "operator"},
    {"+=", "=", 36, "operator"},
    {"/ //", "%", 30, "operator"},
    {"true false", "true false", 22, "constant"},
    {"True False", "True False", 22, "constant"},
}};

// A sequence's two ends.
constexpr std::array<std::string_view, 14> kOppositeMethods{"front back",
                                                            "push_front push_back",
                                                            "pop_front pop_back",
                                                            "emplace_front emplace_back",
                                                            "append appendleft",
                                                            "pop popleft",
                                                            "push unshift",
                                                            "pop shift",
                                                            "peek peekFirst peekLast",
                                                            "poll pollFirst pollLast",
                                                            "add addFirst addLast",
                                                            "offer offerFirst offerLast",
                                                            "getFirst getLast",
                                                            "removeFirst removeLast"};

std::vector<std::string> wordsOf(std::string_view list) {
  std::vector<std::string> words(1);
  for (const char letter : list) {
    if (letter == ' ') {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  return words;
}

void replaceOperator(Editor& editor, std::size_t token, const Expr& expr) {
  const Syntax& code = editor.code;
  const Range own{token, token + 1};
  const bool isWord = expr.range.size() == 1;
  const Statement& statement = editor.model.statementAt(token);
  const bool isStatement = expr.range == statement.header;
  if (expr.kind == ExprKind::Unary && isAmong(code[token], "+ -")) {
    if (!editor.model.numberOf(expr.range) && code[token] == "-") {
      editor.replace(24, "sign", expr.range, editor.model.text(editor.model.child(expr, 0)));
    }
  } else if (code[token] == "==" && isStatement) {
    editor.replaceIn(2, "only-compares", expr.range, own, "=");
  } else if (code[token] == "=" && statement.test.holds(token)) {
    editor.replaceIn(2, "assigns", expr.range, own, "==");
  } else if (code[token] == "=" && isStatement && editor.model.mayRepeat(token) &&
             !editor.model.declares(statement)) {
    const Variable* target = editor.model.variableAt(token - 1);
    if (target != nullptr && target->isNumber() && target->token != token - 1) {
      editor.replaceIn(38, "operator", expr.range, own, "+=");
    }
  } else if (isAmong(code[token], "break continue")) {
    if (code.loopAround(code.statementOf(token)) == kNone) return;
    editor.replace(24, "jump", own, code[token] == "break" ? "continue" : "break");
  } else if (expr.kind != ExprKind::Leaf || isWord) {
    for (const auto& [from, to, cost, reason] : kOperatorSubstitutions) {
      if (!isAmong(code[token], from)) continue;
      for (std::string& word : wordsOf(to)) {
        if (word == "==" && editor.model.is(Language::JavaScript)) word = "===";
        // A loop that reads past the end of the input may pass by luck.
        const bool readsMore = word == "<=" && statement.isLoop() &&
                               editor.model.effectsOf(statement.body).readsInput();
        editor.replaceIn(readsMore ? 30 : cost, reason, expr.range, own, word);
      }
    }
  }
}

// An edit that does not compile only costs time, so this need not be exact.
bool hasMethod(const Model& model, const Expr& member, std::string_view method) {
  const Variable* holder = model.variableAt(member.range.begin);
  const std::string_view type = holder == nullptr ? "" : std::string_view(holder->type);
  if (isAmong(method, "popleft appendleft append")) return model.is(Language::Python);
  if (isAmong(method, "shift unshift")) return model.is(Language::JavaScript);
  if (model.is(Language::Java))
    return type.find("Deque") != type.npos || type.starts_with("Linked");
  return !type.starts_with("vector") || !method.ends_with("_front");
}

void replaceMember(Editor& editor, std::size_t token, const Expr& member) {
  const Model& model = editor.model;
  const std::string_view name = editor.code[token];
  const Range own{token, token + 1};
  if (const Expr* call = model.parent(member, ExprKind::Call);
      call && editor.code[token + 1] == "(") {
    for (const std::string_view methods : kOppositeMethods) {
      if (!isAmong(name, methods)) continue;
      for (const std::string& other : wordsOf(methods)) {
        if (hasMethod(model, member, other))
          editor.replaceIn(16, "wrong-end", call->range, own, other);
      }
    }
    if (name == "pop" && model.is(Language::Python)) {
      editor.replaceIn(16, "wrong-end", call->range, {token, call->range.end},
                       call->children.size() == 1 ? "pop(0)" : "pop()");
    }
    if (name.starts_with("peek") || name.starts_with("poll")) {
      const std::string other = name.starts_with("peek") ? "poll" : "peek";
      editor.replaceIn(26, "method", call->range, own, other + std::string(name.substr(4)));
    }
    return;
  }
  for (const Expr& other : model.exprs) {
    const std::string_view otherName = editor.code[other.range.end - 1];
    if (other.kind == ExprKind::Member && editor.code[other.range.end] != "(" &&
        areSiblings(name, otherName)) {
      editor.replaceIn(24, "member", member.range, own, std::string(otherName));
    }
  }
}

void replaceName(Editor& editor, std::size_t token, const Variable& variable) {
  const Model& model = editor.model;
  for (const Variable& other : model.variables) {
    const bool isAlike = other.type == variable.type || (other.isNumber() && variable.isNumber());
    if (!isAlike || other.name == variable.name || other.name == "_" ||
        model.lookUp(other.name, token) != &other ||
        (other.token > token && !model.mayRepeat(token))) {
      continue;
    }
    const bool isAssigned = isAmong(editor.code[token + 1], "= += -= ++ --");
    if (isAssigned && other.isConstant) continue;
    const bool isNeighbour =
        editor.code.statementOf(other.token) == editor.code.statementOf(variable.token) ||
        (other.isConstant && variable.isConstant);
    const int cost = areSiblings(variable.name, other.name) ? 24
                     : isNeighbour || !variable.isNumber()  ? 36
                                                            : 50;
    editor.replace(cost, "name", {token, token + 1}, std::string(other.name));
  }
}

// The variable that a constant is stored in or compared with, as `board` in `board[x][y] == 2`.
std::string_view ownerOf(const Model& model, const Expr& constant) {
  const Expr* use = model.parent(constant, ExprKind::Comparison);
  if (use == nullptr) use = model.parent(constant, ExprKind::Assignment);
  return use == nullptr || use->range.begin == constant.range.begin ? ""
                                                                    : model.code[use->range.begin];
}

void replaceNumber(Editor& editor, const Expr& expr, int number) {
  const Model& model = editor.model;
  const auto offer = [&](int cost, std::string_view reason, int other) {
    const bool isUnsigned = model.parent(expr, ExprKind::Sum) != nullptr ||
                            (model.parent(expr, ExprKind::Index) && !model.is(Language::Python));
    if (other == 0 && isAmong(editor.code[expr.range.begin - 1], "+= -=")) return;
    if (other >= 0 || !isUnsigned) editor.replace(cost, reason, expr.range, std::to_string(other));
  };
  // `x + 0` is no way to write `x`, and shiftValues drops the term.
  if (number != 1 || model.parent(expr, ExprKind::Sum) == nullptr)
    offer(18, "constant", number - 1);
  offer(number >= 50 ? 14 : 18, number >= 50 ? "too-small" : "constant", number + 1);
  if (number >= 50) {
    for (const int enough : {102, 10'001, 100'001}) {
      if (number < enough) offer(enough < 100'000 ? 20 : 22, "too-small", enough);
    }
    return;
  }
  if (number == 1 || number == -1) offer(20, "constant", -number);
  // `(d + 1) % 4` and `(d + 3) % 4` are the two turns, and one is often copied from the other.
  if ((number == 1 || number == 3) && editor.code[expr.range.end] == ")" &&
      editor.code[expr.range.end + 1] == "%") {
    offer(14, "constant", 4 - number);
  }
  for (int other = 0; other <= 4 && number >= 0 && number <= 4; ++other) {
    offer(model.parent(expr, ExprKind::Index) == nullptr ? 32 : 48, "constant", other);
  }
  const std::string_view owner = ownerOf(model, expr);
  for (const Expr& other : model.exprs) {
    const std::optional<int> value = model.numberOf(other.range);
    if (value && !owner.empty() && ownerOf(model, other) == owner) offer(19, "constant", *value);
  }
}

void replaceLetter(Editor& editor, std::size_t token) {
  std::string text(editor.code[token]);
  if (text.size() != 3) return;
  if (!isAmong(text.substr(1, 1), "L D R U l d r u")) {
    const Range statement = editor.model.statementAt(token).header;
    for (std::size_t other = statement.begin; other < statement.end; ++other) {
      if (editor.code[other].size() != 3 || editor.code[other][0] != text[0]) continue;
      editor.replace(30, "letter", {token, token + 1}, std::string(editor.code[other]));
    }
    return;
  }
  // Only CodeTree has a letter for up.
  const bool hasFour = editor.code.text().find(std::string{text[0], 'U'}) != std::string::npos;
  const int cost = hasFour ? 24 : isAmong(text.substr(1, 1), "L D") ? 14 : 4;
  for (const char letter : std::string_view(hasFour ? "LDRU" : "LD")) {
    text[1] = letter;
    editor.replace(cost, "letter", {token, token + 1}, text);
  }
}

}  // namespace

void replaceTokens(Editor& editor) {
  const Model& model = editor.model;
  for (std::size_t token = 0; token < editor.code.tokens().size(); ++token) {
    const Expr* expr = model.exprAt(token);
    if (expr == nullptr) continue;
    if (const Variable* variable = model.variableAt(token)) {
      if (variable->token != token) replaceName(editor, token, *variable);
      // In many typefaces the two look alike.
      if (variable->name == "l") editor.replace(16, "constant", {token, token + 1}, "1");
    } else if (expr->kind == ExprKind::Member && token + 1 == expr->range.end) {
      replaceMember(editor, token, *expr);
    } else if (editor.code.tokens()[token].kind == TokenKind::String) {
      replaceLetter(editor, token);
    } else if (model.numberOf(expr->range) && token + 1 == expr->range.end) {
      const Expr* sign = model.parent(*expr, ExprKind::Unary);
      if (sign != nullptr && model.numberOf(sign->range)) expr = sign;
      const bool isExitCode = editor.code[token - 2] == "exit" ||
                              (editor.code[token - 1] == "return" && !model.mayRepeat(token));
      if (!isExitCode || *model.numberOf(expr->range) != 0) {
        replaceNumber(editor, *expr, *model.numberOf(expr->range));
      }
    } else {
      replaceOperator(editor, token, *expr);
    }
  }
}

}  // namespace snakescope::repair
