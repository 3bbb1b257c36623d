#!/usr/bin/env bash
# shipped_baselines.sh PROGRAM: scans all seeds for the 12 shipped settings and compares the result with seeds/.
set -euo pipefail
program=$(readlink -f "$1")
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

check 'full scans of the shipped settings' "$program" baselines -o scanned
for shipped in "$checkout"/seeds/*.baseline; do
  check "${shipped##*/} is what the scan gives" cmp "$shipped" "scanned/${shipped##*/}"
done
report
