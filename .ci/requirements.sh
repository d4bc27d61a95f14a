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
has_chromium() { [[ -n ${CHROMIUM:-} ]] || has_command chromium || has_command google-chrome; }
has_firefox() { [[ -n ${FIREFOX:-} ]] || has_command firefox-esr || has_command firefox; }
has_hangul_font() { has_command fc-list && [[ -n $(fc-list :lang=ko) ]]; }
has_libfuzzer() {
  has_command clang++ && [[ -n $(find "$(clang++ -print-resource-dir)/lib/" -name '*clang_rt.fuzzer*' 2>/dev/null) ]]
}

# Purpose | how to tell that it is there | Debian package | where to get it elsewhere
REQUIREMENTS='
build | has_command c++ | g++ | a C++20 compiler: GCC 12 or Clang 14, or later
build | has_command cmake | cmake | CMake 3.21 or later: cmake.org
build | has_command ninja | ninja-build | Ninja: ninja-build.org
build | has_command emcmake | emscripten | Emscripten 3.1.6 or later: emscripten.org
build | has_command node | nodejs | Node.js 18 or later (20 for the tests): nodejs.org
build | has_command npm | npm | npm, which comes with Node.js
build | has_header CLI/CLI.hpp | libcli11-dev | CLI11 (package "cli11")
build | has_header nlohmann/json.hpp | nlohmann-json3-dev | JSON for Modern C++ (package "nlohmann-json")
test | has_header gtest/gtest.h | libgtest-dev | GoogleTest (package "googletest")
test | has_header gmock/gmock.h | libgmock-dev | GoogleMock (package "googletest")
test | has_header benchmark/benchmark.h | libbenchmark-dev | Google Benchmark (package "google-benchmark")
test | has_command clang++ | clang | Clang (package "llvm")
test | has_libfuzzer | libclang-rt-dev | the sanitizer and libFuzzer runtimes of Clang
test | has_command clang-format-14 | clang-format-14 | clang-format 14, as clang-format-14
test | has_command clang-tidy-14 | clang-tidy-14 | clang-tidy 14, as clang-tidy-14
test | has_command shellcheck | shellcheck | ShellCheck: shellcheck.net
test | has_command git | git | Git
test | has_command file | file | file
test | has_command dpkg-shlibdeps | dpkg-dev | dpkg, to build the .deb
test | has_command python3 | python3 | Python 3
test | has_command javac | default-jdk-headless | a JDK, 11 or later
test | has_chromium | chromium | Chromium or Chrome; or set CHROMIUM to its path
test | has_firefox | firefox-esr | Firefox; or set FIREFOX to its path
test | has_hangul_font | fonts-noto-cjk | a font with Hangul, such as Noto Sans CJK
bench | has_command hyperfine | hyperfine | hyperfine
bench | has_command /usr/bin/time | time | GNU time
'

install_packages() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with apt: $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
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

# require PURPOSE...
require() {
  local purpose check package advice packages=() advices=()
  while IFS='|' read -r purpose check package advice; do
    [[ -n $purpose && " $* " == *" $purpose"* ]] || continue
    $check || { packages+=("${package// /}"); advices+=("$advice"); }
  done <<<"$REQUIREMENTS"

  if ((${#packages[@]})) && has_command apt-get; then
    install_packages "${packages[@]}"
  elif ((${#packages[@]})); then
    echo "Please install these with your package manager, and run this again:" >&2
    printf ' -%s\n' "${advices[@]}" >&2
    exit 1
  fi
  if [[ " $* " == *" test "* ]] && (($(node -p 'parseInt(process.versions.node)') < 20)); then
    echo "The tests need Node.js 20 or later (nodejs.org), and this is $(node --version)." >&2
    exit 1
  fi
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
