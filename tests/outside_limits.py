"""Compare mosaics on several boards that share limits with HiGHS's optimum of the joint integer program.

Usage: outside_limits.py BINARY [CASES]. It fails if a mosaic is over 1% worse, or its bound is false.
"""

import itertools
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import highspy

KNIGHT = [(1, 2), (2, 1), (1, -2), (2, -1)]
LINES = [(0, 1), (1, 0), (1, 1), (1, -1)]


def forbidden(game, cells, shades):
    """Each set of choices on one board that must not all be made."""
    steps, length = (LINES, 5) if game == "gomoku" else (KNIGHT, 2)
    fillings = itertools.permutations(shades, 2) if game == "knights" else [[shade] * length for shade in shades]
    for filling, (row, col), (down, right) in itertools.product(fillings, cells, steps):
        run = [(row + along * down, col + along * right) for along in range(length)]
        if all(cell in cells for cell in run):
            yield list(zip(run, filling, strict=True))


def optimum(mosaic):
    target, players, handicap = mosaic["target"], mosaic["players"], mosaic["handicap"]
    across, down = mosaic["layout"]["boards"]
    rows, cols = len(target) // down, len(target[0]) // across
    shades = [shade for shade in range(players + 1) if shade != mosaic["empty"]]
    model = highspy.Highs()
    model.silent()
    model.setOptionValue("mip_rel_gap", 0.0)
    x = {}
    for cell in itertools.product(range(len(target)), range(len(target[0]))):
        for shade in range(players + 1):
            x[cell, shade] = model.addBinary(obj=(shade / players - target[cell[0]][cell[1]]) ** 2)
        model.addConstr(model.qsum(x[cell, shade] for shade in range(players + 1)) == 1)
    for top, left in itertools.product(range(0, len(target), rows), range(0, len(target[0]), cols)):
        cells = set(itertools.product(range(top, top + rows), range(left, left + cols)))
        for choices in forbidden(mosaic["game"], cells, shades):
            model.addConstr(model.qsum(x[choice] for choice in choices) <= len(choices) - 1)
        for a, b in itertools.permutations(shades if handicap is not None else [], 2):
            model.addConstr(model.qsum(x[cell, a] - x[cell, b] for cell in cells) <= handicap)
    for shade, limit in zip(shades, mosaic["limits"], strict=True):
        model.addConstr(model.qsum(chosen for (_, own), chosen in x.items() if own == shade) <= limit)
    model.run()
    return model.getObjectiveValue()


def solve(binary, rng, folder):
    side, (across, down) = rng.randint(4, 8), rng.choice([(2, 1), (2, 2), (3, 2)])
    cols, rows, players = side * across, side * down, rng.choice([2, 2, 4])
    tones = [[rng.random() for _ in range(cols // 3 + 1)] for _ in range(rows // 3 + 1)]
    greys = [0.7 * tones[row // 3][col // 3] + 0.3 * rng.random() for row in range(rows) for col in range(cols)]
    picture = folder / "target.pgm"
    picture.write_text(f"P2 {cols} {rows} 255 " + " ".join(str(round(255 * grey)) for grey in greys) + "\n")
    flags = {
        "game": rng.choice(["gomoku", "gomoku", "knights", "knights-altered"]),
        "players": players,
        "handicap": rng.choice([0, 2, "none"]),
        "limit": ",".join(
            str(rng.randint(cols * rows // (8 * players), cols * rows // (2 * players))) for _ in range(players)
        ),
        "size": f"{side}x{side}",
        "boards": f"{across}x{down}",
        "spacing": 20,
    }
    command = [binary, "mosaic", picture, "--json", "--objective", "cell", "--tone", "none", "--threads", "1"]
    words = [word for flag, value in flags.items() for word in (f"--{flag}", str(value))]
    return flags, json.loads(subprocess.run([*command, *words], capture_output=True, check=True).stdout)


def main(binary, cases="40"):
    rng, excesses = random.Random(1), []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(int(cases)):
            flags, mosaic = solve(binary, rng, Path(folder))
            best = optimum(mosaic)
            if not mosaic["bound"] - 1e-6 <= best <= mosaic["error"] + 1e-6:
                sys.exit(f"{flags}: HiGHS finds {best}, against {mosaic['error']} and a bound of {mosaic['bound']}")
            excesses.append(100 * (mosaic["error"] / best - 1))
            if excesses[-1] > 1:
                print(f"{flags}: {excesses[-1]:.2f}% above the optimum")
    exact = sum(excess < 1e-4 for excess in excesses)
    print(f"Shared limits: {exact} of {len(excesses)} are optimal, and the worst is {max(excesses):.2f}% above.")
    sys.exit(max(excesses) > 1)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
