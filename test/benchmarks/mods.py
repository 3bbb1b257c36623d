#!/usr/bin/python3
"""Times extracting with mods that change no map, and searching on the sample mods' packs, against the plain game.

    test/benchmarks/mods.py PROGRAM WORK_FOLDER

Needs ../shared. The full-size stand-in install, 600 MB, is built in WORK_FOLDER once.
"""
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

SHARED = Path(__file__).resolve().parents[3] / "shared"
PATCH = "data/config/export/main/asset/assets.xml"
FIRST_FILLER_GUID = 3_000_000
WIDE_PATHS = [f"//*[self::Text or self::Cost{i}]/LocaText" for i in range(17)]


def patch(number: int) -> str:
    """50 operations in the forms that public mods use most. Every tenth mod also searches the whole file."""
    operations = []
    for step in range(10):
        guid, own = FIRST_FILLER_GUID + 3000 * number + step, 1_500_000_000 + 100 * number + step
        asset = f"<Asset><Values><Standard><GUID>{own}</GUID></Standard><ItemEffect><Item>{step}</Item></ItemEffect></Values></Asset>"
        operations += [
            f'<ModOp Type="addNextSibling" GUID="{guid}" Condition="!@{own}">{asset}</ModOp>',
            f'<ModOp Type="merge" GUID="{guid}" Path="/Values/Standard"><Name>Mod {number}</Name></ModOp>',
            f'<ModOp Type="add" Path="@{own}/ItemEffect"><Item>x</Item></ModOp>',
            f"<ModOp Type=\"replace\" Path=\"//Asset[Values/Standard/GUID='{guid}']/Values/Text\"><Text /></ModOp>",
            f"<ModOp Type=\"remove\" Path=\"//Values[Standard/GUID='{own}']/ItemEffect/Item[1]\" />",
        ]
    if number % 10 == 0:
        operations.append("<ModOp Type=\"add\" Path=\"//ItemEffect[Item='x']\"><Item>y</Item></ModOp>")
    return "<ModOps>\n" + "\n".join(operations) + "\n</ModOps>"


def write_mods(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for number in range(200):
        files = {"modinfo.json": json.dumps({"ModID": f"mod{number}", "Version": "1.0"}), PATCH: patch(number)}
        if number % 4 == 0:
            with zipfile.ZipFile(folder / f"mod{number}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
                for name, text in files.items():
                    archive.writestr(name, text)
            continue
        for name, text in files.items():
            path = folder / f"mod{number}" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


def write_mod(folder: Path, paths: list[str]) -> Path:
    (folder / PATCH).parent.mkdir(parents=True, exist_ok=True)
    operations = "".join(f'<ModOp Type="add" Path="{path}"><Item/></ModOp>' for path in paths)
    (folder / PATCH).write_text(f"<ModOps>{operations}</ModOps>")
    return folder


def best_runs(commands: list[list]) -> list[tuple[float, float]]:
    """Seconds of processor time, the helper process included, and the megabytes of the largest process."""
    def measure(command: list) -> tuple[float, float]:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {command}")
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000

    return [min(runs) for runs in zip(*[[measure(command) for command in commands] for _ in range(3)])]


def main(program: str, work: Path) -> None:
    game, samples = work / "game", work / "samples"
    if not samples.exists():
        subprocess.run(["/usr/bin/python3", SHARED / "tools/make_install.py", game, "--full-size", "--mods"], check=True)
        (game / "mods").rename(samples)
    write_mods(work / "many")

    def extract(pack: str, *options: object) -> list:
        return [program, "extract", game, "-o", work / pack, *options]

    mod_folders = {
        "200 mods": work / "many",
        "17 paths over all elements": write_mod(work / "wide", WIDE_PATHS),
        "a runaway path": write_mod(work / "runaway", ["//*[count(//*[count(//*[count(//*) > 0]) > 0]) = 0]"]),
    }
    with_mods = [extract(f"{folder.name}.pack", "--mods-dir", folder) for folder in mod_folders.values()]
    plain, *modded = best_runs([extract("plain.pack"), *with_mods])
    print(f"extract: {plain[0]:.2f} s, {plain[1]:.0f} MB")
    for name, (seconds, megabytes) in zip(mod_folders, modded):
        print(f"with {name}: {seconds:.2f} s, {megabytes:.0f} MB")

    (game / "mods").symlink_to(work.resolve() / "installed")
    try:
        write_mod(work / "installed/wide", WIDE_PATHS)
        print("with those 17 paths installed, without --mods: {:.2f} s, {:.0f} MB".format(*best_runs([extract("plain.pack")])[0]))
    finally:
        (game / "mods").unlink()
    diff = json.loads(subprocess.check_output([program, "pack", "diff", "builtin", work / "many.pack", "--format", "json"]))
    print(f"changes against the built-in data: {len(diff['changes'])}")

    mods = sorted(samples.iterdir())
    for mod in mods:
        subprocess.run(extract(f"{mod.name}.pack", "--mods-dir", mod), check=True, capture_output=True)
    search = [program, "find", "--avoid", "none", "--to", "20000000", "--threads", "1", "--rescan", "--cache", work / "cache"]
    plain, *others = best_runs([[*search, "--pack", work / f"{name}.pack"] for name in ["plain", *(mod.name for mod in mods)]])
    for mod, (seconds, _) in zip(mods, others):
        print(f"find on {mod.name}: {plain[0] / seconds:.2f} of the plain game's rate")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
