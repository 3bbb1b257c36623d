#!/usr/bin/env python3
"""Times queries that the shipped baselines answer: the whole command, one thread, an empty cache, the best of three runs.

Usage: at_once.py PROGRAM. Fails if one of them needs a scan.
"""
import itertools
import json
import subprocess
import sys
import tempfile
import time

MAPS = ("corners", "archipelago", "atoll", "arc", "snowflake", "random", "all")
ISLAND_SIZES = ("large", "medium", "small")
FURTHER = (
    "--want L4R",
    "--want-starter L4 --want cape:L1 --rank fair",
    "--near Blake,starters=450 --npcs 1",
    "--min cape:land=158000 --weight new=1",
    "--grows M4*=hops",
    "--grows M4*=hops,peppers --grows M2*=grapes --mines M4*=zinc",
    "--rank rivers",
)
WITH_LARGE_ISLANDS = (
    "--near M4*,starters=400",
    "--near M4*,M2*=350",
    "--far M4*,starters=600",
    "--near cape:M1*,CrownFalls=750",
    "--near enbesa:L1,Ketema=600",
    "--grows M4*=hops",
    "--grows M4*=hops,peppers --grows M2*=grapes --mines M4*=zinc",
    "--grows M4*=hops --extra-draws predicted",
    "--grows M4*=hops,peppers --grows cape:M1*=grapes --extra-draws predicted",
    "--want-starter L1/L4 --near Blake,L4/L6=400",
    "--min L1/L4/L6=2 --max cape:M1/M3=1",
    "--near large,medium=330",
    "--grows cape:medium=hops,peppers",
    "--reach starter=600:hops,zinc",
    "--reach starters=450:hops,zinc,grapes",
    "--rank share",
    "--rank share --players 2",
    "--dlc1 off",
    "--dlc1 off --grows M4*=hops",
)


def seconds_for(program: str, options: str) -> float:
    runs = []
    with tempfile.TemporaryDirectory() as cache:
        for _ in range(3):
            start = time.perf_counter()
            command = [program, "find", "--threads", "1", "--cache", cache, "--format", "json", *options.split()]
            answer = subprocess.run(command, check=True, capture_output=True, timeout=20).stdout
            runs.append(time.perf_counter() - start)
            if json.loads(answer)["source"] != "baseline":
                sys.exit(f"{options}: needed a scan")
    return min(runs)


def main(program: str) -> None:
    for avoid, size in itertools.product(("rivers", "none"), ISLAND_SIZES):
        choices = (f"--map {name} --island-size {islands}" for name in MAPS for islands in ISLAND_SIZES)
        times = [seconds_for(program, f"--top 1000 --avoid {avoid} --map-size {size} {each}") for each in choices]
        print(f"{1000 * min(times):4.0f} to {1000 * max(times):4.0f} ms  --top 1000 --avoid {avoid} --map-size {size}")
    for dlc12 in ("on", "off"):
        print(f"--dlc12 {dlc12}, in ms\n{'':12}" + "".join(f"{size:>8}" for size in ISLAND_SIZES))
        for name in MAPS:
            times = [seconds_for(program, f"--dlc12 {dlc12} --map {name} --island-size {size}") for size in ISLAND_SIZES]
            print(f"{name:12}" + "".join(f"{1000 * each:8.0f}" for each in times))
        for options, name in itertools.product(FURTHER, ("snowflake", "all")):
            took = seconds_for(program, f"--dlc12 {dlc12} --map {name} --island-size medium {options}")
            print(f"{1000 * took:6.0f}  --map {name} --island-size medium {options}")
        for options, name in itertools.product(WITH_LARGE_ISLANDS, ("corners", "all")):
            took = seconds_for(program, f"--dlc12 {dlc12} --map {name} {options}")
            print(f"{1000 * took:6.0f}  --map {name} {options}")


if __name__ == "__main__":
    main(sys.argv[1])
