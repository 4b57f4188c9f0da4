import json
import subprocess

import boardlens
import cv2
import pytest
from support import BUILT, PORTRAIT, ROOT, command

PLAN, PHOTO = ROOT / "examples" / "go-plan.json", ROOT / "examples" / "go-board.jpg"


def test_a_go_board_reads_as_the_command_reads_it(tmp_path):
    reading = boardlens.read(cv2.imread(str(PHOTO)), game="go", size=19, bgr=True)
    (printed,) = command("read", "--game", "go", PHOTO, "-o", tmp_path / "command.sgf")
    assert reading.grid == printed["grid"] and reading.cells.shape == reading.confidence.shape == (19, 19)
    reading.save(tmp_path / "package.sgf")
    assert (tmp_path / "package.sgf").read_text() == (tmp_path / "command.sgf").read_text()
    upside_down = boardlens.read(PHOTO, game="go", corners=reading.corners[[2, 3, 0, 1]])
    assert upside_down.grid == reading.grid[::-1]


def test_a_check_gives_the_commands_lists_and_they_index_the_mosaic():
    mosaic = boardlens.Mosaic.load(PLAN)
    build = boardlens.check(mosaic, PHOTO)
    run = subprocess.run([BUILT / "boardlens", "check", PLAN, "--photo", PHOTO, "--json"], capture_output=True)
    printed = json.loads(run.stdout)["build"]
    assert [list(point) for point in build.missing] == printed["missing"] and build.names == printed["names"]
    ((row, column),) = build.extra
    assert mosaic.board[row - 1, column - 1] == mosaic.empty
    assert build == boardlens.check(PLAN, PHOTO, board=build.board) and not build.complete
    assert build.overlay().startswith(b"\x89PNG") and f"Take away: {build.names['extra'][0]}" in str(build)


def test_refusals_and_wrong_arguments():
    for call in (lambda: boardlens.read(PORTRAIT, game="go"), lambda: boardlens.check(PLAN, PORTRAIT)):
        with pytest.raises(boardlens.Refusal) as refusal:
            call()
        assert refusal.value.code == "no-board"
    for board in (0, 5):
        with pytest.raises(boardlens.InputError, match=f"no board {board}"):
            boardlens.check(PLAN, PHOTO, board=board)
    with pytest.raises(boardlens.InputError, match="gomoku"):
        boardlens.read(PHOTO, game="chess")
