"""Runs a command, and says how much of the CPU time was its own and not its children's.

    python3 referee_share.py parlor chess match --bot exec:stockfish --bot exec:stockfish ...

It reads /proc, so it needs Linux.
"""

import os
import subprocess
import sys
from pathlib import Path

# User and system time, then the same for children, among the fields that follow the name.
TIME_FIELDS = slice(11, 15)


def main() -> None:
    with subprocess.Popen(sys.argv[1:]) as referee:
        # Until it is reaped, an ended process keeps its accounts.
        os.waitid(os.P_PID, referee.pid, os.WEXITED | os.WNOWAIT)
        fields = (
            Path(f"/proc/{referee.pid}/stat").read_text().rpartition(")")[2].split()
        )
    seconds = [int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[TIME_FIELDS]]
    own, bots = sum(seconds[:2]), sum(seconds[2:])
    print(f"referee {own:.2f} s, bots {bots:.2f} s, share {own / (own + bots):.1%}")


if __name__ == "__main__":
    main()
