#include "link_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "../../game/rules.hpp"
#include "../paste/lexeme.hpp"
#include "../utf8.hpp"
#include "../validate.hpp"

namespace snakescope {
namespace {

constexpr std::string_view kNameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-";

// Walks one value, undoing the percent escapes that some apps add.
class Cursor {
 public:
  Cursor(std::string_view text, Span span) : text_(text), rest_(span) {}

  [[nodiscard]] bool atEnd() const { return rest_.begin == rest_.end; }
  [[nodiscard]] Span rest() const { return rest_; }
  [[nodiscard]] Span since(Span earlier) const { return {earlier.begin, rest_.begin}; }

  // The next character if it is one of `allowed`, else 0.
  char take(std::string_view allowed) {
    return takeIf([&](char next) { return isAmong(next, allowed); });
  }

  // Whether what is left is only the sentence around the link, such as ")." or a particle.
  // An ellipsis, a hyphen or half an escape is not: it says that the link was cut.
  [[nodiscard]] bool atEndOfLink() const {
    std::string rest;
    for (Cursor ahead = *this; !ahead.atEnd();) {
      const char next =
          ahead.takeIf([](char c) { return c != 0 && !isAlphanumeric(static_cast<char32_t>(c)); });
      if (next == 0 || isAmong(next, "=-%")) return false;
      rest += next;
    }
    return findEllipsis(rest) == std::string::npos;
  }

  std::optional<int> number() {
    std::optional<int> value;
    while (const char digit = takeIf([](char c) { return isDigit(static_cast<char32_t>(c)); })) {
      value = appendDigit(value.value_or(0), static_cast<char32_t>(digit));
    }
    return value;
  }

 private:
  template <typename Predicate>
  char takeIf(Predicate isAllowed) {
    if (atEnd()) return 0;
    const char* at = &text_[rest_.begin];
    unsigned char code = 0;
    const bool isEscape = *at == '%' && rest_.end - rest_.begin >= 3 &&
                          std::from_chars(at + 1, at + 3, code, 16).ptr == at + 3;
    const char next = isEscape ? static_cast<char>(code) : *at;
    if (!isAllowed(next)) return 0;
    rest_.begin += isEscape ? 3 : 1;
    return next;
  }

  std::string_view text_;
  Span rest_;
};

class LinkReader {
 public:
  LinkReader(std::string_view text, Span fragment, Notebook& notes)
      : text_(text), fragment_(fragment), notes_(notes) {}

  bool read(CaseSource& source, LinkView& view) {
    if (!splitFields()) return false;
    readOptions(view);
    if (!require("v")) return false;
    if (valueOf("v") != "1") {
      return notes_.fail(*field("v"), "link.unknown-version", {notes_.quote(*field("v"))});
    }
    // "m" is written last of the game's keys, so a link that was cut short lacks it.
    return require("n") && require("m") && readRules(source) && readSize(source) &&
           readApples(source) && readOrders(source);
  }

 private:
  static constexpr std::array<std::string_view, 15> kKeys{
      "v",       "p",    "n",     "a",        "m",    "t",        "phase", "mistake",
      "variant", "lang", "embed", "autoplay", "loop", "codelang", "code"};

  static std::size_t indexOf(std::string_view key) {
    return static_cast<std::size_t>(std::find(kKeys.begin(), kKeys.end(), key) - kKeys.begin());
  }

  [[nodiscard]] std::optional<Span> field(std::string_view key) const {
    return fields_[indexOf(key)];
  }

  [[nodiscard]] std::string_view valueOf(std::string_view key) const {
    return field(key).value_or(Span{}).in(text_);
  }

  bool require(std::string_view key) {
    return field(key) || notes_.fail(fragment_, "link.missing-key", {std::string(key)});
  }

  bool damaged(std::string_view key, Span from) {
    return notes_.fail(from, "link.damaged", {std::string(key), notes_.quote(from)});
  }

  bool splitFields() {
    for (std::uint32_t begin = fragment_.begin; begin < fragment_.end;) {
      std::string_view pair = Span{begin, fragment_.end}.in(text_);
      pair = pair.substr(0, pair.find('&'));
      const auto end = begin + static_cast<std::uint32_t>(pair.size());
      if (pair.starts_with("amp;")) pair.remove_prefix(4);  // copied out of HTML
      const std::string_view key = pair.substr(0, pair.find('='));
      if (const std::size_t index = indexOf(key); index < kKeys.size() && key != pair) {
        if (fields_[index]) return notes_.fail({begin, end}, "link.key-twice", {std::string(key)});
        fields_[index] = {end - static_cast<std::uint32_t>(pair.size() - key.size() - 1), end};
      }
      begin = end + 1;
    }
    return true;
  }

  // An option never costs the game, and what a sentence has stuck to its end is left off.
  void readOptions(LinkView& view) {
    const auto name = [&](std::string_view key) {
      const std::string_view value = valueOf(key);
      const std::string_view known = value.substr(0, value.find_first_not_of(kNameCharacters));
      return std::string(isPlainName(known) ? known : "");
    };
    view.second = readSecond();
    view.phase = name("phase");
    view.mistake = name("mistake");
    view.language = name("lang");
    view.variant = Cursor(text_, field("variant").value_or(Span{})).number().value_or(0);
    view.embed = name("embed") == "1";
    view.autoplay = name("autoplay") == "1";
    view.loop = name("loop") == "1";
    view.code = base64UrlPrefix(valueOf("code"));
    view.codeLanguage = name("codelang");
  }

  bool readRules(CaseSource& source) {
    if (!field("p")) return true;
    const std::optional<RuleSet> rules = ruleSetNamed(valueOf("p"));
    if (!rules) return damaged("p", *field("p"));
    source.rules = *rules;
    return true;
  }

  bool readSize(CaseSource& source) {
    Cursor cursor(text_, *field("n"));
    const std::optional<int> size = cursor.number();
    if (!size || !cursor.atEnd()) return damaged("n", *field("n"));
    source.size = {*size, *field("n")};
    return checkSize(source.size, notes_);
  }

  bool readApples(CaseSource& source) {
    if (!field("a")) notes_.add(Severity::Warning, fragment_, "link.no-apples");
    source.appleCount.span = field("a").value_or(fragment_);
    for (Cursor cursor(text_, field("a").value_or(Span{})); !cursor.atEnd();) {
      if (!source.apples.empty() && cursor.take("-") == 0) return damaged("a", cursor.rest());
      const Span start = cursor.rest();
      const std::optional<int> row = cursor.number();
      const std::optional<int> col = cursor.take(".") != 0 ? cursor.number() : std::nullopt;
      if (!row || !col) return damaged("a", start);
      ++source.appleCount.value;
      if (!checkAppleCount(source.appleCount, notes_)) return false;
      source.apples.push_back({{*row, *col}, cursor.since(start)});
    }
    return true;
  }

  bool readOrders(CaseSource& source) {
    const bool byTurns = rulesOf(source.rules).steersByTurns;
    source.orderCount.span = *field("m");
    const bool endsLink = field("m")->end == fragment_.end;
    for (Cursor cursor(text_, *field("m")); endsLink ? !cursor.atEndOfLink() : !cursor.atEnd();) {
      const Span start = cursor.rest();
      char letter = byTurns ? '\0' : cursor.take(kMoveLetters);
      const std::optional<int> time = cursor.number();
      if (byTurns) letter = cursor.take(kTurnLetters);
      if (!time || letter == 0) return damaged("m", start);
      ++source.orderCount.value;
      if (!checkOrderCount(source.orderCount, notes_)) return false;
      source.orders.push_back({*time, letter, cursor.since(start)});
    }
    return true;
  }

  int readSecond() {
    if (valueOf("t").empty()) return 0;
    Cursor cursor(text_, *field("t"));
    const bool isNegative = cursor.take("-") != 0;
    const std::optional<int> second = cursor.number();
    if (!second)
      notes_.add(Severity::Warning, *field("t"), "link.no-second", {notes_.quote(*field("t"))});
    return isNegative ? 0 : std::min(second.value_or(0), limits::kSeconds);
  }

  std::string_view text_;
  Span fragment_;
  Notebook& notes_;
  std::array<std::optional<Span>, kKeys.size()> fields_;
};

}  // namespace

std::optional<CaseSource> readLink(std::string_view text, Span fragment, LinkView& view,
                                   Notebook& notes) {
  CaseSource source;
  if (!LinkReader(text, fragment, notes).read(source, view)) return std::nullopt;
  return source;
}

std::size_t findEllipsis(std::string_view text) {
  return std::min({text.find(".."), text.find("…"), text.find("⋯")});
}

std::string_view base64UrlPrefix(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  return text.substr(0, text.find_first_not_of(kDigits));
}

bool isPlainName(std::string_view name) {
  constexpr std::size_t kMaxLength = 40;
  return !name.empty() && name.size() <= kMaxLength &&
         name.find_first_not_of(kNameCharacters) == std::string_view::npos;
}

}  // namespace snakescope
