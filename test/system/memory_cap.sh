#!/usr/bin/env bash
# memory_cap.sh PROGRAM: hostile files are refused, by name and for the right reason, in 1 GB of address space.
set -euo pipefail
program=$(readlink -f "$1")
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

# refuses MESSAGE_PATTERN ARGUMENT...
refuses() {
  local status=0
  ulimit -v $((1 << 20))
  "$program" "${@:2}" 2>message.txt >/dev/null || status=$?
  cat message.txt
  ((status == 1))
  grep -qE "$1" message.txt
}

python3 "$checkout/test/system/write_hostile_files.py" .
check 'a bomb in an archive' refuses 'bomb.rda: a: .* the limit is' rda extract bomb.rda -o out
check 'one that understates its size' refuses 'bomb.rda: a: .* does not unpack' rda extract understated-bomb.rda -o out
check 'a bomb as a page' refuses 'bomb.ctt: .* the limit is' thumbnail bomb.ctt --level 0 -o page.png
check 'one that understates its size' refuses 'bomb.ctt: .* does not unpack' filedb dump understated-bomb.ctt
check 'a bomb as assets.xml' refuses 'assets.xml: .* does not unpack' extract bomb
check 'a bomb as a savegame' refuses 'bomb.a7s: .* limit' save bomb.a7s
check 'one that understates its size' refuses 'understated-bomb.a7s: ' save understated-bomb.a7s
check 'FileDB nested a million deep' refuses 'nested.data: is nested deeper' filedb dump nested.data
check 'XML nested a million deep' refuses 'assets.xml: is nested deeper' extract nested
check 'a file that claims 2^60 bytes' refuses "file.rda: a: claims $((1 << 60))" rda extract huge-file.rda -o out
check 'a directory that claims 2^60 bytes' refuses "directory.rda: .* $((1 << 60))" rda list huge-directory.rda
report
