#!/usr/bin/env bash
# wine.sh PROGRAM ZIP GAME_DIR: runs the zip's annoseed.exe under Wine, and compares it with the Linux PROGRAM.
set -euo pipefail
linux=$(readlink -f "$1")
zip=$(readlink -f "$2")
game=$(readlink -f "$3")
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

# Wine takes the user's name, and so the profile's path, from USER.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=d' USER=Jürgen
terminal() { tmux -u -f /dev/null -S "$scratch/tmux" "$@"; }
trap 'set +e; terminal kill-server 2>/dev/null; wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init &>/dev/null

unzip -q "$zip"
exe=$(echo "$scratch"/annoseed-*/annoseed.exe)
windows() { wine "$exe" "$@"; }
profile=$WINEPREFIX/drive_c/users/$USER
folder='Мои карты (größe) 地図'
mkdir "$folder"

# in_console COMMAND: starts it in a new terminal, which stays open to show the exit status.
in_console() {
  terminal kill-session 2>/dev/null || true
  terminal start-server \; set -s exit-empty off \; new-session -d -x 160 -y 100 "$1; echo status \$?.; cat"
}

await_screen() {
  for _ in {1..3000}; do
    if terminal capture-pane -p | grep -qE "$1"; then return; fi
    if terminal capture-pane -p | grep -q 'status [0-9]*\.'; then break; fi
    sleep 0.2
  done
  terminal capture-pane -p | grep -v '^$' | tee /dev/stderr | grep -E "$1"
}

zip_is_complete() {
  ls "${exe%/*}"/{README.md,docs/installing.md,licences/{highway,lato,libpng,mingw-w64-runtime,zlib}.txt}
  grep 'Boost Software License' "${exe%/*}/licences/boost.txt"
  x86_64-w64-mingw32-objdump -p "$exe" | sed -n 's/.*DLL Name: //p' | sort |
    diff - <(printf '%s.dll\n' ADVAPI32 KERNEL32 SHELL32 WS2_32 msvcrt | sort)
}

exe_describes_itself() {
  x86_64-w64-mingw32-windres -J coff -O rc "$exe" >resources.rc
  grep RT_GROUP_ICON resources.rc
  grep asInvoker resources.rc
  grep -F "VALUE \"ProductVersion\", \"$("$linux" --version | cut -d' ' -f2)\"" resources.rc
}

same_output() {
  "$linux" "$@" | without_seconds >linux.txt
  windows "$@" | without_seconds >windows.txt
  diff linux.txt windows.txt
}

same_scan() {
  same_output find --rescan --kernel "$1" --from 1707000000 --to 1709000000 --format json
  grep -E "\"kernel\": ?\"$1\"" windows.txt
  grep 1707095715 windows.txt
  same_output find --rescan --kernel "$1" --map all --avoid none --want L1 --from 2147463647 --top 200 --format json
  same_output find --rescan --kernel "$1" --threads 4 --avoid none --grows starter=peppers --to 20000 --format csv
}

same_pack() {
  cp -r "$game" 'Anno 1800 (größe)'
  "$linux" extract 'Anno 1800 (größe)' -o linux.pack
  echo 'an older file' >"$folder/anno.pack"
  windows extract "$(winepath --windows 'Anno 1800 (größe)')" -o "$folder\\anno.pack"
  cmp linux.pack "$folder/anno.pack"
}

# The program starts itself to apply patches, here from a path that is not ASCII.
same_pack_with_mods() {
  local patch=data/config/export/main/asset/assets.xml
  mkdir -p mods/{endless,hard}/"${patch%/*}"
  echo '<ModOps><ModOp Type="remove" Path="//*[count(//*[count(//*[count(//*) > 0]) > 0]) = 0]"/></ModOps>' >"mods/endless/$patch"
  echo '<ModOps><ModOp Type="merge" Path="//RandomIsland[contains(FilePath, &quot;moderate_s_12&quot;)]">
    <IslandDifficulty>Hard</IslandDifficulty></ModOp></ModOps>' >"mods/hard/$patch"
  cp "$exe" "$folder"
  "$linux" extract "$game" --mods-dir mods -o linux-mods.pack
  wine "$folder/annoseed.exe" extract "$game" --mods-dir mods -o windows-mods.pack 2>windows.txt
  grep 'mod endless: .* takes too much time' windows.txt
  "$linux" pack diff builtin windows-mods.pack | grep 'old:S12 .* hard instead'
  cmp linux-mods.pack windows-mods.pack
}

same_map() {
  "$linux" show 8463 -o linux.png "$@"
  windows show 8463 -o "$folder\\map.png" "$@"
  cmp linux.png "$folder/map.png"
}

seed_list_is_replaced_but_not_by_its_own_search() {
  printf '\xEF\xBB\xBF5\r\n1707095715\r\n' | tee "$folder/seeds.txt" >"$folder/hits.txt"
  if windows find --seeds "$folder\\seeds.txt" --save "$folder\\SEEDS.txt"; then return 1; fi
  cmp "$folder/seeds.txt" "$folder/hits.txt"
  windows find --seeds "$folder\\seeds.txt" --save "$folder\\hits.txt"
  tail -n +2 "$folder/hits.txt" | diff - <(echo 1707095715)
}

console_shows_any_letters() {
  in_console "wine '$exe' pack info Größe-карта"
  await_screen 'Größe-карта: no such file'
  await_screen 'status 1\.'
}

ctrl_c_keeps_the_work() {
  in_console "wine '$exe' find --want L1 --map atoll --island-size small --kernel plain --avoid none --npcs 1"
  await_screen '\] +[0-9]+%'
  terminal send-keys C-c
  await_screen 'status 130\.'
  find "$profile/AppData/Local/annoseed" -type f | grep .
}

# A program that Wine starts from a terminal is alone in its console, as after a double click.
double_click_leads_to_a_copied_seed() {
  wine reg add 'HKCR\http\shell\open\command' /f /ve /d 'C:\windows\system32\cmd.exe /c echo "%1" >C:\opened.txt'
  wine reg delete 'HKCR\http\shell\open\ddeexec' /f || true
  in_console "wine '$exe'"
  copy_seed_from "$WINEPREFIX/drive_c/opened.txt"
  await_screen 'status 0\.'
}

command_prompt_gets_the_help() {
  in_console "wine cmd /c '$(winepath --windows "$exe")'"
  await_screen 'Usage: annoseed COMMAND'
}

check 'the zip has its documents, and a program that needs only Windows' zip_is_complete
check "the exe has an icon, a manifest and its version" exe_describes_itself
check 'the same kernels' same_output bench --list
kernels=$("$linux" bench --list)
for kernel in $kernels; do
  check "the same JSON from a scan with $kernel" same_scan "$kernel"
done
check 'the same JSON from a shipped baseline' same_output find --format json
check 'the same layout' same_output show 8463 --map archipelago --format json
check 'the same pack from "Anno 1800 (größe)", written over an older file' same_pack
check 'the same pack with mods, one of which never ends' same_pack_with_mods
check 'the same map from the built-in pack' same_map
check 'the same map from the extracted pack' same_map --pack "$folder/anno.pack"
check 'a seed list is replaced, but not by its own search' seed_list_is_replaced_but_not_by_its_own_search
check 'the console shows any letters' console_shows_any_letters
check 'Ctrl+C gives status 130 and a checkpoint in the local application data' ctrl_c_keeps_the_work
check 'a double click opens the app, which gives a seed to copy' double_click_leads_to_a_copied_seed
check 'a command prompt gets the help instead' command_prompt_gets_the_help
report
