"""CPU time and peak memory against the size of the board, on one thread.

Usage: scaling.py BINARY PICTURE. The yardstick is HiGHS alone proving 60×60 under the cell objective.
"""

import subprocess
import sys

from processes import cost_of

CELL = ["--objective", "cell", "--tone", "stretch"]


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds and megabytes, child processes included."""
    cost = cost_of(subprocess.Popen(command, stdout=subprocess.DEVNULL))
    if cost.exit_code:
        sys.exit(f"failed: {command}")
    return cost.cpu_seconds, cost.peak_megabytes


def main(binary: str, picture: str) -> None:
    mosaic = [binary, "mosaic", picture, "--json", "--threads", "1"]
    yardstick, _ = measure([*mosaic, *CELL, "--size", "60x60", "--solver", "highs"])
    print(
        f"HiGHS proves 60×60 in {yardstick:.2f} s.\n\n| Run | Board | Seconds | ÷ HiGHS | MB |\n|---|---|---|---|---|"
    )
    for label, flags in (("cell, to a 1% gap", [*CELL, "--gap", "1"]), ("defaults", [])):
        for side in (100, 300, 1000):
            seconds, megabytes = measure([*mosaic, *flags, "--size", f"{side}x{side}"])
            print(
                f"| {label} | {side}×{side} | {seconds:.2f} | {seconds / yardstick:.2f} | {megabytes:.0f} |", flush=True
            )
    seconds, megabytes = measure([*mosaic, "--kit", "go-set", "--boards", "3x3"])
    print(f"| 3×3 Go sets | 57×57 | {seconds:.2f} | {seconds / yardstick:.2f} | {megabytes:.0f} |")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
