#!/usr/bin/env bash
# readme_examples.sh PROGRAM GAME_DIR: runs the README's examples in their order, in one folder.
# An example is a line of a fenced sh block that starts with `annoseed ` or `./run `.
set -euo pipefail
program=$(readlink -f "$1")
game=$(readlink -f "$2")
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

mkdir bin
ln -s "$program" bin/annoseed
PATH=$scratch/bin:$PATH
ln -s "$checkout/run" run
ln -s "$game" 'C:\Games\Anno 1800'

# shellcheck disable=SC2016 # The backticks are Markdown's.
while IFS= read -r example; do
  if [[ $example == './run tests'* ]]; then example='./run tests --show-only'; fi # CI has run them in full.
  if [[ $example == './run app'* ]]; then example='./run app --help'; fi # It runs until it is told to quit.
  if [[ $example == './run site'* ]]; then continue; fi # So does this, and CI builds the site in a stage of its own.
  check "$example" eval "$example"
done < <(sed -n '/^ *```sh$/,/^ *```$/p' "$checkout/README.md" | grep -oP '^ *\K(annoseed|\./run) .*')
report
