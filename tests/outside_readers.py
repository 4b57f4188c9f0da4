"""Other programs must read what boardlens writes, and find the same mosaic in it.

Usage: outside_readers.py BINARY. Needs pysgf, Pillow, NumPy, SciPy, GNU Go and Poppler.
"""

import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image
from pysgf import GoGame
from scipy import ndimage

PICTURE = Path(__file__).resolve().parent.parent / "examples" / "portrait.png"
BINARY = Path(sys.argv[1]).resolve()
DPI = 254  # ten pixels a millimetre


def run(folder, *command, stdin=None):
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=folder, input=stdin, check=True, capture_output=True, text=True).stdout


def make(folder, flags):
    mosaic = json.loads(run(folder, BINARY, "mosaic", PICTURE, "--json", "-o", "m.json", *flags.split()))
    assert min(mosaic["stones"]) > 0, "any reader would agree on an empty board"
    return np.array(mosaic["board"])


def replay(path):
    """The board that an SGF file ends with, and its moves."""
    node = GoGame.parse_file(str(path))
    (cols, rows), stones, moves = node.board_size, list(node.placements), []
    while node.children:
        node = node.children[0]
        moves.append(node.move)
    board = np.ones((rows, cols), int)
    stones += [move for move in moves if not move.is_pass]
    for stone in stones:
        board[rows - 1 - stone.coords[1], stone.coords[0]] = 0 if stone.player == "B" else 2
    assert len(stones) == (board != 1).sum()
    turns = "WB" if node.root.get_property("PL") == "W" else "BW"
    assert "".join(move.player for move in moves) == (turns * len(moves))[: len(moves)]
    assert not any(one.is_pass and other.is_pass for one, other in pairwise(moves))
    return board, moves


def sgf_replays(folder):
    for flags in ("--size 52x30", "--size 20 --handicap 25", "--size 15x15 --sgf setup --title a]b\\"):
        board = make(folder, f"{flags} -o m.sgf")
        assert (replay(folder / "m.sgf")[0] == board).all(), flags
    board = make(folder, "--game go --boards 3x2 --size 9 -o club.sgf")
    parts = [replay(folder / f"club-{number}.sgf")[0] for number in range(1, 7)]
    assert (np.block([parts[:3], parts[3:]]) == board).all()
    assert GoGame.parse_file(str(folder / "club-5.sgf")).get_property("GN") == "portrait, board 5 of 6"


def ask_gnu_go(folder: Path, commands: list[str]) -> list[str]:
    gnugo = shutil.which("gnugo") or "/usr/games/gnugo"
    replies = run(folder, gnugo, "--mode", "gtp", stdin="\n".join(commands) + "\n").strip().split("\n\n")
    assert len(replies) == len(commands) and all(reply.startswith("=") for reply in replies)
    return replies


def gnu_go_accepts_every_move(folder):
    board = make(folder, "--game go --size 19x19 --contrast 100 -o go.sgf -o go.txt")
    moves = [line.split("\t")[1:] for line in (folder / "go.txt").read_text().splitlines()]
    assert [point for _, point in moves] == [move.gtp() for move in replay(folder / "go.sgf")[1]]
    plays = [f"play {colour} {point}" for colour, point in moves]
    commands = ["boardsize 19", *plays, "captures black", "captures white", "list_stones black"]
    replies = ask_gnu_go(folder, commands)
    assert replies[-3:-1] == ["= 0", "= 0"] and len(replies[-1].split()) - 1 == (board == 0).sum() > 60


def gnu_go_ends_with(folder: Path, name: str, board: np.ndarray) -> None:
    """Both when it loads the file, and when it is told each move, which it refuses if that is illegal."""
    stones = GoGame.parse_file(str(folder / name)).placements + replay(folder / name)[1]
    plays = ["boardsize 19", *(f"play {stone.player} {stone.gtp()}" for stone in stones)]
    questions = ["captures black", "captures white", "list_stones black", "list_stones white"]
    for commands in ([f"loadsgf {name}"], plays):
        replies = ask_gnu_go(folder, commands + questions)[-4:]
        assert replies[:2] == ["= 0", "= 0"]
        for reply, shade in zip(replies[2:], (0, 2), strict=True):
            points = {f"{'ABCDEFGHJKLMNOPQRST'[col]}{19 - row}" for row, col in np.argwhere(board == shade)}
            assert set(reply.split()[1:]) == points


def go_sets_are_played_out(folder: Path) -> None:
    board = make(folder, "--kit go-set --boards 3x2 -o club.sgf")
    parts = [part for row in np.vsplit(board, 2) for part in np.hsplit(row, 3)]
    assert any(abs(int((part == 0).sum()) - int((part == 2).sum())) > 9 for part in parts)
    for number, part in enumerate(parts, 1):
        assert (replay(folder / f"club-{number}.sgf")[0] == part).all()
        gnu_go_ends_with(folder, f"club-{number}.sgf", part)


def names_and_codes_stay_text(folder: Path) -> None:
    long = "Pearly translucent midnight blue with a silver lining, from the big tin"
    pieces = [("<b>Coal</b> & (ash)", "=A1", "#111111"), ("Вишня", "007", "#c4202b"), (long, "Ω-5", "#eeeeee")]
    with (folder / "kit.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("name", "code", "colour"), *pieces])
    make(folder, "--kit kit.csv --players 3 --size 12 -o book.pdf")
    run(folder, BINARY, "render", "m.json", "--pdf", "template", "-o", "tiles.pdf")
    for name, page in (("book.pdf", 1), ("book.pdf", 4), ("tiles.pdf", 1)):
        text = run(folder, "pdftotext", "-f", page, "-l", page, "-layout", name, "-")
        assert all(f"{piece} ({code})" in " ".join(text.split()) for piece, code, _ in pieces), text
    supplies = run(folder, "pdftotext", "-f", 2, "-l", 2, "-raw", "book.pdf", "-")
    assert all(f"{piece} {code}" in " ".join(supplies.split()) for piece, code, _ in pieces), supplies


def unequal_counts_are_played_out(folder: Path) -> None:
    """With handicap stones for Black and passes for either, alike in the SGF and in the booklet."""
    for black, white, handicap in ((40, 39, 0), (40, 35, 5), (60, 20, 9), (39, 40, 0), (20, 60, 0)):
        flags = f"--game go --size 19x19 --objective cell --tone stretch --handicap none --limit {black},{white}"
        board = make(folder, f"{flags} -o go.sgf -o go.pdf")
        assert [(board == shade).sum() for shade in (0, 2)] == [black, white]
        root = GoGame.parse_file(str(folder / "go.sgf"))
        assert int(root.get_property("HA", 0)) == len(root.placements) == handicap
        assert root.get_property("PL") == ("W" if handicap else "B") and not root.get_property("AW")
        replayed, moves = replay(folder / "go.sgf")
        assert (replayed == board).all()

        gnu_go_ends_with(folder, "go.sgf", board)

        text = run(folder, "pdftotext", "-f", 4, "-layout", "go.pdf", "-")
        expected = [("H", stone.gtp()) for stone in root.placements]
        expected += [(str(number), move.gtp()) for number, move in enumerate(moves, 1) if not move.is_pass]
        assert sorted(re.findall(r"\b(H|\d+) +([A-T]\d+)", text)) == sorted(expected)


def pages(folder, name, first=1):
    run(folder, "pdftoppm", "-r", DPI, "-gray", "-f", first, name, name)
    return [np.array(Image.open(path)) for path in sorted(folder.glob(f"{name}-*.pgm"))]


def discs(page, millimetres):
    """The centres of the black discs, and of the white ones, that are about this wide."""
    found = []
    for inside in (page < 30, page > 225):
        labels, _ = ndimage.label(ndimage.binary_opening(inside, np.ones((9, 9))))
        centres = []
        for label, box in enumerate(ndimage.find_objects(labels), 1):
            fill, width = (labels[box] == label).mean(), (box[1].stop - box[1].start) / 10
            if 0.74 < fill < 0.83 and abs(width / millimetres - 1) < 0.12:
                centres.append([(side.start + side.stop) / 20 for side in box])
        found.append(np.array(centres).reshape(-1, 2))
    return found


def pdf_has_the_counts_and_the_scale(folder):
    board = make(folder, "--size 12x14 --handicap 7 --paper letter --section 8 -o book.pdf")
    counts = [int((board == shade).sum()) for shade in (0, 2)]
    assert "612 x 792" in run(folder, "pdfinfo", "book.pdf")
    cover = run(folder, "pdftotext", "-l", 1, "book.pdf", "-")
    assert f"{counts[0]} black" in cover and f"{counts[1]} white" in cover and "31.2 × 36.0 cm" in cover
    drawn = np.sum([[len(kind) for kind in discs(page, 18)] for page in pages(folder, "book.pdf", 3)], 0)
    assert drawn.tolist() == counts, (drawn, counts)

    run(folder, BINARY, "render", "m.json", "--pdf", "template", "--spacing", 22, "-o", "tiles.pdf")
    tiles = [discs(page, 19) for page in pages(folder, "tiles.pdf")]
    assert np.sum([[len(kind) for kind in tile] for tile in tiles], 0).tolist() == counts
    keys = run(folder, "pdftotext", "tiles.pdf", "-")
    assert [sum(map(int, re.findall(rf"(\d+) {name}", keys))) for name in ("black", "white")] == counts
    centres = np.concatenate(tiles[0])
    steps = (centres - centres[0]) / 22
    assert np.abs(steps - steps.round()).max() * 22 < 0.2 and np.ptp(steps, axis=0).min() > 3

    prints = ["--pdf", "art", "--width", "20cm", "--margin", 10, "--dpi", DPI]
    run(folder, BINARY, "render", "m.json", *prints, "-o", "art.pdf", "-o", "art.png", "-o", "art.svg")
    png, [page] = Image.open(folder / "art.png"), pages(folder, "art.pdf")
    assert png.width == 2000 and round(png.info["dpi"][0]) == DPI and "srgb" in png.info
    assert np.abs(np.array(png.convert("L"), int)[:2200, :2000] - page[:2200, :2000]).mean() < 2
    assert re.search(r'width="200mm"', (folder / "art.svg").read_text())


def large_cover_has_the_finished_shape(folder):
    make(folder, "--size 200x130 --spacing 10x20 --time-limit 1 --section 100 -o large.pdf")
    run(folder, "pdftoppm", "-r", 50, "-gray", "-singlefile", "large.pdf", "cover")
    inked = ndimage.uniform_filter(np.array(Image.open(folder / "cover.pgm")), 3) < 250
    boxes = ndimage.find_objects(ndimage.label(inked)[0])
    sizes = [[side.stop - side.start for side in box] for box in boxes]
    height, width = max(sizes, key=np.prod)
    assert abs(height / width - 2600 / 2000) < 0.03, (width, height)


def gif_and_csv_end_with_the_board(folder):
    board = make(folder, "--size 10x8 -o m.gif -o m.csv")
    with (folder / "m.csv").open(newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0] == ["row", *"ABCDEFGHJK"] and rows[1][0] == "8"
    assert [[["black", "", "white"].index(name) for name in row[1:]] for row in rows[1:]] == board.tolist()
    gif, placed = Image.open(folder / "m.gif"), []
    for frame in range(gif.n_frames - 1):
        gif.seek(frame)
        ys, xs = [((np.arange(count) + 1.15) * gif.width / 11).astype(int) for count in board.shape]
        shades = np.round(np.array(gif.convert("L"))[np.ix_(ys, xs)] / 127.5)
        placed.append(int((shades != 1).sum()))
    assert (shades == board).all() and placed == list(range(len(placed)))


if __name__ == "__main__":
    for test in (
        sgf_replays,
        gnu_go_accepts_every_move,
        go_sets_are_played_out,
        unequal_counts_are_played_out,
        names_and_codes_stay_text,
        pdf_has_the_counts_and_the_scale,
        large_cover_has_the_finished_shape,
        gif_and_csv_end_with_the_board,
    ):
        with tempfile.TemporaryDirectory() as scratch:
            test(Path(scratch))
        print(test.__name__.replace("_", " "))
