"""A Tetris bot that keeps its stack low, flat and free of holes, under any rules.

    parlor tetris match --bot "pipe:python3 tetris_bot.py" --bot random

Parlor sends a JSON position a line, with its legal `moves`, and reads one of them a line.
"""

import json
import sys
from itertools import pairwise

Move = list[list[int]]  # Four [x, y] cells, x from the left and y from the top.


def after(board: list[str], move: Move) -> list[str]:
    """The rows that are left once the piece has locked and full rows have gone."""
    rows = [
        "".join("#" if [x, y] in move else cell for x, cell in enumerate(row))
        for y, row in enumerate(board)
    ]
    return [row for row in rows if "." in row]


def score(board: list[str], move: Move) -> float:
    """How good the move is. Change this first."""
    above_the_board = sum(y < 0 for _, y in move)
    columns = ["".join(cells).lstrip(".") for cells in zip(*after(board, move), strict=True)]
    heights = [len(column) for column in columns]
    holes = sum(column.count(".") for column in columns)
    steps = sum(abs(left - right) for left, right in pairwise(heights))
    return -100 * above_the_board - sum(heights) - 3 * holes - 0.5 * steps


def main() -> None:
    for line in sys.stdin:
        position = json.loads(line)
        best = max(position["moves"], key=lambda move: score(position["board"], move))
        print(json.dumps(best), flush=True)  # Without the flush, Parlor would never see the move.


if __name__ == "__main__":
    main()
