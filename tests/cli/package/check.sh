#!/usr/bin/env bash
# Proves, outside the checkout, that the packages, a clone and FetchContent all work.
# The clone and FetchContent see the last commit, not the work tree.
set -euo pipefail

(($# == 1)) || { echo "Usage: $0 BUILD_DIR" >&2; exit 2; }
build=$(cd "$1" && pwd)
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$here/../../.." && pwd)
work=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$here/consumer" consumer
export LC_ALL=C CMAKE_GENERATOR=Ninja
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

sample='6 3 3 4 2 5 5 3 3 3 D 15 L 17 D'
fragment='#v=1&n=6&a=3.4-2.5-5.3&m=3D15L17D'

fail() { echo "FAILED: $*" >&2; exit 1; }
quietly() { "$@" >log 2>&1 || { cat log >&2; fail "$*"; }; }
expect() { [[ $2 == "$3" ]] || fail "$1: got '$2', expected '$3'"; }

# try_consumer FOLDER CMAKE_OPTION...
try_consumer() {
  quietly cmake -S consumer -B "$@" -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,GTest,nlohmann_json}=ON
  quietly cmake --build "$1"
  expect "$1" "$("$1/consumer")" "9 2 $fragment 32"
}

try_program() {
  expect "$1 solve" "$("$1" solve <<<"$sample" 2>/dev/null)" 9
  [[ $("$1" check --cases 5 --json -- "$1") == '{"verdict":"pass"'* ]] || fail "$1 check"
}

# expect_in FILE WORD...
expect_in() {
  local word
  for word in "${@:2}"; do grep -q -F -- "$word" "$1" || fail "$1 lacks \"$word\""; done
}

try_page() {
  local prefix=$1 site=$1/share/snakescope page folder notices
  for folder in "$checkout"/web/runner/languages/*/; do
    [[ -n $(ls "$site/languages/$(basename "$folder")") ]] || fail "$site lacks the runtime of $folder"
  done
  for notices in "$site" "$prefix/share/doc/snakescope"; do
    expect_in "$notices/THIRD-PARTY-NOTICES.txt" fflate gifenc acorn @lezer/java Emscripten musl \
      "Mozilla Public License" "PYTHON SOFTWARE FOUNDATION LICENSE" "LLVM Exceptions" wasi-libc \
      MiniLZ4
  done
  expect_in "$site/index.html" "The Emscripten Authors" "Permission is hereby granted"
  # Common static hosts take no file of 25 MB.
  expect "files too large to host" "$(find "$site" -type f -size +24999999c)" ""
  diff -r "$build/site" "$prefix/share/snakescope" || fail "$prefix lacks part of the page"
  page=$(BROWSER=true "$prefix/bin/snakescope" open <<<"$sample" 2>/dev/null)
  expect "$prefix open" "$page" "file://$prefix/share/snakescope/index.html$fragment"
}

# try_prefix NAME PREFIX
try_prefix() {
  try_program "$2/bin/snakescope"
  expect_in "$2/share/doc/snakescope/THIRD-PARTY-NOTICES.txt" CLI11 "Niels Lohmann"
  if [[ -f $build/site/index.html ]]; then try_page "$2"; fi
  try_consumer "consumer-$1" -DCMAKE_PREFIX_PATH="$2"
  echo "ok: $1"
}

[[ -f $build/site/index.html ]] || echo "NOT TRIED: the page, which is not built in $build/site"

quietly cmake --install "$build" --prefix "$work/installed"
try_prefix install "$work/installed"
for header in installed/include/snakescope/*/*.hpp; do
  quietly "${CXX:-c++}" -std=c++20 -fsyntax-only -x c++ - <<<"#include \"$work/$header\""
done

quietly cpack --config "$build/CPackConfig.cmake" -B packages
mkdir tar
tar -xzf packages/*.tar.gz -C tar --strip-components=1
try_prefix tar.gz "$work/tar"
if command -v dpkg-shlibdeps >/dev/null; then
  dpkg-deb --extract packages/*.deb deb
  [[ $(dpkg-deb --field packages/*.deb Depends) == *libc6* ]] || fail "the .deb names no libraries"
  try_prefix deb "$work/deb/usr"
else
  echo "NOT TRIED: the .deb, which needs dpkg-dev"
fi

if [[ ! -e $checkout/.git ]]; then
  echo "NOT TRIED: a clone and FetchContent, as $checkout is no Git repository"
  exit
fi
quietly git clone "file://$checkout" clone
try_consumer consumer-fetch -DSNAKESCOPE_PRECOMPILE=ON -DSNAKESCOPE_GIT="file://$work/clone" \
  -DSNAKESCOPE_COMMIT="$(git -C clone rev-parse HEAD)"
offered=$(cd consumer-fetch/_deps/snakescope-build/include && find . -type f | sort)
expect "headers under FetchContent" "$offered" "$(cd installed/include && find . -type f | sort)"
echo "ok: FetchContent"

# The clone configures by itself. Its program is built in the fetched copy, whose library is done.
quietly cmake -S clone -B clone/build -DSNAKESCOPE_BUILD_TESTS=OFF
quietly cmake -B consumer-fetch -S consumer -DSNAKESCOPE_BUILD_CLI=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,nlohmann_json}=OFF
quietly cmake --build consumer-fetch
try_program "$work/consumer-fetch/_deps/snakescope-build/core/cli/snakescope"
echo "ok: clone"
