// Seeded games in which the snake mostly keeps out of trouble. Random turns die within seconds.
#pragma once

#include <random>

#include "naive_game.hpp"

namespace snakescope::test {

class SteeredGames {
 public:
  explicit SteeredGames(unsigned seed) : random_(seed) {}

  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

  // Has at least one turn or move. May bend the rules: N = 1, an apple on (1,1), a zero time.
  Problem next(RuleSet rules) {
    Problem problem{.rules = rules, .size = 1 + below(9)};
    for (int tries = below(2 * problem.size + 1); tries > 0; --tries) {
      const Cell apple{1 + below(problem.size), 1 + below(problem.size)};
      if (std::count(problem.apples.begin(), problem.apples.end(), apple) == 0) {
        problem.apples.push_back(apple);
      }
    }
    NaiveGame game(problem);
    if (rules == RuleSet::Classic) {
      steerByTurns(game);
    } else {
      steerByMoves(game);
    }
    return game.problem;
  }

 private:
  void steerByTurns(NaiveGame& game) {
    std::vector<Turn>& turns = game.problem.turns;
    if (below(10) == 0) turns.push_back({0, Side::Right});
    const int lastSecond = below(60);
    for (game.tick(); !game.ending && game.second < lastSecond; game.tick()) {
      const int change = (choose(game) - game.direction + 4) % 4;
      if (change % 2 == 0) continue;
      turns.push_back({game.second, change == 1 ? Side::Right : Side::Left});
      game.direction = (game.direction + change) % 4;
    }
    turns.push_back({game.second + below(4), below(2) == 0 ? Side::Left : Side::Right});
  }

  void steerByMoves(NaiveGame& game) {
    std::vector<Move>& moves = game.problem.moves;
    for (int left = 1 + below(60); left > 0 && game.ending->kind == EndKind::Done; --left) {
      if (below(30) == 0) moves.push_back({Heading::Up, 0});
      const auto heading = static_cast<Heading>(choose(game));
      if (moves.empty() || moves.back().heading != heading || below(5) == 0) {
        moves.push_back({heading, 0});
      }
      ++moves.back().steps;
      game.ending.reset();
      game.tick();
    }
    if (below(2) == 0) moves.push_back({static_cast<Heading>(below(4)), 1 + below(3)});
  }

  // Never shy of the tail's cell, where the rule sets differ.
  int choose(const NaiveGame& game) {
    int direction = below(2) == 0 ? game.direction : below(4);
    for (int tries = 0; tries < 12; ++tries, direction = below(4)) {
      const Cell cell = game.neighbour(direction);
      const bool isBackwards = direction == (game.direction + 2) % 4;
      if (isBackwards && game.problem.rules == RuleSet::Classic) continue;
      if (!game.isWall(cell) && std::count(game.body.begin(), game.body.end() - 1, cell) == 0)
        break;
    }
    return direction;
  }

  std::mt19937 random_;
};

}  // namespace snakescope::test
