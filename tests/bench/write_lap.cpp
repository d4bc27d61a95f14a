// Prints the lap of the border as an input: write_lap [TURNS]. Each turn adds 999 seconds.
#include <cstdio>
#include <string>

#include "games.hpp"
#include "text/writer.hpp"

int main(int argc, char** argv) {
  const int turns = argc > 1 ? std::stoi(argv[1]) : snakescope::bench::kLapTurns;
  std::fputs(writeProblem(snakescope::bench::lapOfBorder(turns)).c_str(), stdout);
}
