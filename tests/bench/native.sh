#!/usr/bin/env bash
# Prints the native figures. BUILD_DIR is a Release build with the target `benchmarks` built.
set -euo pipefail

if [[ $# -ne 2 ]]; then
  echo "usage: $0 BUILD_DIR SNAKESCOPE_BINARY" >&2
  exit 2
fi
build=$1
bin=$build/bin
snakescope=$2

# race INPUT BASELINE...: whole processes, side by side, once they agree on the answer.
race() {
  local input=$1 answer baseline
  shift
  answer=$("$snakescope" solve "$input" 2>/dev/null)
  local commands=(-n "snakescope solve" "$(printf '%q solve < %q' "$snakescope" "$input")")
  for baseline in "$@"; do
    if [[ $("$bin/$baseline" <"$input") != "$answer" ]]; then
      echo "$baseline and snakescope disagree on $input" >&2
      exit 1
    fi
    commands+=(-n "$baseline" "$(printf '%q < %q' "$bin/$baseline" "$input")")
  done
  echo "The game lasts $answer seconds."
  hyperfine --style basic --warmup 2 --min-runs 10 --max-runs 100 "${commands[@]}"
}

echo "== A lap of the border: N = 1,000, 1,000 apples"
"$bin/write_lap" >"$build/lap.txt"
race "$build/lap.txt" deque_and_grid

echo
echo "== A hundredth of that game, since scanning would take minutes over all of it"
"$bin/write_lap" 99 >"$build/short-lap.txt"
race "$build/short-lap.txt" deque_and_grid scanning

echo
echo "== The core in-process"
"$bin/core_bench" --benchmark_min_time=1
