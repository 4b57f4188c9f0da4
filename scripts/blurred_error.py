"""Compares the eye objective with the cell optimum and with dithering, as seen from afar.

Usage: blurred_error.py BINARY PICTURE... Needs NumPy and SciPy. All three match the same toned target
under gomoku's rule with equal counts. The error is the root mean square after a Gaussian blur of 1.5
cells with mirrored edges. Exits 1 unless the eye objective has the least on every picture.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter

LINES = ((0, 1), (1, 0), (1, 1), (1, -1))
EMPTY = 1


def blur(plane: np.ndarray) -> np.ndarray:
    return gaussian_filter(plane, 1.5, mode="reflect")


def floyd_steinberg(target: np.ndarray) -> np.ndarray:
    wanted, board = np.pad(target * 2, 1), np.zeros(target.shape, int)
    for row, col in np.ndindex(*target.shape):
        board[row, col] = min(2, max(0, round(wanted[row + 1, col + 1])))
        rest = wanted[row + 1, col + 1] - board[row, col]
        wanted[row + 1, col + 2] += rest * 7 / 16
        wanted[row + 2, col : col + 3] += rest * np.array([3, 5, 1]) / 16
    return board


def fives(board: np.ndarray) -> np.ndarray:
    """For each cell, how many runs of five it is in."""
    padded, count = np.pad(board, 4, constant_values=EMPTY), np.zeros(np.add(board.shape, 8), int)
    for step in LINES:
        shifts = [(along * step[0], along * step[1]) for along in range(5)]
        starts = (padded != EMPTY) & np.all([np.roll(padded, np.negative(s), (0, 1)) == padded for s in shifts], 0)
        count += sum(np.roll(starts, shift, (0, 1)).astype(int) for shift in shifts)
    return count[4:-4, 4:-4]


def repaired(board: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Takes stones off, each where it helps most and hurts least, until the board is legal."""
    while True:
        runs, lead = fives(board), int(np.sign((board - EMPTY).sum()))
        if not runs.any() and lead == 0:
            return board
        harm = -blur(blur(board / 2 - target)) * (board - EMPTY)
        candidates = runs == runs.max() if runs.any() else board == EMPTY + lead
        board.flat[np.argmin(np.where(candidates, harm, np.inf))] = EMPTY


def mosaic(binary: str, picture: Path, *flags: str) -> dict:
    return json.loads(subprocess.check_output([binary, "mosaic", str(picture), "--subject", "photo", "--json", *flags]))


def errors(binary: str, picture: Path, scratch: Path) -> list[float]:
    eye = mosaic(binary, picture)
    target = np.array(eye["target"])
    rows, cols = target.shape
    scratch.write_bytes(f"P5 {cols} {rows} 65535\n".encode() + np.round(target * 65535).astype(">u2").tobytes())
    cell = mosaic(binary, scratch, "--size", f"{cols}x{rows}", "--tone", "none", "--objective", "cell", "--gap", "0.5")
    boards = [np.array(eye["board"]), np.array(cell["board"]), repaired(floyd_steinberg(target), target)]
    return [float(np.sqrt(np.mean(blur(board / 2 - target) ** 2))) for board in boards]


def main(binary: str, pictures: list[Path]) -> bool:
    print("| Picture | eye | cell | Floyd–Steinberg |\n|---|---|---|---|")
    always_least = True
    with tempfile.TemporaryDirectory() as folder:
        for picture in pictures:
            eye, cell, dithered = errors(binary, picture, Path(folder) / "target.pgm")
            print(f"| {picture.stem} | {eye:.4f} | {cell:.4f} | {dithered:.4f} |", flush=True)
            always_least &= eye < min(cell, dithered)
    return always_least


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(not main(sys.argv[1], [Path(word) for word in sys.argv[2:]]))
