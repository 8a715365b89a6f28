#!/usr/bin/env python3
"""Times a large import, the history after it, and the review of games of 40 moves.

Needs python-chess, GNU time and Linux.

    coach_speed.py history target/release/parlor
    coach_speed.py review target/release/parlor GAMES.pgn
"""

import argparse
import os
import random
import resource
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
DISTINCT_SCORES = 100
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
    command = ["time", "-f", "%M", "-o", str(report), str(parlor), *words.split()]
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


def random_score(rng: random.Random) -> str:
    """Legal moves with a clock reading each, as lichess writes them."""
    board, words = chess.Board(), []
    while board.ply() < PLIES and not board.is_game_over():
        number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
        move = board.san_and_push(rng.choice(list(board.legal_moves)))
        minutes, seconds = divmod(300 - 3 * board.ply(), 60)
        words.append(f"{number} {move} {{ [%clk 0:{minutes:02}:{seconds:02}] }}")
    return random_score(rng) if board.is_game_over() else " ".join(words)


def online_games() -> Iterator[str]:
    rng = random.Random(1)
    scores = [random_score(rng) for _ in range(DISTINCT_SCORES)]
    for number, score in enumerate(cycle(scores)):
        start = datetime(2025, 1, 1, tzinfo=UTC) - timedelta(minutes=17 * number)
        white, black = rng.sample([PLAYER, f"rival{rng.randrange(50_000)}"], 2)
        result = rng.choice(["1-0", "0-1", "1/2-1/2"])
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


def time_history(parlor: Path) -> None:
    for count in IMPORTED:
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            with (home / "games.pgn").open("w") as file:
                file.writelines(islice(online_games(), count))
            words = f"history import games.pgn --player {PLAYER}"
            show(f"Import of {count} games", [run(parlor, home, words)])
            for name in ["games.pgn", "parlor.db"]:
                print(f"{name}: {(home / name).stat().st_size / 2**20:.0f} MB")
            for name, words, typed in [
                ("The list", "history", ""),
                ("The menu and then the history screen", "--plain", "history\n"),
            ]:
                times = range(OPENINGS_OF_THE_HISTORY)
                show(name, [run(parlor, home, words, typed) for _ in times])


def first_forty_moves(path: Path) -> Iterator[str]:
    with path.open() as games:
        while game := chess.pgn.read_game(games):
            moves = list(game.mainline_moves())
            if len(moves) >= PLIES and game.board() == chess.Board():
                yield game.board().variation_san(moves[:PLIES])


def time_review(parlor: Path, path: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        games = islice(first_forty_moves(path), REVIEWED)
        costs = [run(parlor, Path(home), "chess review -", game) for game in games]
    show("Review of 40 moves", costs)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("history").add_argument("parlor", type=Path)
    review = actions.add_parser("review")
    review.add_argument("parlor", type=Path)
    review.add_argument("games", type=Path)
    arguments = parser.parse_args()
    if arguments.action == "history":
        time_history(arguments.parlor.resolve())
    else:
        time_review(arguments.parlor.resolve(), arguments.games)


if __name__ == "__main__":
    main()
