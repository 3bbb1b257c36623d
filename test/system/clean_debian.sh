#!/usr/bin/env bash
# clean_debian.sh [SUITE]: the README's two commands in a new Debian root that has only git.
# Before them, the packages in dist/ if SUITE is this machine's. Needs root; too slow for CI.
set -euo pipefail
# shellcheck source=test/system/checks.sh
source "$(dirname "$0")/checks.sh"

own_suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
suite=${1:-$own_suite}
# shellcheck disable=SC2016 # apt fills in the field.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
"$checkout/packaging/install_missing" debootstrap
debootstrap --variant=minbase --include=git "$suite" root "$mirror" >/dev/null
cp /etc/hosts /etc/resolv.conf root/etc

# /proc and /dev are mounted for the one command, and nowhere else.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount -t proc proc root/proc; mount --rbind /dev root/dev
    exec chroot root env -i HOME=/root PATH=/usr/sbin:/usr/bin bash -ec "$0"' "$1"
}

finds_the_best_seed() {
  inside "$1" >seeds.txt
  grep 1707095715 seeds.txt
}

if [[ $suite == "$own_suite" ]]; then
  cp "$checkout"/dist/*.{deb,tar.gz} root/tmp
  check 'the .tar.gz' finds_the_best_seed 'cd /tmp; tar -xf ./*.tar.gz; ./annoseed-*/bin/annoseed find'
  check 'the .deb' finds_the_best_seed 'apt-get update; apt-get install -y /tmp/*.deb; annoseed find; dpkg -P annoseed'
fi
git clone --quiet "file://$checkout" root/root/annoseed
check './run find' finds_the_best_seed 'cd ~/annoseed; ./run find'
check './run tests' inside 'cd ~/annoseed; ./run tests'
tail -n 20 check.log
report
