#include "generate.hpp"

#include <algorithm>
#include <utility>

#include "../../game/rules.hpp"
#include "../../game/run.hpp"
#include "case_stream.hpp"
#include "families.hpp"

namespace snakescope {
namespace {

// Three digits; each further digit brings an "x", which keeps the names in order.
TestCase caseOf(int index, std::string_view family, Problem problem) {
  std::string name = std::to_string(index + 1);
  name.insert(0, name.size() < 3 ? 3 - name.size() : name.size() - 3, name.size() < 3 ? '0' : 'x');
  (name += '-') += family;
  const int answer = answerOf(problem);
  return {std::move(name), std::move(problem), answer};
}

// Orders that never fire: they come with the crash, or after it.
void addIdleOrders(Problem& problem, int crashSecond, Random& random) {
  const Rules& rules = rulesOf(problem.rules);
  int second = crashSecond - 1;
  for (int count = random.scaleUpTo(4); count > 0; --count) {
    if (problem.orderCount() == rules.official.orders.max) return;
    if (rules.steersByTurns) {
      second += random.scaleUpTo(4 * problem.size);
      problem.turns.push_back({second, static_cast<Side>(random.between(0, 1))});
    } else {
      problem.moves.push_back(
          {static_cast<Heading>(random.between(0, 3)), random.scaleUpTo(problem.size)});
    }
  }
}

// A walk gives each straight stretch as one move, but an input need not.
void splitSomeMoves(Problem& problem, Random& random) {
  std::vector<Move> moves;
  for (Move move : problem.moves) {
    if (move.steps > 1 && random.chance(15)) {
      moves.push_back({move.heading, random.between(1, move.steps - 1)});
      move.steps -= moves.back().steps;
    }
    moves.push_back(move);
  }
  problem.moves = std::move(moves);
}

Problem completed(Walk& walk, Random& random) {
  const RuleSet rules = walk.problem().rules;
  if (rulesOf(rules).steersByTurns) walk.go(walk.heading(), walk.size());
  if (random.chance(40)) walk.scatter(random.scaleUpTo(2 * walk.size()), random);
  Problem problem = walk.problem();
  random.shuffle(problem.apples);
  splitSomeMoves(problem, random);
  // Without more moves, a CodeTree program that misses the crash would still answer right.
  const int idleChance = rulesOf(rules).steersByTurns ? 35 : 85;
  if (!walk.isAlive() && (random.chance(idleChance) || problem.orderCount() == 0)) {
    addIdleOrders(problem, walk.second(), random);
  }
  return problem;
}

const Family& familyOf(int number) {
  return families()[static_cast<std::size_t>(number) % families().size()];
}

// Tries until a walk meets the family's situation. Should none, any official walk will do.
Problem steeredCase(RuleSet rules, int number, int largest, Random& random) {
  constexpr int kPatience = 2'000;
  const Family& family = familyOf(number);
  const int round = number / static_cast<int>(families().size());
  for (int attempt = 0;; ++attempt) {
    const int wanted = random.between(largest / 2 + 1, largest) + attempt / 200;
    Walk walk(rules, std::clamp(wanted, family.minSize, family.maxSize));
    if (!family.steer(walk, random, round) && attempt < kPatience) continue;
    Problem problem = completed(walk, random);
    if (isOfficial(problem)) return problem;
  }
}

// The least that each count and time can be, and the first step in every direction.
std::vector<Problem> smallestInputs(RuleSet rules) {
  using enum Heading;
  if (rules == RuleSet::Classic) {
    return {{rules, 2, {}, {{1, Side::Right}}, {}}, {rules, 2, {{1, 2}}, {{1, Side::Left}}, {}}};
  }
  return {{rules, 1, {}, {}, {}},
          {rules, 1, {}, {}, {{Right, 1}}},
          {rules, 2, {{1, 2}}, {}, {{Right, 1}, {Left, 1}, {Down, 1}}},
          {rules, 3, {{2, 1}, {3, 1}}, {}, {{Down, 2}, {Up, 2}}}};
}

}  // namespace

int answerOf(const Problem& problem) { return Run::play(problem).value().answer(); }

bool isStressCase(const Problem& problem) { return problem.appleCount() >= 5'000; }

std::vector<TestCase> samplesOf(RuleSet rules) {
  using enum Heading;
  constexpr Side kL = Side::Left;
  constexpr Side kD = Side::Right;
  std::vector<TestCase> samples;
  const auto add = [&](const Problem& problem) {
    samples.push_back(caseOf(static_cast<int>(samples.size()), "sample", problem));
  };
  if (rules == RuleSet::Classic) {
    const std::vector<Turn> turns{{8, kD}, {10, kD}, {11, kD}, {13, kL}};
    add({rules, 6, {{3, 4}, {2, 5}, {5, 3}}, {{3, kD}, {15, kL}, {17, kD}}, {}});
    add({rules, 10, {{1, 2}, {1, 3}, {1, 4}, {1, 5}}, turns, {}});
    add({rules, 10, {{1, 5}, {1, 3}, {1, 2}, {1, 6}, {1, 7}}, turns, {}});
  } else {
    const std::vector<Move> moves{{Right, 4}, {Down, 1}, {Left, 1}, {Up, 1}, {Left, 2}};
    add({rules, 3, {}, {}, {{Right, 2}, {Down, 2}}});
    add({rules, 2, {}, {}, {{Right, 3}, {Down, 2}}});
    add({rules, 5, {{1, 2}, {1, 3}, {1, 4}, {1, 5}}, {}, moves});
  }
  return samples;
}

CaseStream::CaseStream(RuleSet rules, std::uint32_t seed)
    : rules_(rules), random_(seed), opening_(samplesOf(rules)) {
  for (const Problem& problem : smallestInputs(rules)) {
    opening_.push_back(caseOf(static_cast<int>(opening_.size()), "smallest", problem));
  }
}

TestCase CaseStream::next() {
  const int firstExtreme = kDefaultPackSize - extremeCasesOf(rules_);
  const int index = index_++;
  if (index < std::ssize(opening_)) return opening_.begin()[index];
  if (index >= firstExtreme && index < kDefaultPackSize) {
    return caseOf(index, "limit", extremeCase(rules_, index - firstExtreme, random_));
  }
  const int number = steered_++;
  const bool isEarly = index < firstExtreme;
  const int largest = isEarly ? 3 + number * number / 300 : 2 + random_.scaleUpTo(98);
  Problem problem;
  for (int attempt = 0; attempt < 8; ++attempt) {
    problem = steeredCase(rules_, number, largest + attempt / 2, random_);
    if (std::find(seen_.begin(), seen_.end(), problem) == seen_.end()) break;
  }
  if (index < kDefaultCases) seen_.push_back(problem);
  return caseOf(index, familyOf(number).name, std::move(problem));
}

std::vector<TestCase> generateCases(RuleSet rules, std::uint32_t seed, int count) {
  CaseStream stream(rules, seed);
  std::vector<TestCase> cases;
  while (std::ssize(cases) < count) cases.push_back(stream.next());
  return cases;
}

std::vector<Problem> smallCases(RuleSet rules, int count, int largest) {
  Random random(0);
  std::vector<Problem> problems = smallestInputs(rules);
  for (int number = 0; std::ssize(problems) < count; ++number) {
    problems.push_back(steeredCase(rules, number, random.between(2, largest), random));
  }
  return problems;
}

}  // namespace snakescope
