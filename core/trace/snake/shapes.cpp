#include "shapes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace snakescope::trace {
namespace {

constexpr std::array<Width, 12> kWidths{{{0, true},
                                         {1, true},
                                         {2, true},
                                         {100},
                                         {101},
                                         {102},
                                         {128},
                                         {200},
                                         {256},
                                         {1000},
                                         {1024},
                                         {10'000}}};
constexpr int kSmallestFlatGrid = 36;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kAxisWords{
    {{"x", "y"},
     {"r", "c"},
     {"i", "j"},
     {"row", "col"},
     {"row", "column"},
     {"h", "w"},
     {"a", "b"},
     {"0", "1"}}};

std::string lowered(std::string_view word) {
  std::string text(word);
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

bool holdsIntegers(const SlotSurvey& survey) {
  const std::vector<Item> items = survey.sample.items();
  return survey.varies && std::any_of(items.begin(), items.end(), [](const Item& item) {
           return item.key.empty() && item.value.integer();
         });
}

// Adds the decoders for cells that are written like `cell`.
void addCodings(Decoder decoder, Value cell, std::vector<Decoder>& decoders) {
  const std::size_t count = cell.numbers().size();
  for (std::size_t first = 0; first + 1 < count; ++first) {
    decoder.firstNumber = first;
    decoders.push_back(decoder);
  }
  if (count != 1) return;
  for (const Width width : kWidths) {
    decoder.width = width;
    decoders.push_back(decoder);
  }
}

// Calls `add` once for each two slots that pass `fits` and lie beside each other.
template <typename Fits>
void addPairs(const Surveys& surveys, Shape shape, Fits fits, std::vector<Decoder>& decoders) {
  std::vector<const SlotSurvey*> fitting;
  for (const SlotSurvey& survey : surveys) {
    if (fits(survey)) fitting.push_back(&survey);
  }
  for (auto a = fitting.begin(); a != fitting.end(); ++a) {
    for (auto b = a + 1; b != fitting.end(); ++b) {
      const Slot& first = (*a)->slot;
      const Slot& second = (*b)->slot;
      const bool isLikely =
          (*a)->varies || (*b)->varies || areAxisNames(first.word(), second.word());
      if (isLikely && first.isBeside(second)) decoders.push_back({shape, first, second});
    }
  }
}

}  // namespace

std::vector<Decoder> cellShapes(const Surveys& surveys) {
  std::vector<Decoder> decoders;
  addPairs(
      surveys, Shape::Pair, [](const SlotSurvey& s) { return s.isInteger && !s.isBusy; }, decoders);
  for (const SlotSurvey& survey : surveys) {
    if (!survey.varies || survey.isBusy || survey.sample.isContainer()) continue;
    addCodings({Shape::Single, survey.slot}, survey.sample, decoders);
  }
  return decoders;
}

std::vector<Decoder> collectionShapes(const Surveys& surveys) {
  std::vector<Decoder> decoders;
  for (const SlotSurvey& survey : surveys) {
    const std::vector<Item> items = survey.sample.items();
    if (items.empty()) continue;
    const auto isCell = [](const Item& item) { return !item.value.numbers().empty(); };
    const bool isRecord = items[0].isField && !Value(items[0].key).integer();
    if (isRecord) {
      for (const Item& field : items) {
        if (!isLink(survey.sample, field.value)) continue;
        decoders.push_back(
            {.shape = Shape::Chain, .slot = survey.slot, .link = std::string(field.key)});
      }
    } else if (const auto item = std::find_if(items.begin(), items.end(), isCell);
               item != items.end()) {
      const bool isCode = item->value.integer().has_value();
      const bool holdsTwoCells = survey.sample.member("3").integer().has_value();
      if (holdsTwoCells && survey.varies) decoders.push_back({Shape::Interleaved, survey.slot});
      if (!isCode || survey.varies) addCodings({Shape::Items, survey.slot}, item->value, decoders);
    }
    if (!isRecord && survey.varies) {
      addCodings({Shape::Keys, survey.slot}, Value(items[0].key), decoders);
    }
  }
  addPairs(surveys, Shape::Parallel, holdsIntegers, decoders);
  return decoders;
}

std::vector<Decoder> gridShapes(const Surveys& surveys) {
  std::vector<Decoder> decoders;
  for (const SlotSurvey& survey : surveys) {
    if (!survey.varies || !survey.sample.text().starts_with('[')) continue;
    int length = 0;
    bool hasRows = false;
    for (const Item& item : survey.sample.items()) {
      length = std::min(length + item.count, kSmallestFlatGrid);
      hasRows |= item.value.text().starts_with('[') && item.value.numbers().empty();
    }
    if (hasRows) {
      decoders.push_back({Shape::Grid, survey.slot});
    } else if (length == kSmallestFlatGrid) {
      for (const Width width : kWidths) {
        decoders.push_back({.shape = Shape::FlatGrid, .slot = survey.slot, .width = width});
      }
    }
  }
  return decoders;
}

bool areAxisNames(std::string_view a, std::string_view b) {
  const std::string first = lowered(a);
  const std::string second = lowered(b);
  const auto turnsInto = [](std::string from, const std::string& to, auto word, auto other) {
    for (std::size_t at = from.find(word); at != std::string::npos; at = from.find(word, at + 1)) {
      if (std::string(from).replace(at, word.size(), other) == to) return true;
    }
    return false;
  };
  return std::any_of(kAxisWords.begin(), kAxisWords.end(), [&](const auto& words) {
    return turnsInto(first, second, words.first, words.second) ||
           turnsInto(second, first, words.first, words.second);
  });
}

}  // namespace snakescope::trace
