"""Run both jobs with two builds of the program, and fail unless their results are exactly the same.

Usage: same_results.py PROGRAM OTHER...    where OTHER is a command, such as an emulator and a program
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROOF = "mosaic examples/portrait.png --gap 0 --threads 1 --time-limit 600 --output {scratch}/mosaic.json"
MOSAIC_FIELDS = ["status", "error", "board"]
# Each command, with the fields that must agree. Times and counts of work may differ.
CASES = [
    (f"{PROOF} --objective cell --size 24", MOSAIC_FIELDS),
    (f"{PROOF} --objective block --size 6", MOSAIC_FIELDS),
    ("read examples/board.jpg", ["grid", "refusal"]),
    ("move examples/board.jpg --columns --time-limit 600", ["to_move", "column", "score", "proven", "columns"]),
]


def reply(program: list[str], command: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        words = [word.format(scratch=scratch) for word in command.split()]
        run = subprocess.run([*program, *words, "--json"], cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    if run.returncode != 0:
        sys.exit(f"{program[-1]} {command} ended with {run.returncode}:\n{run.stderr}")
    answer: dict[str, Any] = json.loads(run.stdout)
    if answer.get("status", "optimal") != "optimal" or not answer.get("proven", True):
        sys.exit(f"{program[-1]} {command} found no proof")
    return answer


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for command, fields in CASES:
        expected = reply(sys.argv[1:2], command)
        found = reply(sys.argv[2:], command)
        for field in fields:
            if found[field] != expected[field]:
                sys.exit(f"{command}: {field} is {found[field]}, and not {expected[field]}")
        print(f"The same {', '.join(fields)}: {command}", flush=True)


if __name__ == "__main__":
    main()
