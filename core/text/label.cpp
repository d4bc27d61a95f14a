#include "label.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;

struct Vocabulary {
  std::string_view words;  // each followed by a space
  bool Label::*meaning;
};

constexpr std::array kVocabularies{
    Vocabulary{"입력 입출력 인풋 input inputs in stdin ", &Label::namesInput},
    Vocabulary{"출력 결과 아웃풋 output outputs out stdout result prints ", &Label::namesOutput},
    Vocabulary{"정답 답 기대 기댓값 예상 올바른 answer ans expected expect correct should ",
               &Label::namesAnswer},
    Vocabulary{"예제 예시 예 반례 샘플 테스트 테케 케이스 sample example ex test case tc counter ",
               &Label::namesExample},
    Vocabulary{"n k l m 보드 크기 사과 개수 방향 변환 회전 횟수 board size apples turns count ",
               &Label::namesCount},
    Vocabulary{
        "은 는 이 가 의 값 초 번 입니다 이다 임 실행 복사 the is be s sec second seconds copy ",
        nullptr},
};

// Consumes the longest known word at the front of `word`.
bool takeKnownPrefix(std::string_view& word, Label& label) {
  std::size_t longest = 0;
  bool Label::*meaning = nullptr;
  for (const Vocabulary& vocabulary : kVocabularies) {
    for (std::string_view rest = vocabulary.words; !rest.empty();) {
      const std::string_view known = rest.substr(0, rest.find(' '));
      rest.remove_prefix(known.size() + 1);
      // Short English words count only on their own, or most identifiers would be labels.
      const bool fits = known.size() < 3 ? word == known : word.starts_with(known);
      if (fits && known.size() > longest) {
        longest = known.size();
        meaning = vocabulary.meaning;
      }
    }
  }
  if (meaning != nullptr) label.*meaning = true;
  word.remove_prefix(longest);
  return longest > 0;
}

// Korean joins words and particles, so one written word may be several known ones.
bool takeWord(std::string_view written, Label& label) {
  constexpr std::size_t kLongestWord = 32;
  if (written.size() > kLongestWord) return false;
  std::string lowered(written);
  for (char& c : lowered) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  for (std::string_view word = lowered; !word.empty();) {
    if (!takeKnownPrefix(word, label)) return false;
  }
  return true;
}

}  // namespace

bool isAssignment(const Lexeme& lexeme) {
  return lexeme.kind == Kind::Arrow ||
         (lexeme.kind == Kind::Symbol && (lexeme.symbol == ':' || lexeme.symbol == '='));
}

std::optional<Label> labelOf(std::span<const Lexeme> lexemes, std::string_view text) {
  constexpr std::size_t kLongestLabel = 16;
  if (lexemes.size() > kLongestLabel) return std::nullopt;
  Label label;
  bool isAssigned = false;
  for (const Lexeme& lexeme : lexemes) {
    if (lexeme.kind == Kind::Word || lexeme.kind == Kind::Letter) {
      if (!takeWord(lexeme.span.in(text), label)) return std::nullopt;
      isAssigned = false;
    } else if (lexeme.kind == Kind::Number || lexeme.kind == Kind::Counter) {
      ++label.numberCount;
      label.lastNumber = lexeme.value;
      label.isLastNumberAssigned = isAssigned;
    } else if (lexeme.kind == Kind::Malformed || lexeme.kind == Kind::Link) {
      return std::nullopt;
    }
    isAssigned = isAssigned || isAssignment(lexeme);
  }
  return label;
}

}  // namespace snakescope
