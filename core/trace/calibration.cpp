#include "../text/link.hpp"
#include "tracer.hpp"

namespace snakescope::trace {
namespace {

// No game is its own mirror image, so rows cannot pass for columns, and the boards differ in size,
// so r * n + c cannot pass for r * 8 + c. The apples are out of order, or the variables
// that read them would seem to match the path. The third and the last have inputs of the same
// shape. All are inputs that a judge could give.
constexpr std::array kClassic{
    "n=8&a=3.5-1.4-4.3-1.3&m=4D7D10L12L",     // meals, both turns, a long run after the last
    "n=5&a=&m=20D",                           // no apple, and no turn in time
    "n=6&a=3.4-2.5&m=1D3L6L",                 // an early turn and late meals; the top wall
    "n=7&a=2.4-1.3&m=3D4D5D6D8D10D30L",       // back over an eaten apple; the left wall
    "n=7&a=1.4-2.5-1.3-1.5-1.2&m=4D5D6D12L",  // into the middle of the body
    "n=6&a=1.5-1.2-1.4&m=4D5D6D9L",           // into the tail
    "n=5&a=2.2-4.3-1.2-2.1&m=1D2D3D9L",       // into the starting cell
    "n=6&a=3.3-1.2&m=2D30L31L",               // the bottom wall
};

constexpr std::array kCodeTree{
    "n=8&a=3.5-1.4-4.3-1.3&m=R4D3L3D2R9",      // meals and four headings; the right wall
    "n=5&a=&m=R3",                             // no apple and no turn; the moves run out
    "n=6&a=3.4-2.5&m=R1D2R3U5",                // an early turn and late meals; the top wall
    "n=7&a=2.4-1.3&m=R3D1L1U1R2D2L6",          // back over an eaten apple; the left wall
    "n=7&a=1.4-2.5-1.3-1.5-1.2&m=R4D1L1U1R2",  // into the middle of the body
    "n=6&a=1.5-1.2-1.4&m=R4D1L1U1R1D3",        // close behind the tail, which is safe
    "n=6&a=3.3-2.1&m=D2R2D6L1",                // down first; the bottom wall
};

}  // namespace

std::vector<Problem> Tracer::calibrationGames() const {
  std::vector<Problem> games;
  const auto add = [&](const std::string& prefix, const auto& links) {
    for (const char* link : links) games.push_back(*decodeLink(prefix + link).problem);
  };
  if (rules_ == RuleSet::Classic) {
    add("v=1&", kClassic);
  } else {
    add("v=1&p=codetree&", kCodeTree);
  }
  return games;
}

}  // namespace snakescope::trace
