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
    Vocabulary{
        "정답 답 기대 기댓값 예상 올바른 나와야 answer ans ac expected expect correct should ",
        &Label::namesAnswer},
    Vocabulary{"예제 예시 예 반례 샘플 테스트 테케 케이스 sample example ex test case tc counter ",
               &Label::namesExample},
    Vocabulary{"n 보드 크기 board size ", &Label::namesSize},
    Vocabulary{"k l m 사과 개수 방향 변환 회전 횟수 apples turns count ", &Label::namesCount},
    Vocabulary{"은 는 이 가 의 값 초 번 입니다 합니다 이다 임 실행 복사 코드 위치 "
               "the is be s sec second seconds copy code txt ",
               nullptr},
};

// Consumes the longest known word at the front of `word`.
bool takeKnownPrefix(std::string_view& word, Label& label) {
  std::size_t longest = 0;
  bool Label::*meaning = nullptr;
  for (const Vocabulary& vocabulary : kVocabularies) {
    const std::string_view words = vocabulary.words;
    for (std::size_t at = words.find(word[0]); at < words.size();
         at = words.find(word[0], at + 1)) {
      if (at > 0 && words[at - 1] != ' ') continue;
      const std::string_view known = words.substr(at, words.find(' ', at) - at);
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

std::optional<Label> labelOf(Lexemes lexemes, std::string_view text) {
  if (lexemes.size() > kLongestLabel) return std::nullopt;
  Label label;
  const Lexeme* assignment = nullptr;
  bool hasRightAnswer = false;
  for (const Lexeme& lexeme : lexemes) {
    if (lexeme.kind == Kind::Word || lexeme.kind == Kind::Letter) {
      Label longer = label;
      const bool isKnown = takeWord(lexeme.span.in(text), longer);
      // "정답: 12, 출력: 14": what follows the right answer is about a wrong one.
      if (hasRightAnswer && (isKnown ? longer.namesOutput : label.isLastNumberAssigned)) break;
      if (!isKnown) return std::nullopt;
      label = longer;
      assignment = nullptr;
    } else if (lexeme.kind == Kind::Number || lexeme.kind == Kind::Counter) {
      const bool startsCounter = assignment != nullptr && isSymbol(*assignment, "=") &&
                                 lexeme.value <= 1;  // "ans = 0" is a line of a program
      if (startsCounter) return std::nullopt;
      label.namesExample |=
          lexeme.kind == Kind::Counter && text[lexeme.span.end] == '.';  // "1.out"
      ++label.numberCount;
      label.lastNumber = lexeme.value;
      label.isLastNumberAssigned = assignment != nullptr;
      hasRightAnswer = label.namesAnswer;
    } else if (lexeme.kind == Kind::Malformed || isLink(lexeme)) {
      return std::nullopt;
    } else if (isAssignment(lexeme)) {
      assignment = &lexeme;
    }
  }
  return label;
}

}  // namespace snakescope
