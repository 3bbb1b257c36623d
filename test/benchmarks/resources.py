#!/usr/bin/env python3
"""Processor time of searches with and without wishes for resources, on one thread and with an empty cache.

Usage: resources.py PROGRAM [LAST_SEED]. The unfiltered searches end at LAST_SEED, by default the last of all.
"""
import os
import subprocess
import sys
import tempfile

WISHES = ["--grows starter=peppers --mines starter=zinc", "--grows L4*=peppers", "--want-starter L4* --grows L4*=peppers"]


def seconds(program: str, options: str) -> float:
    with tempfile.TemporaryDirectory() as cache:
        start = sum(os.times()[2:4])
        done = subprocess.run([program, "find", "--threads", "1", "--cache", cache, *options.split()], capture_output=True)
        if done.returncode != 0:
            print(f"status {done.returncode}: {done.stderr.decode().strip()}")
        return sum(os.times()[2:4]) - start


def main(program: str, last_seed: str = "2147483647") -> None:
    for search in "--avoid rivers", f"--avoid none --rescan --to {last_seed}":
        without = seconds(program, search)
        print(f"{without:7.2f} s         {search}", flush=True)
        for wish in WISHES:
            taken = seconds(program, f"{search} {wish}")
            print(f"{taken:7.2f} s {taken / without:5.2f} x {search} {wish}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
