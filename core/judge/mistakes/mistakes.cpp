#include "mistakes.hpp"

#include <array>

#include "settings.hpp"

namespace snakescope {
namespace {

enum class Offered : std::uint8_t { Always, Classic, CodeTree };

struct Entry {
  std::string_view id;
  Offered offered;
  int variants;  // what each one does is in settingsOf()
};

// In the order of `Mistake`. Under CodeTree, start-not-body and grows-late do no harm: the one cell
// that each gets wrong is the tail's, which is safe there.
constexpr std::array<Entry, 21> kEntries{{
    {"start-not-body", Offered::Classic, 2},
    {"capped-at-n-squared", Offered::Classic, kStopAnswerCount * 6},
    {"apple-stays", Offered::Always, 2},
    {"tail-first", Offered::Classic, 2},
    {"tail-last", Offered::CodeTree, 1},
    {"ends-at-last-turn", Offered::Classic, kStopAnswerCount},
    {"turn-early", Offered::Classic, 3},
    {"turn-late", Offered::Classic, 1},
    {"times-as-durations", Offered::Classic, 1},
    {"left-right-swapped", Offered::Classic, 1},
    {"row-col-swapped", Offered::Always, 1},
    {"apples-not-shifted", Offered::Always, 2},
    {"crash-second-not-counted", Offered::Always, 1},
    {"no-body-check", Offered::Always, 1},
    {"board-too-big", Offered::Always, 1},
    {"board-too-small", Offered::Always, 2},
    {"tail-by-neighbour", Offered::Always, kScanOrders * 2},
    {"one-second-too-many", Offered::Always, 1},
    {"grows-late", Offered::Classic, 1},
    {"drops-the-neck", Offered::Always, 1},
    {"first-turn-only", Offered::Classic, 1},
}};

const Entry& entryOf(Mistake mistake) { return kEntries[static_cast<std::size_t>(mistake)]; }

}  // namespace

std::string_view idOf(Mistake mistake) { return entryOf(mistake).id; }

std::vector<Mistake> mistakesOf(RuleSet rules) {
  const Offered here = rules == RuleSet::Classic ? Offered::Classic : Offered::CodeTree;
  std::vector<Mistake> mistakes;
  for (std::size_t index = 0; index < kEntries.size(); ++index) {
    if (kEntries[index].offered == Offered::Always || kEntries[index].offered == here) {
      mistakes.push_back(static_cast<Mistake>(index));
    }
  }
  return mistakes;
}

std::vector<Variant> variantsOf(RuleSet rules) {
  std::vector<Variant> variants;
  for (const Mistake mistake : mistakesOf(rules)) {
    for (int number = 0; number < entryOf(mistake).variants; ++number) {
      variants.push_back({mistake, number});
    }
  }
  return variants;
}

std::optional<Variant> variantNamed(RuleSet rules, std::string_view id, int number) {
  for (const Variant variant : variantsOf(rules)) {
    if (variant.number == number && idOf(variant.mistake) == id) return variant;
  }
  return std::nullopt;
}

}  // namespace snakescope
