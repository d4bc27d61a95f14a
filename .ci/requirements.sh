# shellcheck shell=bash
# What each command of ./run needs, and getting it.

cores() { getconf _NPROCESSORS_ONLN; }

has_command() { command -v "$1" >/dev/null; }
has_header() {
  local folder
  for folder in /usr/include /usr/local/include /opt/homebrew/include; do
    [[ -e $folder/$1 ]] && return
  done
  has_command c++ && c++ -E -x c++ - <<<"#include <$1>" >/dev/null 2>&1
}

# has_version LEAST COMMAND...: whether the first number that the command prints is LEAST or more.
# If it is less, `found` says what there is.
has_version() {
  local least=$1 version
  [[ $("${@:2}" 2>/dev/null) =~ [0-9]+(\.[0-9]+)* ]] || return
  version=${BASH_REMATCH[0]}
  printf '%s\n' "$least" "$version" | sort --version-sort --check=quiet && return
  found="$2 $version"
  return 1
}
has_compiler() {
  if [[ $(c++ --version 2>/dev/null) == *clang* ]]; then
    has_version 14 c++ -dumpversion
  else
    has_version 12 c++ -dumpversion
  fi
}
has_chromium() { [[ -n ${CHROMIUM:-} ]] || has_command chromium || has_command google-chrome; }
has_firefox() { [[ -n ${FIREFOX:-} ]] || has_command firefox-esr || has_command firefox; }
has_hangul_font() { has_command fc-list && [[ -n $(fc-list :lang=ko) ]]; }
has_libfuzzer() {
  has_command clang++ && [[ -n $(find "$(clang++ -print-resource-dir)/lib/" -name '*clang_rt.fuzzer*' 2>/dev/null) ]]
}

# Who needs it | how to tell that it is there | Debian package | what to get elsewhere
# Where a row that ends in "?" cannot be met, its checks are skipped, and the run says so.
REQUIREMENTS='
build | has_compiler | g++ | a C++20 compiler: GCC 12 or Clang 14, or later
build | has_version 3.21 cmake --version | cmake | CMake 3.21 or later: cmake.org
build | has_version 1.10 ninja --version | ninja-build | Ninja 1.10 or later: ninja-build.org
build | has_version 3.1.6 emcc -dumpversion | emscripten | Emscripten 3.1.6 or later: emscripten.org
build | has_version 18 node --version | nodejs | Node.js 18 or later: nodejs.org
build | has_version 7 npm --version | npm | npm 7 or later, which comes with Node.js
build | has_header CLI/CLI.hpp | libcli11-dev | CLI11 2.1 or later (package "cli11")
build | has_header nlohmann/json.hpp | nlohmann-json3-dev | JSON for Modern C++ 3.9 or later (package "nlohmann-json")
build | has_header zlib.h | zlib1g-dev | zlib
test | has_command timeout | coreutils | timeout, of the GNU coreutils
test | has_command git | git | Git
test | has_version 3.9 python3 --version | python3 | Python 3.9 or later
test | has_version 17 javac -version | default-jdk-headless | a JDK, 17 or later
native quick lint seeds | has_header gtest/gtest.h | libgtest-dev | GoogleTest (package "googletest")
native quick lint seeds | has_header gmock/gmock.h | libgmock-dev | GoogleMock (package "googletest")
native quick lint bench | has_header benchmark/benchmark.h | libbenchmark-dev | Google Benchmark (package "google-benchmark")
native quick lint | has_version 14 clang++ -dumpversion | clang | Clang 14 or later (package "llvm")
corpus | has_command patch | patch | patch
native quick | has_libfuzzer | libclang-rt-dev | the sanitizer and libFuzzer runtimes of Clang
lint | has_command shellcheck | shellcheck | ShellCheck: shellcheck.net
lint | has_command flake8 | flake8 | flake8
lint | has_command mypy | mypy | mypy
lint | has_command clang-format-14 | clang-format-14 | the C++ format check, which needs clang-format-14 (other versions format differently)?
lint | has_command clang-tidy-14 | clang-tidy-14 | the C++ linter, which needs clang-tidy-14 (other versions have other checks)?
package | has_command file | file | file
package | has_command dpkg-shlibdeps | dpkg-dev | the .deb, which needs dpkg-dev?
browser bench | has_chromium | chromium | Chromium or Chrome; or set CHROMIUM to its path
browser bench | has_hangul_font | fonts-noto-cjk | a font with Hangul, such as Noto Sans CJK
browser | has_firefox | firefox-esr | the tests in Firefox; install it, or set FIREFOX to its path?
browser | has_command WebKitWebDriver | webkit2gtk-driver | the tests in WebKit, which need WebKitWebDriver?
browser | has_command Xvfb | xvfb | the tests in WebKit, which need Xvfb?
browser | has_command xauth | xauth | the tests in WebKit, which need xauth?
bench | has_command hyperfine | hyperfine | hyperfine
bench | has_command /usr/bin/time | time | GNU time
'

# What `require` had to do without, a line each.
SKIPPED=""

# unmet PURPOSE...: prints "PACKAGE|ADVICE" for each requirement of theirs that is not met.
unmet() {
  local purposes purpose check package advice found
  while IFS='|' read -r purposes check package advice; do
    for purpose in $purposes; do
      [[ " $* " == *" $purpose "* ]] || continue
      found=""
      $check </dev/null || echo "${package// /}|${advice# }${found:+ (found $found)}"
      break
    done
  done <<<"$REQUIREMENTS"
}

# One unknown name would fail the whole installation, so only what apt offers is asked for.
install_with_apt() {
  local as_root=() package offered=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || echo "Going on with apt's lists as they are." >&2
  for package; do
    LC_ALL=C apt-cache policy "$package" |
      awk '/Installed:/ { has = $2 } /Candidate:/ { is_new = $2 != "(none)" && $2 != has } END { exit !is_new }' &&
      offered+=("$package")
  done
  ((${#offered[@]})) || return 0
  echo "Installing with apt: ${offered[*]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${offered[@]}" >/dev/null
  hash -r
}

install_node_modules() {
  local installed=web/node_modules/.installed-lock
  if ! cmp -s web/package-lock.json "$installed"; then
    echo "Installing the page's npm packages into web/node_modules"
    (cd web && npm ci --loglevel=error)
    cp web/package-lock.json "$installed"
  fi
  [[ -e tests/node_modules ]] || ln -s ../web/node_modules tests/node_modules
}

# require PURPOSE...: installs what it can, and stops with a list of anything else that is needed.
require() {
  local lacking missing
  lacking=$(unmet "$@")
  if [[ -n $lacking ]] && has_command apt-get; then
    # shellcheck disable=SC2046 # a word for each package
    install_with_apt $(cut -d '|' -f 1 <<<"$lacking")
    lacking=$(unmet "$@")
  fi
  missing=$(sed -n '/?$/!s/^[^|]*|/ - /p' <<<"$lacking")
  if [[ -n $missing ]]; then
    printf 'Please install these, and run this again:\n%s\n' "$missing" >&2
    exit 1
  fi
  SKIPPED=$(sed -n 's/^[^|]*|\(.*\)?$/Skipped: \1/p' <<<"$lacking")
  [[ -z $SKIPPED ]] || echo "$SKIPPED"
  install_node_modules
}

# Puts Emscripten 4.x on the PATH: the one that is there already, else conda-forge's.
use_emscripten4() {
  [[ $(emcc -dumpversion) == 4.* ]] && return
  if ! has_command micromamba; then
    echo "Please put Emscripten 4.x on the PATH (emscripten.org), or install micromamba." >&2
    exit 1
  fi
  local tools=$PWD/build/emscripten4/tools
  if [[ ! -x $tools/binaryen/bin/wasm-opt ]]; then
    echo "Installing Emscripten 4.0.9 from conda-forge into $tools"
    micromamba create -y -q -p "$tools/emscripten" -c conda-forge emscripten=4.0.9
    # The Binaryen that comes with it is too old for its own optimiser flags.
    micromamba create -y -q -p "$tools/binaryen" -c conda-forge binaryen=121
  fi
  set +u
  eval "$(micromamba shell activate --shell bash --prefix "$tools/emscripten")"
  set -u
  export EM_BINARYEN_ROOT=$tools/binaryen
}
