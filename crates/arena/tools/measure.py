#!/usr/bin/env python3
"""Takes the measurements of the arena and the engine servers. It reads /proc, so it needs Linux.

measure.py usage COMMAND...    its peak memory, and its share of the CPU beside its children's
measure.py stop ENGINE         how soon a UCI engine answers `stop`
measure.py suggest BOT         how soon a TBP bot answers `suggest`
measure.py turns BRAIN         the time and memory that a Gomocup engine takes under limits
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

SAMPLES = 200
LONGEST_THINK_SECONDS = 0.04
# User and system time, then the same for children, among the fields of stat that follow the name.
TIME_FIELDS = slice(11, 15)
GOMOKU_GAMES = 16
TURN_MS = 100
MAX_MEMORY = 32 << 20
CHESS_LINE = "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3 e7e5 d4b3 c8e6 f2f3 f8e7"


class Engine(subprocess.Popen[str]):
    """A program that is spoken to in lines."""

    def __init__(self, command: list[str]) -> None:
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def say(self, line: str) -> None:
        print(line, file=self.stdin, flush=True)

    def ask(self, line: str, awaited: str, ignoring: str | None = None) -> tuple[str, float]:
        """The first answer that holds `awaited`, and the milliseconds that it took."""
        began = time.perf_counter()
        self.say(line)
        lines = (heard for heard in self.stdout or [] if not (ignoring and ignoring in heard))
        answer = next(heard for heard in lines if awaited in heard)
        return answer, 1000 * (time.perf_counter() - began)


def think() -> None:
    time.sleep(random.uniform(0, LONGEST_THINK_SECONDS))


def stop_delays(engine: Engine) -> list[float]:
    engine.ask("uci", "uciok")
    engine.ask("isready", "readyok")
    moves, delays = CHESS_LINE.split(), []
    for sample in range(SAMPLES):
        engine.say(f"position startpos moves {' '.join(moves[: sample % len(moves)])}")
        engine.say("go infinite")
        think()
        delays.append(engine.ask("stop", "bestmove")[1])
    return delays


def suggest_delays(bot: Engine) -> list[float]:
    """The bot plays one solo game, with bags of seven."""
    pieces = (piece for _ in range(SAMPLES) for piece in random.sample("IOTLJSZ", 7))
    bot.ask(json.dumps({"type": "rules"}), "ready")
    queue = [next(pieces) for _ in range(7)]
    empty = {"hold": None, "combo": 0, "back_to_back": False, "board": [[None] * 10] * 40}
    bot.say(json.dumps({"type": "start", "queue": queue, **empty}))
    delays = []
    for _ in range(SAMPLES):
        think()
        answer, delay = bot.ask(json.dumps({"type": "suggest"}), "suggestion")
        bot.say(json.dumps({"type": "play", "move": json.loads(answer)["moves"][0]}))
        bot.say(json.dumps({"type": "new_piece", "piece": next(pieces)}))
        delays.append(delay)
    return delays


def game_delays(brain: Engine, size: int) -> list[float]:
    """The engine plays both sides from two random stones, for at most 100 moves."""
    brain.ask(f"START {size}", "OK")
    middle = range(size // 2 - 3, size // 2 + 4)
    stones, delays = random.sample([f"{x},{y}" for x in middle for y in middle], 2), []
    while len(stones) < 100:
        owned = [f"{stone},{1 + (len(stones) - ply) % 2}" for ply, stone in enumerate(stones)]
        answer, delay = brain.ask("\n".join(["BOARD", *owned, "DONE"]), ",", ignoring="MESSAGE")
        if answer.startswith("ERROR"):
            break
        stones.append(answer.strip())
        delays.append(delay)
    return delays


def turn_delays(brain: Engine) -> list[float]:
    """Goes through both sizes and both rules, printing the peak memory on the way."""
    brain.say(f"INFO timeout_turn {TURN_MS}\nINFO max_memory {MAX_MEMORY}")
    delays = []
    for game in range(1, GOMOKU_GAMES + 1):
        brain.say(f"INFO rule {game // 2 % 2}")
        delays += game_delays(brain, [15, 20][game % 2])
        if game % 4 == 0:
            peak = peak_kilobytes(Path(f"/proc/{brain.pid}"))
            print(f"peak memory {peak / 1024:.1f} MB after {game} games")
    return delays


def print_delays(delays: list[float]) -> None:
    centiles = statistics.quantiles(delays, n=100)
    print(f"{len(delays)} answers: median {centiles[49]:.2f} ms,", end=" ")
    print(f"95% within {centiles[94]:.2f} ms, longest {max(delays):.2f} ms")


def peak_kilobytes(process: Path) -> int:
    """0 once the process has ended."""
    lines = (process / "status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), 0)


def print_usage(command: list[str]) -> None:
    """Prints to standard error, so that the command may be an engine in a match."""
    with subprocess.Popen(command) as program:
        process, peak = Path(f"/proc/{program.pid}"), 0
        # Until it is reaped, an ended process keeps its accounts of time, but not of memory.
        while not os.waitid(os.P_PID, program.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG):
            peak = max(peak, peak_kilobytes(process))
            time.sleep(0.02)
        fields = (process / "stat").read_text().rpartition(")")[2].split()
    seconds = [int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[TIME_FIELDS]]
    own, children = sum(seconds[:2]), sum(seconds[2:])
    share = f"{own:.2f} s of {own + children:.2f} s, {own / (own + children):.1%}"
    print(f"peak memory {peak / 1024:.1f} MB; own CPU {share}", file=sys.stderr)


def main() -> None:
    random.seed(1)
    match sys.argv[1:]:
        case ["usage", *command] if command:
            print_usage(command)
        case ["stop" | "suggest" | "turns" as request, *command] if command:
            delays = {"stop": stop_delays, "suggest": suggest_delays, "turns": turn_delays}[request]
            with Engine(command) as engine:
                print_delays(delays(engine))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
