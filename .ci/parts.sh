# shellcheck shell=bash
# Runs the parts of ./run test, each under a time limit, and sums them up.

# These measure no time, so they run beside the others, on whatever CPU time those leave idle.
BACKGROUND_PARTS=" lint package "

# start_part PART NICENESS TIME_LIMIT: its outcome goes to build/logs/.
start_part() {
  local part=$1 limit=${SNAKESCOPE_TEST_LIMIT:-$3}
  (
    start=$SECONDS
    nice -n "$2" timeout --kill-after=10s "$limit" .ci/test.sh "$part" </dev/null &
    # timeout ends the part's whole process group, which Ctrl+C does not reach.
    trap 'kill $!' TERM
    status=0
    wait $! || status=$?
    case $status in
      0) outcome=passed ;;
      124 | 137) outcome="FAILED (out of time)" ;;
      *) outcome=FAILED ;;
    esac
    summary_row "$part" "$start" "$outcome" >"build/logs/$part.outcome"
  ) &
}

# summary_row NAME START OUTCOME
summary_row() { printf '%-8s %5d s  %s\n' "$1" $((SECONDS - $2)) "$3"; }

# start_in_background PART
start_in_background() { start_part "$1" 19 45m >"build/logs/$1.log" 2>&1; }

# run_parts BUILD_COMMAND PART...: every part runs, whichever fails.
run_parts() {
  local build=$1 parts=("${@:2}") part start=$SECONDS summary
  rm -rf build/logs
  mkdir -p build/logs
  trap 'jobs -p | xargs kill 2>/dev/null || true' EXIT

  if [[ " ${parts[*]} " == *" lint "* ]]; then start_in_background lint; fi
  if [[ ${parts[*]} != lint ]]; then "$build"; fi
  summary=$(summary_row build "$start" passed)
  if [[ " ${parts[*]} " == *" package "* ]]; then start_in_background package; fi
  for part in "${parts[@]}"; do
    [[ $BACKGROUND_PARTS != *" $part "* ]] || continue
    step "Testing: $part"
    start_part "$part" 0 20m
    wait $!
  done
  for part in "${parts[@]}"; do
    [[ $BACKGROUND_PARTS == *" $part "* ]] || continue
    step "Testing: $part (began in the background)"
    wait
    cat "build/logs/$part.log"
  done

  for part in "${parts[@]}"; do summary+=$'\n'$(<"build/logs/$part.outcome"); done
  step "Summary, after $SECONDS s"
  printf '%s\n' "$summary" ${SKIPPED:+"$SKIPPED"}
  [[ $summary != *FAILED* ]] || exit 1
  step "All checks passed${SKIPPED:+, but for those skipped}"
}
