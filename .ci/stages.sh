# shellcheck shell=bash
# Runs stages in the background, and prints each one's output in one piece with its time.

stage_logs=$(mktemp -d)
declare -A running_stages=()
set -m # Each stage is a process group, so that it can be ended with its children.

end_stages() {
  for pid in "${running_stages[@]}"; do kill -- "-$pid" 2>/dev/null || true; done
  rm -rf "$stage_logs"
}
trap end_stages EXIT

# start NAME COMMAND...
start() {
  local TIMEFORMAT="$1 $SECONDS %0R %0U %0S"
  (time ("${@:2}" </dev/null &>"$stage_logs/$1.log")) 2>"$stage_logs/$1.time" &
  running_stages[$1]=$!
}

# finish [NAME...]: waits for these stages, or for all. A failed one ends the script.
finish() {
  local name status
  (($# > 0)) || set -- "${!running_stages[@]}"
  for name; do
    status=0
    wait "${running_stages[$name]}" || status=$?
    unset "running_stages[$name]"
    echo "=== $name"
    cat "$stage_logs/$name.log"
    if ((status != 0)); then
      echo "=== $name failed with status $status"
      exit 1
    fi
  done
}

print_times() {
  printf '\n%-18s %8s %8s %8s\n' stage 'start s' 'wall s' 'CPU s'
  sort -k2,2n "$stage_logs"/*.time | awk '{ printf "%-18s %8d %8d %8d\n", $1, $2, $3, $4 + $5 }'
  echo "All stages passed in $SECONDS s."
}
