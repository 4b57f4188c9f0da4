"""Show time and memory for large inputs, and that those past the limits are refused under a cap on both.

Usage: large_inputs.py BINARY     (Linux only; needs Pillow)
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import cost_of

SCRIPTS = Path(__file__).resolve().parent
PORTRAIT = SCRIPTS.parent / "examples/portrait.png"
CAP_MEGABYTES, CAP_SECONDS = 300, 5
ILLEGAL = [("gomoku", 300), ("gomoku", 600), ("gomoku", 2000), ("go", 2000), ("gomoku", 2500)]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP_MEGABYTES << 20, CAP_MEGABYTES << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))


def measure(binary: str, name: str, line: str, expected: int, cause: str) -> bool:
    """A run that must be refused is capped, and must name this cause."""
    started = time.perf_counter()
    with tempfile.TemporaryFile() as messages:
        limit = cap if expected == 2 else None
        child = subprocess.Popen([binary, *line.split()], stdout=subprocess.DEVNULL, stderr=messages, preexec_fn=limit)
        code, _, megabytes = cost_of(child)
        messages.seek(0)
        names_cause = cause.encode() in messages.read()
    print(f"| {name} | {code} | {time.perf_counter() - started:.2f} | {megabytes:.0f} |", flush=True)
    return code == expected and names_cause


def write_inputs() -> None:
    # In a process of its own, because a child's peak memory starts from its parent's.
    enlarge = "import sys; from PIL import Image; p = Image.open(sys.argv[1]).convert('RGB'); "
    enlarge += "p.resize((4000, 3000)).save('12.jpg'); p.resize((16320, 12240), 0).save('200.jpg')"
    subprocess.run([sys.executable, "-c", enlarge, PORTRAIT], check=True)
    for game, side in ILLEGAL:
        write = f"from saved_mosaics import all_black; print(all_black({game!r}, {side}))"
        with open(f"{game}-{side}.json", "w") as saved:
            subprocess.run([sys.executable, "-c", write], stdout=saved, cwd=SCRIPTS, check=True)
    Path("vast.pgm").write_text("P5 30000 30000 255\n")
    Path("many.txt").write_text("4455\n" * 1_000_000)
    Path("portrait.png").write_bytes(PORTRAIT.read_bytes())
    with open("line.txt", "w") as line, open("vast.json", "wb") as vast:
        line.writelines("4" * (1 << 20) for _ in range(100))
        vast.truncate(10 << 30)


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_inputs()
        print("| Input | Exit code | Seconds | MB |\n|---|---|---|---|")
        model = "mosaic portrait.png --size 200 --players 12 --objective block -o x.lp"
        cases: list[tuple[str, str, int, str]] = [
            ("A mosaic of a 12-megapixel photo", "mosaic 12.jpg", 0, ""),
            ("A mosaic of a 200-megapixel photo", "mosaic 200.jpg", 0, ""),
            ("Seeking a board in that photo", "read 200.jpg", 1, ""),
            ("Ten times the usual cells, with a booklet", "mosaic 12.jpg --size 304 -o large.pdf", 0, ""),
            ("A million lines for `solve`", "solve many.txt", 0, ""),
            ("`check --json` on 300×300 black stones of gomoku", "check --json gomoku-300.json", 1, ""),
            ("The same at 600×600", "check --json gomoku-600.json", 1, ""),
            ("The same at 2000×2000", "check --json gomoku-2000.json", 1, ""),
            ("The same as one group in Go", "check --json go-2000.json", 1, ""),
            ("A saved mosaic of 2500×2500", "check gomoku-2500.json", 2, "at most 4000000"),
            ("A 900-megapixel picture", "mosaic vast.pgm", 2, "resize it"),
            ("A board of 25 million cells", "mosaic portrait.png --size 5000x5000", 2, "out of range"),
            ("A model with 12 players' blocks", model, 2, "terms"),
            ("A line of 100 MB", "solve line.txt", 2, "longer than"),
            ("A file of 10 GB as a saved mosaic", "check vast.json", 2, "larger than"),
            ("The same as a photo", "move vast.json", 2, "larger than"),
        ]
        sys.exit(not all([measure(binary, *case) for case in cases]))


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
