"""A batch's time from Python, beside that of `boardlens solve` on the same file.

Usage: speed.py FILE...     files of positions, one a line; run it where the wheel is installed

The command's time is that of the whole process, and Python's that of one call. They take turns, and each
time is the least of five.
"""

import subprocess
import sys
import time
from pathlib import Path

import boardlens
from support import BUILT

for name in sys.argv[1:]:
    games = [line.split()[0] for line in Path(name).read_text().splitlines()]
    commands, calls = [], []
    for _ in range(5):
        start = time.perf_counter()
        run = subprocess.run([BUILT / "boardlens", "solve"], input="\n".join(games), capture_output=True, text=True)
        middle = time.perf_counter()
        solved = boardlens.solve(games, progress=False)
        commands.append(middle - start)
        calls.append(time.perf_counter() - middle)
        assert [str(one.score) for one in solved] == run.stdout.split()[1::2]
    print(f"{name}: command {min(commands):.3f} s, Python {min(calls):.3f} s, {min(calls) / min(commands):.2f}×")
