#!/usr/bin/env python3
"""Scans with varied queries on one thread, and prints each one's share of the seeding floor, the slowest last."""

import argparse
import json
import resource
import subprocess
import sys

QUERIES = [
    "",
    "--map all",
    "--map random",
    "--map snowflake --island-size small",
    "--map atoll --island-size medium",
    "--map-size small",
    "--map archipelago --mode campaign --near Ditchwater,L4=900",
    "--want L4,cape:L1,new:L8 --avoid S8",
    "--near Blake,starters=600 --rank fair",
    "--grows starter=peppers",
    "--max-rivers 3",
    "--difficulty hard --max-rivers 14",
    "--difficulty hard --rank rivers",
    "--rank rivers --map all",
    "--avoid none",
    "--avoid none --map all",
    "--avoid none --map random",
    "--avoid none --map atoll --island-size medium",
    "--avoid none --map-size small --npcs 0 --pirates 0",
    "--avoid none --rank fair --mode multi",
    "--avoid none --top 10000",
    "--avoid none --want-starter L4",
    "--avoid none --want S3,cape:M5",
    "--avoid none --weight old=0,cape=0,new=1",
    "--avoid none --score L4=1000000,S8=-50000",
    "--avoid none --want cape:L4@1",
    "--avoid none --want-starter L1/L4",
    "--avoid none --min L1/L4/L6=2 --max cape:M1/M3=1",
    "--avoid none --near Blake,L4/L6=400",
    "--avoid none --rank share",
    "--avoid none --rank share --players 2",
    "--avoid none --reach starter=600:hops,zinc",
    "--avoid none --near L4,Blake=600",
    "--avoid none --far Harlow,L1*=900 --near new:Sarmento,L8*=600",
    "--avoid none --min new:land=290000 --max cape:land=290000",
    "--avoid none --grows L4=peppers",
    "--avoid none --mines starter=zinc --extra-draws 0",
]


def run(program: str, words: list[str]) -> tuple[subprocess.CompletedProcess[str], float]:
    """With the processor's seconds, which a busy machine hardly changes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([program, *words, "--format", "json"], capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seeds", type=int, default=200_000_000)
    parser.add_argument("--kernel", default="auto")
    parser.add_argument("--pack", help="queries that it rules out are skipped")
    parser.add_argument("--only", default="", help="the queries with this text")
    options = parser.parse_args()

    floor = json.loads(run(options.program, ["bench", "--kernel", options.kernel])[0].stdout)[0]["floor"]
    print(f"floor: {floor / 1e6:.1f} million seeds a second")
    common = ["find", "--rescan", "--threads", "1", "--kernel", options.kernel, "--to", str(options.seeds - 1)]
    if options.pack:
        common += ["--pack", options.pack]
    rates: dict[str, float] = {}
    for query in (each for each in QUERIES if options.only in each):
        done, seconds = run(options.program, common + query.split())
        if done.returncode == 0:
            rates[query] = options.seeds / seconds
        else:
            print(f"skipped {query}: {done.stderr.strip()}", file=sys.stderr)
    for query, rate in sorted(rates.items(), key=lambda item: -item[1]):
        print(f"{rate / 1e6:6.1f} {rate / floor:4.0%}  {query or '(the default)'}")


if __name__ == "__main__":
    main()
