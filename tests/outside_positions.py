"""Compare `boardlens solve` with published Connect Four values.

Usage: outside_positions.py BINARY FOLDER [--quick] [--peer SCRIPT]

FOLDER holds Pons's Test_L* files, columns.txt, sizes/ and uci-connect-4.data.gz. --quick takes a few
seconds' worth. --peer also times another solver on the same positions: a script that reads move
lists, and prints its search CPU seconds on standard error.
"""

import argparse
import gzip
import random
import re
import subprocess
import sys
from pathlib import Path

# For each file, how many positions a quick run takes, and how many are timed against the peer.
FILES = {
    "L3_R1": (1000, 1000),
    "L2_R1": (1000, 1000),
    "L2_R2": (500, 1000),
    "L1_R1": (500, 1000),
    "L1_R2": (40, 1000),
    "L1_R3": (4, 100),
}
# After Tromp and Steininger, each with whether a quick run takes it.
EMPTY_BOARDS = [
    *[(f"{columns}x{rows}", 0, columns * rows <= 30) for columns in (4, 5) for rows in range(4, 9)],
    *[("6x5", 0, True), ("7x4", 0, True), ("7x5", 0, False)],
    *[("6x4", -1, True), ("8x4", -1, True), ("9x4", -1, False), ("6x6", -1, True)],
    *[("6x7", 1, False), ("8x5", 1, False)],
]


def solve(binary, words, *flags, book=False):
    """The answers without their words, the nodes, and the search CPU seconds."""
    command = [binary, "solve", "--threads", "1", "--stats", *flags, *([] if book else ["--no-book"])]
    run = subprocess.run(command, input="\n".join(words), capture_output=True, text=True, check=True)
    nodes, seconds = re.search(r"(\d+) nodes, ([\d.]+) s", run.stderr).groups()
    return [line.split()[1:] for line in run.stdout.splitlines()], int(nodes), float(seconds)


def expect(name, found, published):
    if not published:
        sys.exit(f"{name}: it holds no positions")
    wrong = sum(one != other for one, other in zip(found, published, strict=True))
    if wrong:
        sys.exit(f"{name}: {wrong} of {len(published)} are wrong")
    print(f"{name}: {len(published)} exact", flush=True)


def check_file(binary, path, count, *flags):
    lines = [line.split() for line in path.read_text().splitlines()][:count]
    answers, nodes, seconds = solve(binary, [line[0] for line in lines], *flags)
    expect(path.name, answers, [line[1:] for line in lines])
    return nodes / len(lines), seconds


def race(binary, peer, path, count):
    nodes, ours = check_file(binary, path, count)
    lines = "\n".join(path.read_text().splitlines()[:count])
    run = subprocess.run([sys.executable, peer], input=lines, capture_output=True, text=True, check=True)
    theirs = float(run.stderr)
    means = f"{1e3 * ours / count:.3g} | {1e3 * theirs / count:.3g}"
    return f"| {path.name[5:]} | {count} | {nodes:.0f} | {means} | {theirs / ours:.1f}× |"


def check_sizes(binary, folder, quick):
    for path in sorted(folder.iterdir()):
        few = 3 if path.name.endswith("opening_L2") else 60
        check_file(binary, path, few if quick else None, "--size", path.name.split("_")[0])
    boards = [(size, str(score)) for size, score, is_quick in EMPTY_BOARDS if is_quick or not quick]
    scores = [solve(binary, ['""'], "--size", size)[0][0][0] for size, _ in boards]
    expect("Empty boards", scores, [score for _, score in boards])


def check_uci(binary, path, count):
    """Checks all positions against the book, or else `count` of them against search."""
    rows = gzip.decompress(path.read_bytes()).decode().split()
    rows = random.Random(1).sample(rows, count) if count else rows
    cells = [row.split(",") for row in rows]
    letter = {"x": "R", "o": "Y", "b": "."}
    grids = ["/".join("".join(letter[cell] for cell in row[level:42:6]) for level in range(5, -1, -1)) for row in cells]
    answers, nodes, _ = solve(binary, grids, book=not count)
    if nodes and not count:
        sys.exit("UCI: some positions are not in the book")
    scores = [int(answer[0]) for answer in answers]
    results = ["win" if score > 0 else "loss" if score < 0 else "draw" for score in scores]
    expect("UCI, by search" if count else "UCI, from the book", results, [row[42] for row in cells])


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--peer")
    args = parser.parse_args()
    paths = {name: args.folder / f"Test_{name}" for name in FILES}
    if args.peer:
        rows = [race(args.binary, args.peer, paths[name], FILES[name][1]) for name in FILES]
        print("| File | Positions | Mean nodes | Mean ms | Peer's ms | Speed-up |", *rows, sep="\n")
        return
    for name, (few, _) in FILES.items():
        check_file(args.binary, paths[name], few if args.quick else None)
    check_file(args.binary, args.folder / "columns.txt", 10 if args.quick else None, "--columns")
    check_uci(args.binary, args.folder / "uci-connect-4.data.gz", 10 if args.quick else 1000)
    check_uci(args.binary, args.folder / "uci-connect-4.data.gz", None)
    check_sizes(args.binary, args.folder / "sizes", args.quick)
    if not args.quick:
        answers = solve(args.binary, ["/".join(["." * 7] * 6)], "--columns")[0]
        expect("First moves", answers[0], ["-2", "-1", "0", "1", "0", "-1", "-2"])


if __name__ == "__main__":
    main()
