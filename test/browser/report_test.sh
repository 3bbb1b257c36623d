#!/bin/bash
# Usage: report_test.sh ANNOSEED COMPILE_TABLES
# Writes reports with `annoseed find`, appends report_checks.js to each and opens it in headless Chromium.
# The browser is $ANNOSEED_CHROMIUM, or else the one on the PATH.
set -euo pipefail
annoseed=$1
compile_tables=$2
here=$(dirname "$0")

chromium=${ANNOSEED_CHROMIUM:-$(command -v chromium || command -v chromium-browser || true)}
if [[ -z $chromium ]]; then
  echo "skipped: there is no chromium on the PATH"
  exit 77
fi
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync
  --disable-component-update --disable-dev-shm-usage --enable-logging=stderr --virtual-time-budget=20000
  "--window-size=1600,1000")
((EUID != 0)) || flags+=(--no-sandbox) # Chromium does not start as root with its sandbox.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The game's own data, but for two islands whose names are markup.
cp -r "$here/../../data/tables" "$scratch/tables"
sed -i -e 's|^old\tL6\t|old\t<b>\&"\t|' -e 's|^old\tL13\t|old\t</script><!--\t|' "$scratch/tables/islands.tsv"
"$compile_tables" "$scratch/tables" "$scratch/odd.pack"
printf '%s\n' 8463 1707095715 5 >"$scratch/seeds.txt"

# try CHECKS OPTION...: passes if CHECKS run to their end and the console holds nothing but their "ok" lines.
try() {
  local page=$scratch/$1.html
  "$annoseed" find --seeds "$scratch/seeds.txt" --pack "$scratch/odd.pack" --cache "$scratch/cache" --html "$page" \
    "${@:2}" >/dev/null
  { echo "<script>" && cat "$here/report_checks.js" && echo "runChecks($1);</script>"; } >>"$page"
  "$chromium" "${flags[@]}" --user-data-dir="$scratch/profile" --dump-dom "file://$page" >/dev/null 2>"$scratch/log" ||
    { cat "$scratch/log" && return 1; }
  sed -nE '/:CONSOLE/{s/^[^]]*\] "?//; s/", source: .*//; p}' "$scratch/log" | tee "$scratch/console"
  grep -qx "ok: all checks ran" "$scratch/console" && ! grep -qv "^ok: " "$scratch/console"
}

try WITH_RESULTS --map corners,archipelago --avoid none
try WITHOUT_RESULTS --avoid none --want L1R,L2R,L4R,L7R,L12R,cape:L1R,cape:L2R
