// Uses the library through its public headers alone.
#include <cstdio>
#include <snakescope/game/run.hpp>
#include <snakescope/text/link.hpp>
#include <snakescope/text/paste.hpp>
#include <snakescope/text/writer.hpp>

int main() {
  snakescope::Paste paste = snakescope::readPaste("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D");
  for (snakescope::Case& entry : paste.cases) {
    const auto run = snakescope::playCase(entry);
    if (!run) return 1;
    std::printf("%d %d %s %zu\n", run->answer(), run->frameAt(5).length,
                snakescope::encodeLink(run->problem()).c_str(),
                snakescope::writeProblem(run->problem()).size());
  }
}
