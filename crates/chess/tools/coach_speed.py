#!/usr/bin/env python3
"""Times a large import, the history and the explorer after it, a large study, and reviews.

Needs python-chess, GNU time and Linux.

    coach_speed.py history target/release/parlor GAMES.tsv
    coach_speed.py study target/release/parlor
    coach_speed.py review target/release/parlor GAMES.tsv
"""

import argparse
import csv
import os
import random
import resource
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import chess.pgn

PLIES = 80
STUDY_NODES = 20_000
STUDY_STEPS = 200
IMPORTED = [10_000, 100_000]
OPENINGS_OF_THE_HISTORY = 20
REVIEWED = 8
PLAYER = "Ann"


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


def run(parlor: Path, home: Path, words: str, typed: str = "") -> Cost:
    report = home / "time.txt"
    # A child of this script would count the script's own memory in its peak.
    command = ["time", "-f", "%M", "-o", str(report), str(parlor), *shlex.split(words)]
    started = time.perf_counter()
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        command,
        input=typed.encode(),
        capture_output=True,
        env=os.environ | {"PARLOR_HOME": str(home)},
        cwd=home,
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(time.perf_counter() - started, cpu, int(report.read_text()) / 1024)


def show(name: str, costs: list[Cost]) -> None:
    def spread(values: list[float]) -> str:
        return f"{median(values):.3f} s ({min(values):.3f} to {max(values):.3f})"

    print(
        f"{name}, {len(costs)} times: CPU {spread([cost.cpu_seconds for cost in costs])},",
        f"elapsed {spread([cost.seconds for cost in costs])},",
        f"{max(cost.megabytes for cost in costs):.0f} MB",
        flush=True,
    )


def timed_score(moves: str) -> str:
    """Moves with a clock reading each, as lichess writes them."""
    return " ".join(
        f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move} {{ [%clk 0:{59 - ply % 60:02}:00] }}"
        for ply, move in enumerate(moves.split())
    )


def rows_of(table: Path) -> list[dict[str, str]]:
    with table.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def online_games(table: Path) -> Iterator[str]:
    """The games of a table, over and over, each time with other headers."""
    rng = random.Random(1)
    for number, row in enumerate(cycle(rows_of(table))):
        start = datetime(2025, 1, 1, tzinfo=UTC) - timedelta(minutes=17 * number)
        white, black = rng.sample([PLAYER, f"rival{rng.randrange(50_000)}"], 2)
        score, result = timed_score(row["moves"]), row["result"]
        headers = {
            "Event": "Rated blitz game",
            "Site": f"https://example.org/{number:08x}",
            "Date": f"{start:%Y.%m.%d}",
            "White": white,
            "Black": black,
            "Result": result,
            "UTCDate": f"{start:%Y.%m.%d}",
            "UTCTime": f"{start:%H:%M:%S}",
            "WhiteElo": rng.randrange(1200, 2200),
            "BlackElo": rng.randrange(1200, 2200),
            "Variant": "Standard",
            "TimeControl": "300+3",
            "ECO": "A00",
            "Termination": "Normal",
        }
        head = "".join(f'[{name} "{value}"]\n' for name, value in headers.items())
        yield f"{head}\n{score} {result}\n\n"


def time_history(parlor: Path, table: Path) -> None:
    for count in IMPORTED:
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            with (home / "games.pgn").open("w") as file:
                file.writelines(islice(online_games(table), count))
            words = f"history import games.pgn --player {PLAYER}"
            show(f"Import of {count} games", [run(parlor, home, words)])
            for name in ["games.pgn", "parlor.db"]:
                print(f"{name}: {(home / name).stat().st_size / 2**20:.0f} MB")
            for name, words, typed in [
                ("The list", "history", ""),
                ("The menu and then the history screen", "--plain", "history\n"),
                ("The explorer at the start", "chess explore", ""),
                ("The explorer after 1.e4 e5", "chess explore 'e4 e5'", ""),
            ]:
                times = range(OPENINGS_OF_THE_HISTORY)
                show(name, [run(parlor, home, words, typed) for _ in times])


def large_study() -> chess.pgn.Game:
    """Lines of up to 20 random moves, each of which leaves an earlier line."""
    rng, study = random.Random(1), chess.pgn.Game()
    nodes: list[chess.pgn.GameNode] = [study]
    while len(nodes) <= STUDY_NODES:
        node = rng.choice(nodes)
        board = node.board()
        for _ in range(20):
            if moves := [move for move in board.legal_moves if not node.has_variation(move)]:
                board.push(rng.choice(moves))
                node = node.add_variation(board.peek(), comment="A note" * (len(nodes) % 9 == 0))
                nodes.append(node)
    return study


def time_study(parlor: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "study.pgn").write_text(str(large_study()))
        run(parlor, home, "history import study.pgn")
        steps = "next\nprevious\n" * (STUDY_STEPS // 2)
        for name, typed in [("Opening it", ""), (f"That and {STUDY_STEPS} steps", steps)]:
            times = range(OPENINGS_OF_THE_HISTORY)
            show(name, [run(parlor, home, "history replay 1 --plain", typed) for _ in times])


def first_forty_moves(table: Path) -> Iterator[str]:
    games = (row["moves"].split() for row in rows_of(table))
    return (timed_score(" ".join(moves[:PLIES])) for moves in games if len(moves) >= PLIES)


def time_review(parlor: Path, table: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        games = islice(first_forty_moves(table), REVIEWED)
        costs = [run(parlor, Path(home), "chess review -", game) for game in games]
    show("Review of 40 moves", costs)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    for name in ["history", "study", "review"]:
        action = actions.add_parser(name)
        action.add_argument("parlor", type=Path)
        if name != "study":
            action.add_argument("games", type=Path)
    arguments = parser.parse_args()
    parlor = arguments.parlor.resolve()
    if arguments.action == "history":
        time_history(parlor, arguments.games)
    elif arguments.action == "study":
        time_study(parlor)
    else:
        time_review(parlor, arguments.games)


if __name__ == "__main__":
    main()
