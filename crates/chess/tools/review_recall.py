#!/usr/bin/env python3
"""Measures how many of Stockfish's blunders `parlor chess review` marks as a mistake or worse.

Needs python-chess and `stockfish` on PATH.

    review_recall.py label GAMES.pgn > labels.jsonl
    parlor chess review GAMES.pgn --json | review_recall.py compare labels.jsonl
"""

import argparse
import json
import math
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import chess.engine
import chess.pgn
from chess.engine import Cp, Score

DEPTH = 16
VERDICTS = ["good", "inaccuracy", "mistake", "blunder"]
SERIOUS = ["mistake", "blunder"]


def win_percent(score: Score) -> float:
    centipawns = max(-1000, min(1000, score.score(mate_score=100_000)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def by_lead(lead: Score) -> str:
    if lead >= Cp(1000):
        return "inaccuracy"
    return "mistake" if lead >= Cp(700) else "blunder"


def is_mating(score: Score) -> bool:
    return score.is_mate() and score > Cp(0)


def verdict(before: Score, after: Score) -> str:
    """Lichess's verdict on a move that took the mover from one score to the other."""
    if is_mating(-after) and not is_mating(-before):
        return by_lead(-before)
    if is_mating(before) and not is_mating(after):
        return by_lead(after)
    drop = win_percent(before) - win_percent(after)
    return VERDICTS[sum(drop >= least for least in (5, 10, 15))]


def label_game(engine: chess.engine.SimpleEngine, game: chess.pgn.Game) -> list[str]:
    limit = chess.engine.Limit(depth=DEPTH)
    nodes: list[chess.pgn.GameNode] = [game, *game.mainline()]
    found = [engine.analyse(node.board(), limit, game=game) for node in nodes]
    return [
        "good"
        if before.get("pv", [])[:1] == [move]
        else verdict(before["score"].relative, -after["score"].relative)
        for move, (before, after) in zip(game.mainline_moves(), pairwise(found), strict=True)
    ]


def label(path: Path) -> None:
    with (
        chess.engine.SimpleEngine.popen_uci("stockfish") as engine,
        path.open() as games,
    ):
        while game := chess.pgn.read_game(games):
            print(json.dumps(label_game(engine, game)), flush=True)


def share(hits: int, total: int) -> str:
    """A share with its 95% Wilson interval."""
    if total == 0:
        return "there were none"
    z = 1.96
    centre = (hits + z * z / 2) / (total + z * z)
    spread = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return f"{hits}/{total} = {hits / total:.1%} ({centre - spread:.1%} to {centre + spread:.1%})"


def compare(path: Path) -> None:
    pairs: Counter[tuple[str, str]] = Counter()
    for labels, review in zip(path.read_text().splitlines(), sys.stdin, strict=True):
        ours = [move["judgement"].replace("best", "good") for move in json.loads(review)["moves"]]
        pairs.update(zip(json.loads(labels), ours, strict=True))
    print("Stockfish down, Parlor across:", *VERDICTS)
    for theirs in VERDICTS:
        print(f"{theirs:>10}", *(f"{pairs[theirs, own]:6}" for own in VERDICTS))
    found = sum(pairs["blunder", own] for own in SERIOUS)
    print("Blunders found:", share(found, sum(pairs["blunder", own] for own in VERDICTS)))
    upheld = sum(pairs[theirs, "blunder"] for theirs in SERIOUS)
    print(
        "Blunders upheld:",
        share(upheld, sum(pairs[theirs, "blunder"] for theirs in VERDICTS)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["label", "compare"])
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    (label if arguments.action == "label" else compare)(arguments.file)


if __name__ == "__main__":
    main()
