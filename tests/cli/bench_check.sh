#!/usr/bin/env bash
# Measures `snakescope check`: cases a second against a shell loop, and whole checks by language.
set -euo pipefail

(($# == 1)) || { echo "Usage: $0 SNAKESCOPE_BINARY" >&2; exit 2; }
snakescope=$(realpath "$1")
programs=$(cd "$(dirname "${BASH_SOURCE[0]}")/programs" && pwd)
cases=${CASES:-3000}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C

# Prints how long a command takes. A failure ends the benchmark, as its time would mean nothing.
seconds() {
  local start=$EPOCHREALTIME
  "$@" >log 2>&1 || { cat log >&2; exit 1; }
  awk -v start="$start" -v end="$EPOCHREALTIME" 'BEGIN { printf "%.3f", end - start }'
}

# The usual stress test. Its generator only copies a prepared case, which no real one can beat,
# and its reference is a lean C program.
shell_loop() {
  local input
  for input in pack/*.in; do
    cat "$input" >current
    ./reference <current >expected
    ./program <current >got
    diff -w expected got || return
  done
}

# rate LABEL COMMAND...
rate() {
  local time
  time=$(seconds "${@:2}")
  loop_time=${loop_time:-$time}
  awk -v label="$1" -v time="$time" -v cases="$cases" -v loop="$loop_time" \
    'BEGIN { printf "  %-52s %6.0f cases/s  %4.1fx\n", label, cases / time, loop / time }'
}

g++ -O2 -o program "$programs/right.cpp"
gcc -O2 -w -o reference "$programs/right.c"
"$snakescope" gen --out pack --count "$cases" >/dev/null

echo "A right C++ program, $cases cases, $(getconf _NPROCESSORS_ONLN) cores:"
rate "shell loop of generator, reference, program and diff" shell_loop
rate "check -- ./program" "$snakescope" check --cases "$cases" -- ./program
rate "check -- ./program, one job" "$snakescope" check --cases "$cases" --jobs 1 -- ./program
rate "check right.cpp, with compiling and sanitizers" \
  "$snakescope" check --cases "$cases" "$programs/right.cpp"

# Most solutions include the whole standard library, which is most of their compile time.
{ echo '#include <bits/stdc++.h>'; cat "$programs/right.cpp"; } >right.cpp
echo "A full passing check (300 cases), compiling included:"
while read -r language tool source; do
  if command -v "$tool" >/dev/null; then
    time=$(seconds "$snakescope" check "$source")
    printf '  %-8s %5.1f s\n' "$language" "$time"
  else
    printf '  %-8s not measured: no %s\n' "$language" "$tool"
  fi
done <<EOF
C++ g++ right.cpp
Python python3 $programs/right.py
Java javac $programs/Right.java
Node node $programs/right.js
EOF
