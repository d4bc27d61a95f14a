#include "families.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace snakescope {
namespace {

// Chances in percent, for each step of a stroll.
struct Gait {
  int turning = 40;
  int feeding = 30;
  int hugging = 0;  // of stepping where the snake was most recently
};

Heading anyHeading(Random& random) { return static_cast<Heading>(random.between(0, 3)); }
Side anySide(Random& random) { return random.chance(50) ? Side::Left : Side::Right; }

// One step that the snake survives; false if there is none.
bool stroll(Walk& walk, Random& random, Gait gait) {
  const bool hugs = random.chance(gait.hugging);
  const bool turns = random.chance(gait.turning);
  std::optional<Heading> best;
  int bestScore = 0;
  for (const Heading heading : kHeadings) {
    const int margin = walk.margin(heading);
    if (margin <= 0 || !walk.canGo(heading)) continue;
    int score = random.between(1, 9);
    if ((heading != walk.heading()) == turns && heading != reversed(walk.heading())) score += 8;
    if (hugs) score += 20 * (Walk::kFresh - margin);
    if (score > bestScore) best = heading;
    bestScore = std::max(bestScore, score);
  }
  return best && walk.step(*best, random.chance(gait.feeding));
}

bool stroll(Walk& walk, Random& random, Gait gait, int steps) {
  while (steps > 0 && stroll(walk, random, gait)) --steps;
  return steps == 0;
}

// Strolls until a step with exactly this margin offers itself, and takes it.
bool seek(Walk& walk, Random& random, Gait gait, int margin, bool afterMeal = false) {
  for (int patience = 6 * walk.size(); patience > 0; --patience) {
    for (const Heading heading : kHeadings) {
      const bool fits = walk.margin(heading) == margin && (!afterMeal || walk.hasJustEaten());
      if (fits && walk.step(heading)) return true;
    }
    if (!stroll(walk, random, gait)) break;
  }
  return false;
}

bool leadIn(Walk& walk, Random& random, int feeding) {
  return stroll(walk, random, {40, feeding}, random.between(1, 2 * walk.size()));
}

// Walks a rectangle from here, with just the apples that make its last step have this margin.
bool circle(Walk& walk, Random& random, Heading first, Side side, int margin) {
  const int longest = std::min(walk.size() - 1, 25);
  const std::array sides{random.between(1, longest), random.between(1, longest)};
  int steps = 2 * (sides[0] + sides[1]);
  int meals = steps - margin - walk.reach();
  Heading heading = first;
  for (std::size_t leg = 0; leg < 4; ++leg, heading = turned(heading, side)) {
    for (int along = 0; along < sides[leg % 2]; ++along) {
      if (--steps == 0) return walk.margin(heading) == margin && walk.step(heading);
      const bool feeds = random.between(1, steps) <= meals;
      if (!walk.step(heading, feeds) || !walk.isAlive()) return false;
      if (walk.hasJustEaten()) --meals;
    }
  }
  return false;
}

bool circleAnywhere(Walk& walk, Random& random, int feeding, int margin) {
  if (!leadIn(walk, random, feeding)) return false;
  const Heading first = anyHeading(random);
  return circle(walk, random, first, anySide(random), margin);
}

// Often ends with a hit of margin 0, which a program whose snake is one cell too short survives.
bool finish(Walk& walk, Random& random) {
  if (walk.isAlive() && random.chance(60)) seek(walk, random, {50, 50, 50}, 0);
  return true;
}

bool hitsWall(Walk& walk, Random& random, Heading wall) {
  while (walk.isAlive() && walk.margin(wall) != Walk::kWall) {
    if (!walk.step(wall, random.chance(20))) return false;
  }
  return walk.isAlive() && walk.step(wall);
}

bool wall(Walk& walk, Random& random, int round) {
  return leadIn(walk, random, 20) && hitsWall(walk, random, static_cast<Heading>(round % 4));
}

bool corner(Walk& walk, Random& random, int round) {
  const auto along = static_cast<Heading>(round % 4);
  if (!leadIn(walk, random, 20)) return false;
  const Heading beside = turned(along, round / 4 % 2 == 0 ? Side::Left : Side::Right);
  while (walk.isAlive() && walk.margin(beside) != Walk::kWall) {
    if (!walk.step(beside, random.chance(50))) return false;
  }
  return hitsWall(walk, random, along);
}

bool survival(Walk& walk, Random& random, int round) {
  const int cells = walk.size() * walk.size();
  const int steps = random.between(cells + 1, (2 + round % 8) * cells);
  return stroll(walk, random, {40, 15}, steps) && hitsWall(walk, random, walk.heading());
}

bool startReturn(Walk& walk, Random& random, int round) {
  const int margin = round % 3 == 2 ? 1 : 0;
  // Where the tail's cell is safe, the nearest thing to a hit is to take that cell.
  const int tailMargin = margin + walk.length() - walk.reach();
  return circle(walk, random, kStartHeading, Side::Right, tailMargin) && finish(walk, random);
}

bool tailHit(Walk& walk, Random& random, int /*round*/) {
  return circleAnywhere(walk, random, 30, 0);
}

bool nearMiss(Walk& walk, Random& random, int /*round*/) {
  if (!circleAnywhere(walk, random, 30, 1)) return false;
  stroll(walk, random, {40, 0, 100}, random.between(0, 2 * walk.length()));
  return finish(walk, random);
}

// Hits the cell before the last deadly one, or any cell of a long body.
bool bodyHit(Walk& walk, Random& random, int round) {
  if (round % 3 == 0) return circleAnywhere(walk, random, 90, -1);
  const int length = random.between(4, std::min(walk.size() * walk.size() / 2, 90));
  if (!stroll(walk, random, {15, 100}, length)) return false;
  const int depth = random.between(2, walk.reach() - 1);
  const Heading first = anyHeading(random);
  return circle(walk, random, first, anySide(random), -depth);
}

bool afterMeal(Walk& walk, Random& random, int round) {
  return leadIn(walk, random, 40) && seek(walk, random, {60, 60}, round % 2, true) &&
         walk.length() > 2 && finish(walk, random);
}

// A second lap passes every eaten apple's cell, with no room for the snake to grow.
bool revisit(Walk& walk, Random& random, int round) {
  if (!circleAnywhere(walk, random, 0, 1 + round % 2) || walk.length() < 2) return false;
  return stroll(walk, random, {40, 0, 100}, 2 * walk.length() + 4);
}

// Grows into a tight knot, crawls on through it, and ends where the body's exact place matters.
bool coil(Walk& walk, Random& random, int round) {
  const int length = random.between(4, 2 * walk.size() + 1);
  while (walk.length() < length) {
    if (!stroll(walk, random, {75, 70})) return false;
  }
  return stroll(walk, random, {75, 0, 40}, random.between(length, 2 * length)) &&
         seek(walk, random, {75, 10, 40}, -(round % 2));
}

bool zigzag(Walk& walk, Random& random, int /*round*/) {
  return stroll(walk, random, {100, 25}, random.between(4, 4 * walk.size())) &&
         finish(walk, random);
}

bool longRun(Walk& walk, Random& random, int /*round*/) {
  if (!stroll(walk, random, {10, 10}, random.between(1, 5 * walk.size()))) return false;
  const Heading last = turned(walk.heading(), anySide(random));
  const int before = walk.second();
  return hitsWall(walk, random, last) && walk.second() - before >= walk.size() - 1;
}

// A stroll with a random gait, and then one step in a random direction, safe or not.
bool roam(Walk& walk, Random& random, int /*round*/) {
  const Gait gait{random.between(5, 90), random.between(0, 100), random.between(0, 60)};
  stroll(walk, random, gait, random.scaleUpTo(12 * walk.size()) - 1);
  return walk.step(anyHeading(random));
}

constexpr std::array<Family, 14> kFamilies{{
    {"wall", 2, 100, wall},
    {"start-return", 2, 30, startReturn},
    {"survival", 2, 5, survival},
    {"tail-hit", 3, 40, tailHit},
    {"revisit", 2, 20, revisit},
    {"coil", 3, 8, coil},
    {"corner", 2, 100, corner},
    {"near-miss", 3, 40, nearMiss},
    {"body-hit", 3, 40, bodyHit},
    {"after-meal", 3, 12, afterMeal},
    {"zigzag", 2, 30, zigzag},
    {"coil", 4, 12, coil},
    {"long-run", 3, 100, longRun},
    {"roam", 2, 100, roam},
}};

}  // namespace

std::span<const Family> families() { return kFamilies; }

}  // namespace snakescope
