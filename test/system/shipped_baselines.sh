#!/usr/bin/env bash
# shipped_baselines.sh PROGRAM: for each menu choice, scans a sample of the seeds and compares with the shipped baseline.
set -euo pipefail
program=$(readlink -f "$1")
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

# agrees FIRST_SEED OPTION...: the best three of 16 million seeds. A list of 2,000 has about 15 of them.
agrees() {
  local find=("$program" find --from "$1" --to $(($1 + 16000000)) --top 3 --threads 1 "${@:2}")
  "${find[@]}" --format json | grep -F '"source": "baseline"'
  diff <("${find[@]}" --format csv | sed s/,baseline,/,scan,/) <("${find[@]}" --format csv --rescan)
}

first=0
for map in corners archipelago atoll arc snowflake random; do
  for size in large medium small; do
    for islands in large medium small; do
      for avoid in rivers none; do
        options=(--map "$map" --map-size "$size" --island-size "$islands" --avoid "$avoid")
        check "${options[*]}" agrees $((first += 19000000)) "${options[@]}"
      done
    done
  done
done
report
