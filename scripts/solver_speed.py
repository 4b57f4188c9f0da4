"""Time the Connect Four solver beside an earlier build, and on other sizes beside Steininger's c4.

Usage: solver_speed.py BINARY RELEASE FOLDER

RELEASE is the program of commit 7758b54, and FOLDER holds Pons's files and sizes/. c4 is not run. Its
times were measured where that release takes 4.4 s for the empty board, and are scaled by what it takes here.
"""

import argparse
import random
import re
import subprocess
from pathlib import Path

REFERENCE_SECONDS = 4.4
# Each row's size, file, number of positions and c4's seconds.
C4: list[tuple[str, str | None, int, float]] = [
    ("9x5", "9x5_midgame_L2", 200, 5.3),
    ("9x5", "9x5_opening_L2", 30, 34.9),
    ("6x6", None, 1, 1.9),
    ("6x7", None, 1, 27.8),
    ("8x5", None, 1, 64.2),
]
# The positions whose node count a test pins.
PINNED = """26753444 275457442 2264124344 65627726677 432557345635 4542224421342 75624573545455 444531755424213
4116545442133134 43532333173774675 333423257511377674 74547447331352363446 2472647547545316752424
475354724527511512765334"""
EMPTY = ['""']
NODE_AIM = 200_000


def solve(binary: str, boards: list[str], *flags: str) -> tuple[int, float]:
    """The nodes and the search CPU seconds."""
    command = [binary, "solve", "--stats", *flags]
    run = subprocess.run(command, input="\n".join(boards), capture_output=True, text=True, check=False)
    stats = re.search(r"(\d+) nodes, ([\d.]+) s", run.stderr)
    if not stats:
        raise SystemExit(run.stderr)
    return int(stats[1]), float(stats[2])


def boards_in(path: Path) -> list[str]:
    return [line.split()[0] for line in path.read_text().splitlines()]


def beside_release(binary: str, release: str, folder: Path) -> float:
    """Returns the release's time for the empty board."""
    rows = {
        "The pinned positions": PINNED.split(),
        "L2_R2, all": boards_in(folder / "Test_L2_R2"),
        "L1_R2, last 100": boards_in(folder / "Test_L1_R2")[-100:],
        "L1_R3, last 30": boards_in(folder / "Test_L1_R3")[-30:],
        "The empty board": ["/".join(["." * 7] * 6)],
    }
    print("| 7×6, without the book | Release, s | Now, s | Ratio |")
    for name, boards in rows.items():
        before, now = (solve(program, boards, "--no-book")[1] for program in (release, binary))
        print(f"| {name} | {before:.2f} | {now:.2f} | {now / before:.2f} |", flush=True)
    return before


def beside_c4(binary: str, folder: Path, scale: float) -> None:
    print("| Positions | c4, scaled, s | Boardlens, s | Speed-up |")
    for size, file, count, seconds in C4:
        ours = solve(binary, boards_in(folder / "sizes" / file)[:count] if file else EMPTY, "--size", size)[1]
        name = f"{file}, {count}" if file else f"Empty {size}"
        print(f"| {name} | {scale * seconds:.1f} | {ours:.2f} | {scale * seconds / ours:.1f}× |", flush=True)


def all_columns(binary: str, count: int = 40) -> None:
    """Random games, each with an empty table."""
    rng = random.Random(1)
    print(f"| Discs | Median nodes for all columns | Within {NODE_AIM:,} |")
    for discs in range(8, 13):
        nodes: list[int] = []
        while len(nodes) < count:
            moves = "".join(rng.choices("1234567", k=discs))
            state = subprocess.run([binary, "solve", "--best-move", "--table", "1", "--time-limit", "0.001"],
                                   input=moves, capture_output=True, text=True, check=False)  # fmt: skip
            if state.returncode == 0 and not state.stdout.strip().endswith("x"):
                nodes.append(solve(binary, [moves], "--columns")[0])
        within = sum(one <= NODE_AIM for one in nodes) / count
        print(f"| {discs} | {sorted(nodes)[count // 2]:,} | {within:.0%} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("binary")
    parser.add_argument("release")
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    beside_c4(args.binary, args.folder, beside_release(args.binary, args.release, args.folder) / REFERENCE_SECONDS)
    all_columns(args.binary)


if __name__ == "__main__":
    main()
