"""Count how often a cell of each stated confidence is right, in labelled photos that the reader does not refuse.

Usage: calibration.py BINARY FOLDER...     (each folder has photos and their labels.tsv)
"""

import bisect
import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

# The lower end of each range. The JSON has three decimals.
CONFIDENCES = [0.0, 0.9, 0.99, 0.999]


def cells(binary: str, photo: Path, expected: str) -> list[tuple[float, bool]]:
    """Each cell's confidence, and whether it is right. A name stands for the label that most of its discs have."""
    answer = json.loads(subprocess.run([binary, "read", "--json", photo], capture_output=True).stdout)
    if answer["grid"] is None or expected == "refuse":
        return []
    pairs = list(zip(answer["grid"].replace("/", ""), expected.replace("/", ""), strict=True))
    discs = Counter((name, label) for name, label in pairs if "." not in (name, label))
    meanings = {".": "."} | {name: label for (name, label), _ in reversed(discs.most_common())}
    confidences = [confidence for row in answer["confidence"] for confidence in row]
    return [(sure, meanings.get(name) == label) for sure, (name, label) in zip(confidences, pairs, strict=True)]


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    counts: Counter[tuple[int, bool]] = Counter()
    for folder in map(Path, sys.argv[2:]):
        for label in csv.DictReader((folder / "labels.tsv").read_text().splitlines(), delimiter="\t"):
            for confidence, is_right in cells(sys.argv[1], folder / label["file"], label["expected"]):
                counts[bisect.bisect(CONFIDENCES, confidence) - 1, is_right] += 1
    print("| Confidence from | Right | Wrong |\n|---|---|---|")
    for index, least in enumerate(CONFIDENCES):
        print(f"| {least} | {counts[index, True]} | {counts[index, False]} |")


if __name__ == "__main__":
    main()
