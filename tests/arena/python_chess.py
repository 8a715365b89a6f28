"""Drives the engine through python-chess, as lichess-bot does."""

import logging
import sys
from typing import ClassVar

import chess
import chess.engine


class Strict(logging.Handler):
    """python-chess only logs the lines that it cannot read."""

    complaints: ClassVar[list[str]] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.complaints.append(record.getMessage())


def play_out(engine: chess.engine.SimpleEngine, board: chess.Board) -> None:
    limit = chess.engine.Limit(white_clock=5, black_clock=5, nodes=1500)
    game = object()
    while not board.is_game_over(claim_draw=True) and board.ply() < 120:
        result = engine.play(board, limit, game=game, ponder=True, info=chess.engine.INFO_ALL)
        assert result.move is not None and board.is_legal(result.move)
        assert result.info["pv"][0] == result.move
        board.push(result.move)


def analyse(engine: chess.engine.SimpleEngine) -> None:
    board = chess.Board("7k/8/6K1/8/8/8/8/R7 w - - 0 1")
    lines = engine.analyse(board, chess.engine.Limit(depth=6), multipv=3)
    assert len(lines) == 3
    assert lines[0]["score"].relative == chess.engine.Mate(1)
    assert lines[0]["wdl"].relative.wins == 1000
    with engine.analysis(chess.Board()) as endless:
        next(info for info in endless if info.get("depth", 0) >= 5)
        endless.stop()
        assert endless.wait().move in list(chess.Board().legal_moves)


logging.getLogger("chess.engine").addHandler(Strict(logging.WARNING))
with chess.engine.SimpleEngine.popen_uci(sys.argv[1], timeout=60) as parlor:
    parlor.configure({"Hash": 4, "Threads": 2, "UCI_ShowWDL": True})
    play_out(parlor, chess.Board())
    play_out(parlor, chess.Board.from_chess960_pos(77))
    analyse(parlor)
    parlor.quit()
assert not Strict.complaints, Strict.complaints
