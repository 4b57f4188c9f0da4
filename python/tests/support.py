"""The program that the package must agree with, and the inputs of both."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ.get("BOARDLENS_BUILT", ROOT / "target" / "release"))
PORTRAIT = ROOT / "examples" / "portrait.png"
PHOTO = ROOT / "examples" / "board.jpg"
IN_THE_PHOTO = "......./......./....Y../...YR../..RRYY./.RYYRR."
SHARED = ROOT.parent / "shared"


def command(*words, typed=None):
    """The lines of JSON that the compiled program prints."""
    run = subprocess.run([BUILT / "boardlens", *map(str, words), "--json"], input=typed, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def frames(clip):
    """Each frame of a video as OpenCV gives it, with its time."""
    import cv2

    video = cv2.VideoCapture(str(clip))
    rate, count = video.get(cv2.CAP_PROP_FPS), 0
    while (frame := video.read()[1]) is not None:
        yield count / rate, frame
        count += 1


def cells_of(moves):
    """Kaggle's form of a board, made without the package."""
    cells = np.zeros((6, 7), int)
    for number, column in enumerate(moves):
        cells[np.flatnonzero(cells[:, int(column) - 1] == 0)[-1], int(column) - 1] = 1 + number % 2
    return cells
