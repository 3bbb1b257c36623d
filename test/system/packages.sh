#!/usr/bin/env bash
# packages.sh DEB TAR_GZ GAME_DIR: installs from each package and from a clone, and uses the program. Needs root.
set -euo pipefail
deb=$(readlink -f "$1")
archive=$(readlink -f "$2")
game=$(readlink -f "$3")
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

# works_from PREFIX [PATTERN]: the pattern names further libraries of the system that the program may need.
works_from() {
  local program=$1/bin/annoseed
  cd "$(mktemp -d -p "$scratch")"
  "$program" find >seeds.txt
  grep 1707095715 seeds.txt
  "$program" show 1707095715 -o map.png
  file map.png | grep 'PNG image'
  "$program" extract "$game" -o anno.pack
  "$program" pack verify anno.pack
  ldd "$program" | tee libraries.txt
  grep -F "$1/bin/../lib/annoseed/libhwy" libraries.txt
  if grep -vE "linux-vdso|ld-linux|lib(c|m|gcc_s|stdc\+\+|hwy${2:+|$2})\.so" libraries.txt; then return 1; fi
}

desktop_entry_leads_to_a_copied_seed() {
  local command
  desktop-file-validate /usr/share/applications/annoseed.desktop
  ls /usr/share/icons/hicolor/scalable/apps/annoseed.svg
  mkdir opener
  # shellcheck disable=SC2016 # The opener expands it.
  printf '#!/bin/sh\necho "$1" >opened.txt\n' >opener/xdg-open
  chmod +x opener/xdg-open
  read -ra command < <(sed -n 's/^Exec=//p' /usr/share/applications/annoseed.desktop)
  PATH=$PWD/opener:$PATH timeout 300 "${command[@]}" &
  copy_seed_from opened.txt
  wait $!
}

from_deb() {
  trap 'dpkg --purge annoseed' EXIT
  dpkg --install "$deb"
  works_from /usr
  desktop_entry_leads_to_a_copied_seed
}

from_archive() {
  mkdir 'my programs'
  tar -xf "$archive" -C 'my programs' --strip-components 1
  ls 'my programs'/share/doc/annoseed/{README.md,docs/installing.md,licences/{boost,highway,lato}.txt}
  works_from "$scratch/my programs"
}

from_clone() {
  git clone --quiet "file://$checkout" clone
  CCACHE_BASEDIR=$scratch/clone clone/run --version # With the checkout's ccache, the same objects.
  cmake --install clone/build --prefix "$scratch/prefix"
  rm -rf clone
  works_from "$scratch/prefix" 'cpp-httplib|ssl|crypto|z|brotli[a-z]+' # Debian's cpp-httplib is only a shared library.
}

check 'installed from the .deb, whose desktop entry gives a seed to copy' from_deb
check 'unpacked from the .tar.gz' from_archive
check 'built and installed from a clone, which is then deleted' from_clone
report
