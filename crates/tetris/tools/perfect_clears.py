#!/usr/bin/env python3
"""Times the perfect-clear solver beside solution-finder, one thread each, and compares the answers.

perfect_clears.py target/release/parlor "java -jar sfinder.jar"
"""

import argparse
import json
import re
import resource
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Case:
    name: str
    rows: list[str]
    pattern: str
    lines: int = 4


CASES = [
    Case("Two pieces by the wall", ["XX________"] * 4, "*p2,*p7"),
    Case("Two pieces on the floor", ["XXXX______"] * 2, "*p7,*p2"),
    Case("Three pieces in steps", ["X_________", "XXX_______"] + ["XXXX______"] * 2, "*p2,*p6"),
    Case("Three pieces apart", ["XX_______X"] * 4, "*p4,*p4"),
    Case("Six lines", ["XXX______X"] + ["XXXX_____X"] * 4 + ["XXXXXX__XX"], "*p3,*p5", lines=6),
]


def run(command: list[str], folder: str) -> tuple[str, float]:
    """What the command prints, and its seconds of CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output(command, cwd=folder, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(case: Case, parlor: Path, peer: list[str], folder: str) -> None:
    board = json.dumps({"board": [row.replace("_", ".") for row in case.rows], "piece": "T"})
    ours = ["tetris", "solve", board, "--pattern", case.pattern, "--lines", str(case.lines)]
    printed, seconds = run([str(parlor), *ours, "--threads", "1", "--json"], folder)
    answer = json.loads(printed)

    (Path(folder) / "field.txt").write_text("\n".join([str(case.lines), *case.rows]))
    theirs = ["percent", "-fp", "field.txt", "-p", case.pattern, "-th", "1", "-td", "0", "-fc", "0"]
    printed, peer_seconds = run(peer + theirs, folder)
    found = re.search(r"success = \S+ \((\d+)/(\d+)\)", printed)
    if not found or [answer["success"], answer["total"]] != [int(n) for n in found.groups()]:
        raise SystemExit(f"{case.name}: Parlor answers {answer}, and the peer\n{printed}")
    print(
        f"{case.name}: {answer['success']} of {answer['total']} orders in {seconds:.2f} s",
        f"against {peer_seconds:.1f} s, {peer_seconds / seconds:.0f} times as fast",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parlor", type=Path)
    parser.add_argument("peer", type=shlex.split, help="its command, with absolute paths")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for case in CASES:
            compare(case, arguments.parlor.resolve(), arguments.peer, folder)


if __name__ == "__main__":
    main()
