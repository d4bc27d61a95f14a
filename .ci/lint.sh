#!/usr/bin/env bash
# Runs the formatters, the linters and the type checker. Needs build/test to be configured.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=.ci/requirements.sh
source .ci/requirements.sh

# Folders named "programs" hold students' solutions, which are wrong or odd on purpose.
files() { git ls-files --cached --others --exclude-standard -- "$@" ':!:*/programs/*'; }

echo "shellcheck"
files run .ci/run '*.sh' | xargs shellcheck --external-sources

echo "Biome"
web/node_modules/.bin/biome ci --error-on-warnings --colors=off

echo "tsc"
web/node_modules/.bin/tsc --project web

echo "clang-format"
files '*.cpp' '*.hpp' '*.java' | xargs clang-format-14 --dry-run --Werror

echo "clang-tidy"
tidy() { xargs -P "$(cores)" -I {} clang-tidy-14 --quiet {} --extra-arg=-fno-caret-diagnostics "$@"; }
files 'core/*.cpp' 'tests/*.cpp' ':!:tests/cli/package' | tidy -p build/test
files 'web/listings/*.cpp' 'tests/cli/package/*.cpp' | tidy -- -std=c++20 -Ibuild/test/include
sysroot=$(em-config CACHE)/sysroot
files 'wasm/*.cpp' | tidy -- -std=c++20 -Icore --target=wasm32-unknown-emscripten \
  --sysroot="$sysroot" -isystem "$sysroot/include/c++/v1" -isystem "$sysroot/include/compat"
