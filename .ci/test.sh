#!/usr/bin/env bash
# Runs one part of the tests on what ./run has built: .ci/test.sh PART
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=.ci/requirements.sh
source .ci/requirements.sh

case $1 in
  lint) .ci/lint.sh ;;
  native)
    cmake --preset test >/dev/null
    cmake --build build/test --parallel "$(cores)"
    ctest --test-dir build/test --output-on-failure --no-tests=error --timeout 300 --parallel "$(cores)"
    ;;
  unit | wasm) node --test "tests/$1"/*.test.mjs ;;
  browser) tests/node_modules/.bin/playwright test --config tests/browser ;;
  package) tests/cli/package/check.sh build ;;
esac
