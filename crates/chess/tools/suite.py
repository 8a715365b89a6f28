#!/usr/bin/env python3
"""Runs UCI engines over an EPD test suite: positions solved, nodes a second, CPU time.

Needs python-chess. Speed is given by CPU time too, which a busy machine distorts less.
"""

import argparse
import os
import time
from pathlib import Path

import chess
import chess.engine


def children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def read_position(line: str) -> tuple[chess.Board, object]:
    """A line of EPD with its best moves, or a plain FEN."""
    if line.split()[-1].isdigit():
        return chess.Board(line), None
    board, operations = chess.Board.from_epd(line)
    return board, operations.get("bm")


def measure(command: str, suite: list[str], limit: chess.engine.Limit, threads: int) -> str:
    solved = nodes = 0
    cpu_before = children_cpu_seconds()
    with chess.engine.SimpleEngine.popen_uci(command, timeout=60) as engine:
        engine.configure({"Hash": 16, "Threads": threads})
        started = time.monotonic()
        for line in suite:
            board, best = read_position(line)
            result = engine.play(board, limit, game=line, info=chess.engine.INFO_BASIC)
            solved += isinstance(best, list) and result.move in best
            nodes += result.info.get("nodes", 0)
        seconds = time.monotonic() - started
        engine.quit()
    cpu = children_cpu_seconds() - cpu_before
    return (
        f"{command}: solved {solved} of {len(suite)}; {nodes} nodes, "
        f"{nodes / seconds:.0f} a second, {nodes / cpu:.0f} a CPU second"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="an EPD file")
    parser.add_argument("engines", nargs="+", help="the engines' programs")
    limits = parser.add_mutually_exclusive_group(required=True)
    limits.add_argument("--seconds", type=float, help="for each position")
    limits.add_argument("--nodes", type=int, help="for each position")
    limits.add_argument("--depth", type=int, help="for each position")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--first", type=int, help="use only this many positions")
    options = parser.parse_args()
    lines = [line for line in options.suite.read_text().splitlines() if line.strip()]
    limit = chess.engine.Limit(options.seconds, options.depth, options.nodes)
    for command in options.engines:
        print(measure(command, lines[: options.first], limit, options.threads))


if __name__ == "__main__":
    main()
