"""Connect Four on other boards than the standard one."""

import pickle

import boardlens
import numpy as np
import pytest
from boardlens import Board


def test_every_form_of_a_board_gives_the_same_position():
    board = Board("ffgg", size="9x5")
    assert board.size == (9, 5) and board.array.shape == (5, 9)
    for form in ["6677", [6, 6, 7, 7], board.grid, board.array, board.array.ravel()]:
        assert Board(form, size=(9, 5)) == board
    assert pickle.loads(pickle.dumps(board)) == eval(repr(board)) == board
    assert board.play(9).open_columns == list(range(1, 10))


def test_a_board_carries_its_size_to_every_function():
    board = Board("ffgg", size="9x5")
    assert boardlens.score(board) == 20
    assert boardlens.move(board).column in (5, 8)
    assert [solved.score for solved in boardlens.solve([board, "4455", Board(size="6x4")])] == [20, 18, -1]
    assert boardlens.solve(np.zeros((1, 4, 4)), size="4x4", columns=True)[0].columns == [0, 0, 0, 0]
    assert boardlens.review("jajajaa", size="10x4", time_limit=0.1).moves[-1].slip == "missed-win"


def test_a_wrong_size_names_the_remedy():
    with pytest.raises(boardlens.InputError, match=r"size=\(9, 5\)"):
        Board(np.zeros((5, 9)))
    with pytest.raises(boardlens.InputError, match="4x4 to 10x10"):
        boardlens.score("1", size=(11, 4))
    with pytest.raises(boardlens.InputError, match="is 9x5"):
        boardlens.move(Board(size="9x5"), size="5x9")


def test_the_connectx_agent_takes_its_size_from_the_configuration():
    agent = boardlens.agents.connectx(time_limit=0.1)
    cells = Board("jajaj", size="10x7").array.ravel().tolist()
    assert agent({"board": cells}, {"rows": 7, "columns": 10, "inarow": 4}) == 9
    with pytest.raises(boardlens.InputError, match="inarow"):
        agent({"board": cells}, {"rows": 7, "columns": 10, "inarow": 5})
