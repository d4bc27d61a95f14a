#include "tokens.hpp"

#include <algorithm>

namespace snakescope::source {
namespace {

constexpr std::size_t kLongestTypeArguments = 200;

bool isDigitByte(char byte) { return byte >= '0' && byte <= '9'; }

// Names may be written in Hangul, so every byte past ASCII counts as a letter.
bool isWordByte(char byte) {
  return isDigitByte(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         byte == '_' || byte == '$' || static_cast<unsigned char>(byte) >= 0x80;
}

std::size_t lengthThrough(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == std::string_view::npos ? text.size() : at + closer.size();
}

std::size_t lengthOfLine(std::string_view text) {
  return std::min(text.find_first_of("\r\n"), text.size());
}

// A literal that is never closed ends with its line, so that one stray quote spoils no more.
std::size_t quotedLength(std::string_view text, std::string_view quote, bool spansLines) {
  for (std::size_t at = quote.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (text[at] == '\n' && !spansLines) return at;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

// Tells `queue<pair<int, int>>` from `x < n`: only names, commas and the like may stand between
// the brackets. 0 if these are no type arguments.
std::size_t typeArgumentsLength(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < std::min(text.size(), kLongestTypeArguments); ++at) {
    if (text[at] == '<') {
      if (text.substr(at).starts_with("<<")) return 0;
      ++depth;
    } else if (text[at] == '>') {
      if (--depth == 0) return at + 1;
    } else if (!isWordByte(text[at]) &&
               std::string_view(" \t,:.*?[]").find(text[at]) == std::string_view::npos) {
      return 0;
    }
  }
  return 0;
}

// Of a text that starts with `#`, which may also be a comment or a heading.
bool isDirective(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of("# "), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" <\"\r\n"));
  if (word == "include") return text.substr(0, word.size() + 2).find_first_of("<\"") != kNone;
  return isAmong(word, "define pragma ifdef ifndef endif");
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, std::optional<Language> language)
      : text_(text), language_(language) {}

  Tokens run() {
    if (text_.starts_with("\xEF\xBB\xBF")) at_ = 3;
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
        advance(lengthThrough(rest, "\n", 0));
      } else if (static_cast<unsigned char>(rest[0]) <= ' ') {
        startsLine_ = startsLine_ || rest[0] == '\n';
        advance(1);
      } else {
        const auto [kind, length] = next(rest);
        add({kind, rest.substr(0, length), at_, line_, startsLine_});
      }
    }
    return std::move(tokens_);
  }

 private:
  void advance(std::size_t bytes) {
    const std::string_view passed = text_.substr(at_, bytes);
    line_ += static_cast<int>(std::count(passed.begin(), passed.end(), '\n'));
    at_ += bytes;
  }

  void add(Token token) {
    advance(token.text.size());
    if (token.kind == TokenKind::Comment) return tokens_.comments.push_back(token);
    std::vector<Token>& code = tokens_.code;
    startsLine_ = false;
    if (isAmong(token.text, "( [ {")) {
      open_.push_back(code.size());
    } else if (isAmong(token.text, ") ] }") && !open_.empty()) {
      const char opener = token.text == ")" ? '(' : token.text == "]" ? '[' : '{';
      if (code[open_.back()].text[0] == opener) {
        token.partner = open_.back();
        code[open_.back()].partner = code.size();
        open_.pop_back();
      }
    }
    code.push_back(token);
  }

  [[nodiscard]] std::pair<TokenKind, std::size_t> next(std::string_view rest) const {
    const bool isPython = language_ == Language::Python;
    if (!language_) {
      if (rest.starts_with("```") || rest.starts_with("~~~")) {
        return {TokenKind::Symbol, std::min(rest.find_first_not_of(rest[0]), rest.size())};
      }
      if (rest.starts_with("#if 0")) return {TokenKind::Comment, lengthThrough(rest, "#endif", 0)};
      if (rest[0] == '#' && !isDirective(rest)) return {TokenKind::Comment, lengthOfLine(rest)};
    }
    if (rest.starts_with(isPython ? "#" : "//") || (at_ == 0 && rest.starts_with("#!"))) {
      return {TokenKind::Comment, lengthOfLine(rest)};
    }
    if (!isPython && rest.starts_with("/*")) {
      return {TokenKind::Comment, lengthThrough(rest, "*/", 2)};
    }
    if (const std::size_t length = stringLength(rest)) return {TokenKind::String, length};
    if (isWordByte(rest[0])) {
      const bool isNumber = isDigitByte(rest[0]);
      std::size_t length = 1;
      while (length < rest.size() &&
             (isWordByte(rest[length]) ||
              (isNumber && (rest[length] == '.' || rest[length] == '\'')))) {
        ++length;
      }
      const std::string_view word = rest.substr(0, length);
      const std::string_view after = rest.substr(length);
      if (language_ && isCOrCpp(*language_) && word == "R" && after.starts_with("\"(")) {
        return {TokenKind::String, lengthThrough(rest, ")\"", length)};
      }
      if (isPython && isAmong(word, "r b f u rb br rf fr R B F") && stringLength(after) > 0) {
        return {TokenKind::String, length + stringLength(after)};
      }
      return {isNumber ? TokenKind::Number : TokenKind::Word, length};
    }
    const bool hasGenerics = language_ == Language::Cpp || language_ == Language::Java;
    if (rest[0] == '<' && hasGenerics && !tokens_.code.empty() &&
        tokens_.code.back().kind == TokenKind::Word && tokens_.code.back().text != "include") {
      if (const std::size_t length = typeArgumentsLength(rest)) {
        return {TokenKind::TypeArguments, length};
      }
    }
    return {TokenKind::Symbol, symbolLength(rest)};
  }

  [[nodiscard]] std::size_t stringLength(std::string_view rest) const {
    if (rest.empty()) return 0;
    const std::string_view quote = rest.substr(0, 1);
    if (!language_ || language_ == Language::Python || language_ == Language::Java) {
      if (isAmong(rest.substr(0, 3), R"(""" ''')"))
        return quotedLength(rest, rest.substr(0, 3), true);
    }
    if (!language_ || language_ == Language::JavaScript) {
      if (quote == "`") return quotedLength(rest, quote, true);
      // Where no value precedes it, a slash begins a regular expression.
      if (quote == "/" && !tokens_.code.empty() &&
          isAmong(tokens_.code.back().text, "( , = : [ ! && || ? ; { return")) {
        return quotedLength(rest, quote, false);
      }
    }
    return quote == "\"" || quote == "'" ? quotedLength(rest, quote, false) : 0;
  }

  [[nodiscard]] std::size_t symbolLength(std::string_view rest) const {
    const std::string_view symbols =
        language_ == Language::Python
            ? "**= //= <<= >>= ** // << >> <= >= == != += -= *= /= %= &= |= ^= := ->"
            : "=== !== ... <<= >>= >>> << >> <= >= == != += -= *= /= %= &= |= ^= && || ++ -- -> => "
              ":: ?. ??";
    if (language_ == Language::JavaScript && rest.starts_with("**")) return 2;
    for (const std::size_t length : {std::size_t{3}, std::size_t{2}}) {
      if (rest.size() >= length && isAmong(rest.substr(0, length), symbols)) return length;
    }
    return 1;
  }

  std::string_view text_;
  std::optional<Language> language_;
  std::size_t at_ = 0;
  int line_ = 1;
  bool startsLine_ = true;
  std::vector<std::size_t> open_;
  Tokens tokens_;
};

}  // namespace

Tokens tokenize(std::string_view text, std::optional<Language> language) {
  return Tokenizer(text, language).run();
}

bool isAmong(std::string_view word, std::string_view list) {
  for (std::size_t begin = 0; begin < list.size();) {
    std::size_t end = begin;
    while (end < list.size() && list[end] != ' ') ++end;
    if (list.substr(begin, end - begin) == word) return true;
    begin = end + 1;
  }
  return false;
}

}  // namespace snakescope::source
