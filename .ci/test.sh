#!/usr/bin/env bash
# Runs one part of the tests on what ./run has built: .ci/test.sh PART
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=.ci/requirements.sh
source .ci/requirements.sh

# native_tests [CTEST_OPTION...]
native_tests() {
  cmake --preset test >/dev/null
  cmake --build build/test --parallel "$(cores)"
  ctest --test-dir build/test --output-on-failure --no-tests=error --timeout 300 \
    --parallel "$(cores)" "$@"
}

# Node would leave one core idle, and there may be only two.
node_tests() { printf '%s\n' "$@" | xargs -n 1 -P "$(cores)" node --test; }

case $1 in
  lint) .ci/lint.sh ;;
  native) native_tests ;;
  unit | wasm | corpus) node_tests "tests/$1"/*.test.mjs ;;
  # Leaves out what starts a browser, a compiler or a JVM.
  quick)
    .ci/lint.sh biome tsc
    native_tests --label-exclude cli
    node_tests tests/wasm/*.test.mjs tests/corpus/interpreted.test.mjs
    ;;
  browser) tests/node_modules/.bin/playwright test --config tests/browser ;;
  package) tests/cli/package/check.sh build ;;
esac
