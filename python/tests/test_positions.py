import dataclasses
import pickle

import boardlens
import numpy as np
import pytest
from support import PHOTO, cells_of, command

CELLS = cells_of("44536")
SIGNED = np.choose(CELLS, [0, 1, -1])
FORMS = [
    "44536",
    [4, 4, 5, 3, 6],
    CELLS,
    CELLS.ravel().tolist(),
    CELLS.tolist(),
    np.asfortranarray(CELLS.astype(np.float32)),
    CELLS[::-1].copy()[::-1],
    SIGNED,
    -SIGNED,
    SIGNED.ravel(),
    np.choose(CELLS, [" ", "X", "O"]),
    "".join(np.choose(CELLS, ["-", "x", "o"]).ravel()),
    ["".join(row) for row in np.choose(CELLS, [".", "x", "o"])],
    np.dstack([CELLS == 2, CELLS == 1]),
]


@pytest.mark.parametrize("form", FORMS)
def test_a_board_may_come_as_agents_hold_it(form):
    assert (boardlens.Board(form).array == CELLS).all()
    assert boardlens.move(form).column == 7


@pytest.mark.parametrize(
    ("board", "error", "words"),
    [
        (4453, TypeError, "not int"),
        (None, TypeError, "NoneType"),
        (CELLS.T, ValueError, "transpose"),
        (CELLS.ravel()[1:], ValueError, "42 cells"),
        (CELLS[::-1], boardlens.Refusal, "top row first"),
        (CELLS / 2, ValueError, "0.5"),
        ([[0] * 7, [0] * 6], ValueError, "7 cells"),
        ([3, 0, 3], ValueError, "from 1 to 7"),
        ([4, 12], ValueError, "12"),
        (np.zeros((480, 640, 3)), ValueError, "boardlens.read"),
        ("1111111", boardlens.Refusal, "full"),
    ],
)
def test_what_is_no_board_gets_a_clear_exception(board, error, words):
    with pytest.raises(error, match=words):
        boardlens.score(board)


def test_the_first_moves_have_their_published_scores():
    assert [-boardlens.score(str(column)) for column in range(1, 8)] == [-2, -1, 0, 1, 0, -1, -2]
    (weak,) = boardlens.solve([""], weak=True, columns=True, best_move=True)
    assert weak == (None, "win", 4, None, ["loss", "loss", "draw", "win", "draw", "loss", "loss"])


def test_a_batch_agrees_with_the_command():
    games = ["44536", "1212121", "4455", "4444445533", "2252576253462244111563365343671351441"]
    printed = command("solve", "--columns", "--best-move", typed="\n".join(games))
    for boards in (games, np.stack([cells_of(game) for game in games])):
        solved = boardlens.solve(boards, columns=True, best_move=True)
        assert [one._asdict() for one in solved] == [
            {name: line[name] for name in solved[0]._fields} for line in printed
        ]
    assert boardlens.solve(["4"], no_book=True, time_limit=0)[0].score is None
    with pytest.raises(ValueError, match=r"boards\[1\]"):
        boardlens.solve(["44", "48"])
    with pytest.raises(TypeError, match="list"):
        boardlens.solve("44")


def test_a_move_for_a_photo_is_the_commands():
    move, (printed,) = boardlens.move(boardlens.read(PHOTO), columns=True), command("move", PHOTO, "--columns")
    shared = {field.name for field in dataclasses.fields(move)} - {"board", "text"}
    assert {name: getattr(move, name) for name in shared} == {name: printed[name] for name in shared}


def test_a_board_is_played_compared_and_drawn():
    board = boardlens.Board("121212", first="yellow")
    won = board.play(np.int64(1))
    assert (board.to_move, won.to_move, won.winner, won.open_columns) == ("Y", None, "Y", [])
    assert pickle.loads(pickle.dumps(board)) == board != boardlens.Board("121212")
    assert all("<svg" in drawn._repr_svg_() for drawn in (won, boardlens.move(board), boardlens.read(PHOTO)))
    with pytest.raises(ValueError, match="from 1 to 7"):
        board.play(0)


@pytest.mark.parametrize("game", ["4455661", "R4 Y4 R5 R6 Y1 R7"])
def test_a_review_has_every_field_of_the_commands(game):
    review, printed = boardlens.review(game, time_limit=600), command("review", game, "--time-limit", 600)
    assert [dataclasses.asdict(player) for player in review.summary] == printed[-1].pop("summary")
    assert [dataclasses.asdict(move) for move in review.moves] == printed
    assert review.summary[0].text in str(review)


def test_a_board_that_was_played_can_be_reviewed():
    review = boardlens.review(boardlens.Board("445566", first="yellow").play(1), time_limit=0)
    assert review.moves[-1].lesson == "Yellow could have won at once, in column 3 or 7."
    with pytest.raises(FileNotFoundError):
        boardlens.review("absent.txt")
