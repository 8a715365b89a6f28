"""A tic-tac-toe and gomoku bot that makes the longest line it can, or blocks a longer one.

    parlor tictactoe match --bot "pipe:python3 tictactoe_bot.py" --bot random
    parlor gomoku match --bot "pipe:python3 tictactoe_bot.py" --bot random

Parlor sends a board a line, such as X../.O./..., and reads a cell a line, such as b2.
"""

import os
import random
import sys

Cell = tuple[int, int]  # Column and row, from the bottom left.
Board = dict[Cell, str]

DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


def read(line: str) -> tuple[Board, str]:
    """The board, and the mark to move."""
    rows, _, named = line.strip().partition(" ")
    board = {
        (x, y): mark
        for y, row in enumerate(reversed(rows.split("/")))
        for x, mark in enumerate(row)
    }
    return board, named.upper() or ("O" if rows.count("X") > rows.count("O") else "X")


def longest_line(board: Board, cell: Cell, mark: str) -> int:
    """How many in a row the mark would have by taking the cell."""

    def reach(right: int, up: int) -> int:
        steps = 1
        while board.get((cell[0] + steps * right, cell[1] + steps * up)) == mark:
            steps += 1
        return steps - 1

    return max(reach(right, up) + 1 + reach(-right, -up) for right, up in DIRECTIONS)


def score(board: Board, cell: Cell, mine: str) -> float:
    """How good the cell is for the side to move. Change this first."""
    theirs = "O" if mine == "X" else "X"
    return max(longest_line(board, cell, mine), longest_line(board, cell, theirs) - 0.5)


def main() -> None:
    random.seed(os.environ.get("PARLOR_SEED"))
    for line in sys.stdin:
        board, mine = read(line)
        cells = [cell for cell, mark in board.items() if mark == "."]
        random.shuffle(cells)
        x, y = max(cells, key=lambda cell: score(board, cell, mine))
        print(f"{chr(ord('a') + x)}{y + 1}", flush=True)  # Parlor sees nothing until a flush.


if __name__ == "__main__":
    main()
