"""Measures the full-screen front end on a pseudo-terminal. Linux only.

Usage: python3 crates/tui/measure.py target/release/parlor
"""

import os
import pty
import select
import signal
import statistics
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

END_OF_FRAME = b"\x1b[?2026l"
BACKGROUND_QUERY = b"\x1b]11;?"
BACKGROUND_REPLY = b"\x1b]11;rgb:0000/0000/0000\x07"
LEFT, RIGHT, UP = b"\x1b[D", b"\x1b[C", b"\x1b[A"
SIZES = [(80, 24), (160, 50)]
STARTS = 20
KEYS = 200
WINDOWS = 5
WINDOW_SECONDS = 3
KEYS_A_SECOND = 8


@dataclass
class Program:
    """The program, and the terminal's end of its pseudo-terminal."""

    pid: int
    terminal: int

    def frame(self, patience: float = 10) -> bool:
        """Reads to the end of a frame, and says whether one came in time."""
        seen = b""
        while END_OF_FRAME not in seen:
            if not select.select([self.terminal], [], [], patience)[0]:
                return False
            chunk = os.read(self.terminal, 1 << 16)
            if BACKGROUND_QUERY in chunk:
                self.press(BACKGROUND_REPLY)
            seen += chunk
        return True

    def press(self, keys: bytes) -> None:
        os.write(self.terminal, keys)

    def watch(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.frame(left)

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


@contextmanager
def running(home: str, size: tuple[int, int], *arguments: str) -> Iterator[Program]:
    environment = {"PARLOR_HOME": home, "TERM": "xterm", "COLORTERM": "truecolor"}
    pid, terminal = pty.fork()
    if pid == 0:
        termios.tcsetwinsize(0, (size[1], size[0]))
        os.execve(sys.argv[1], ["parlor", *arguments], environment)
    try:
        yield Program(pid, terminal)
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        os.close(terminal)


def first_frame_ms(home: str, size: tuple[int, int]) -> float:
    start = time.perf_counter()
    with running(home, size) as program:
        assert program.frame()
        return 1000 * (time.perf_counter() - start)


def key_ms(home: str, size: tuple[int, int]) -> Iterator[float]:
    """Zen shows no timer, so the frame after a key is that key's."""
    with running(home, size, "tetris", "--mode", "zen") as program:
        program.watch(0.5)
        for key in [LEFT, RIGHT] * (KEYS // 2):
            program.watch(0.03)
            start = time.perf_counter()
            program.press(key)
            assert program.frame()
            yield 1000 * (time.perf_counter() - start)


def cpu_percent(program: Program, keys: list[bytes]) -> Iterator[float]:
    for _ in range(WINDOWS):
        cpu, start = program.cpu_seconds(), time.monotonic()
        for step in range(WINDOW_SECONDS * KEYS_A_SECOND):
            program.press(keys[step % len(keys)])
            program.watch(1 / KEYS_A_SECOND)
        yield 100 * (program.cpu_seconds() - cpu) / (time.monotonic() - start)


def report(what: str, values: list[float]) -> None:
    low, middle, high = min(values), statistics.median(values), max(values)
    print(f"  {what}: median {middle:.2f}, {low:.2f} to {high:.2f}, n = {len(values)}")


def measure(home: str, size: tuple[int, int]) -> None:
    print(f"{size[0]}x{size[1]}")
    report("first frame, ms", [first_frame_ms(home, size) for _ in range(STARTS)])
    report("key to frame, ms", list(key_ms(home, size)))
    with running(home, size, "tetris", "--mode", "sprint") as program:
        program.watch(4)
        # Five pieces in all, which cannot top out.
        keys = [LEFT, UP, RIGHT, UP] * 4 + [b" "]
        report("sprint, % of a core", list(cpu_percent(program, keys)))
    with running(home, size, "chess", "--first") as program:
        program.watch(1)
        report("idle, % of a core", list(cpu_percent(program, [b""])))


if __name__ == "__main__":
    for each in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            measure(folder, each)
