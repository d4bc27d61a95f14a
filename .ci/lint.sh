#!/usr/bin/env bash
# Runs the formatters, the linters and the type checkers, all of them even if one fails.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# shellcheck source=.ci/requirements.sh
source .ci/requirements.sh

# Git lists the files, so that .gitignore counts. It compares them with an empty repository, since
# a source archive has none of its own.
git init --quiet --bare build/empty.git || exit
# Folders named "programs" hold students' solutions, which are wrong or odd on purpose.
files() {
  git --git-dir=build/empty.git --work-tree=. ls-files --others --exclude-standard -- "$@" |
    grep -v /programs/
}

lint_shellcheck() { files run .ci/run '*.sh' | xargs shellcheck --external-sources; }
lint_biome() { web/node_modules/.bin/biome ci --error-on-warnings --colors=off; }
lint_tsc() { web/node_modules/.bin/tsc --project web; }
lint_flake8() { files '*.py' | xargs flake8; }
# The listings read like a student's solution, without hints, and all have one name.
lint_mypy() {
  files 'web/runner/*.py' 'core/*.py' | xargs mypy --strict && files 'web/listings/*.py' | xargs -n 1 mypy
}
lint_clang-format() { files '*.cpp' '*.hpp' '*.java' | xargs clang-format-14 --dry-run --Werror; }
lint_clang-tidy() {
  cmake --preset lint >/dev/null && files '*.cpp' | xargs node .ci/tidy.mjs build/lint
}

# `require` has said so if it could not get these two.
linters=(shellcheck biome tsc flake8 mypy)
for linter in clang-format clang-tidy; do
  if has_command "$linter-14"; then linters+=("$linter"); fi
done
(($# == 0)) || linters=("$@")

failed=()
for linter in "${linters[@]}"; do
  start=$SECONDS
  "lint_$linter" || failed+=("$linter")
  echo "$linter: $((SECONDS - start)) s"
done
((${#failed[@]} == 0)) || { echo "Failed: ${failed[*]}" >&2; exit 1; }
