// The core in-process: playing, seeking and reading.
#include <benchmark/benchmark.h>

#include <random>
#include <string>

#include "game/run.hpp"
#include "games.hpp"
#include "heap_meter.hpp"
#include "text/paste.hpp"
#include "text/writer.hpp"

namespace snakescope::bench {
namespace {

void playLap(benchmark::State& state) {
  const Problem problem = lapOfBorder();
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(Run::play(problem));
  state.counters["seconds"] = Run::play(problem)->answer();
}
BENCHMARK(playLap)->Unit(benchmark::kMillisecond);

// Only the side of the square differs, so the inputs are the same size and the seconds are not.
template <auto kSeek>
void seek(benchmark::State& state) {
  const Problem problem = laps(static_cast<int>(state.range(0)), kLapTurns, kBoard / 2);
  const HeapMeter meter;
  const Run run = Run::play(problem).value();
  const double runBytes = meter.heldBytes();
  std::minstd_rand random;
  std::uniform_int_distribution second(0, run.answer());
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize((run.*kSeek)(second(random)));
  state.counters["seconds"] = run.answer();
  state.counters["run_bytes"] = runBytes;
}
BENCHMARK(seek<&Run::momentAt>)->Name("seekMoment/side")->Arg(1)->Arg(10)->Arg(kBorderSide);
BENCHMARK(seek<&Run::frameAt>)->Name("seekFrame/side")->Arg(1)->Arg(10)->Arg(kBorderSide);

// Every line is as long as the next, so that ten times the lines is ten times the bytes.
std::string oneCase(int lines) {
  Problem problem{.size = kBoard};
  for (int index = 0; index < lines / 2; ++index) {
    problem.apples.push_back({100 + index / 900, 100 + index % 900});
    problem.turns.push_back({1'000'000 + index, Side::Right});
  }
  return writeProblem(problem);
}

std::string blogPost(int cases) {
  Problem problem{.size = 100};
  for (int index = 1; index <= 100; ++index) {
    problem.apples.push_back({index, 50});
    problem.turns.push_back({index * 99, Side::Right});
  }
  const std::string entry = "### 반례\n\n```\n" + writeProblem(problem) + "```\n\n정답: 10000\n\n";
  std::string text;
  for (; cases > 0; --cases) text += entry;
  return text;
}

template <auto kText>
void read(benchmark::State& state) {
  const std::string text = kText(static_cast<int>(state.range(0)));
  const HeapMeter meter;
  if (!readPaste(text).cases.at(0).problem) state.SkipWithError("the text was refused");
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(readPaste(text));
  state.counters["peak_bytes"] = meter.peakBytes();
  state.counters["text_bytes"] = static_cast<double>(text.size());
}
BENCHMARK(read<oneCase>)
    ->Name("readCase/lines")
    ->Arg(20'000)
    ->Arg(200'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(read<blogPost>)
    ->Name("readPost/cases")
    ->Arg(100)
    ->Arg(1'000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace snakescope::bench
