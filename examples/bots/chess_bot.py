"""A chess bot that takes what it can and tries not to leave anything hanging.

    pip install chess
    parlor chess match --bot "pipe:python3 chess_bot.py" --bot random

Parlor sends a FEN a line, and reads a move a line, such as e2e4.
"""

import os
import random
import sys

import chess

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
MATE = 1000


def captured(board: chess.Board, move: chess.Move) -> int:
    """What the move takes, in pawns."""
    if not board.is_capture(move):
        return 0
    return VALUES[board.piece_type_at(move.to_square) or chess.PAWN]


def score(board: chess.Board, move: chess.Move) -> float:
    """How good the move is for the side that makes it. Change this first."""
    gain = captured(board, move) + (VALUES[move.promotion] if move.promotion else 0)
    after = board.copy(stack=False)
    after.push(move)
    replies = list(after.legal_moves)
    if not replies:
        return MATE if after.is_check() else -1
    loss = max(captured(after, reply) for reply in replies)
    return gain - loss - len(replies) / 100


def main() -> None:
    random.seed(os.environ.get("PARLOR_SEED"))
    for line in sys.stdin:
        board = chess.Board(line.strip())
        board.chess960 = board.has_chess960_castling_rights()
        moves = list(board.legal_moves)
        random.shuffle(moves)  # Equal moves take turns, or games would go round in circles.
        best = max(moves, key=lambda move: score(board, move))
        print(best.uci(), flush=True)  # Without the flush, Parlor would never see the move.


if __name__ == "__main__":
    main()
