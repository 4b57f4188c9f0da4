"""A position of Connect Four, from any of the forms in which Python programs hold one."""

from __future__ import annotations

import operator
import os
from typing import Any, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import InputError
from ._options import settings
from ._reading import Reading

BoardLike = Union[str, os.PathLike[str], "Board", Reading, ArrayLike]
SizeLike = str | tuple[int, int] | None
STANDARD = (7, 6)
# More than any board's file, and enough to tell that a longer file is none.
MOST_BYTES = 1 << 17


class Board:
    """A legal position, which never changes. It can be made from any of these:

    - the columns played, from 1: "4453" or [4, 4, 5, 3];
    - a grid as text, or a `Reading`;
    - 6×7 cells or a flat list of 42, with the top row first: 0, 1 and either 2 or -1; or ".", "x" and "o";
    - PettingZoo's 6×7×2 planes;
    - a `pathlib.Path` to a saved game.

    On equal counts, 1 or x is to move. `first` names the colour that began, where 1 and x are red.
    `size` is for another board than the standard one: "9x5" or (9, 5) has 9 columns, and an array of shape (5, 9).
    """

    def __init__(self, board: BoardLike = "", *, first: str | None = None, size: SizeLike = None) -> None:
        self._native = _native.Board(text_of(board, size), settings({"first": first, "size": size}))

    @property
    def size(self) -> tuple[int, int]:
        """The columns and the rows."""
        return self._native.size()

    @property
    def grid(self) -> str:
        """The rows joined by /, the top one first."""
        return self._native.grid()

    @property
    def array(self) -> NDArray[np.int8]:
        """Rows of cells, the top one first: 0 if empty, 1 for the side that began, and 2 for the other."""
        letters = "." + "".join(self._native.players())
        return np.array([[letters.index(cell) for cell in row] for row in self.grid.split("/")], np.int8)

    @property
    def to_move(self) -> str | None:
        """The letter of the colour to move; None once the game is over."""
        return None if self.is_over else self._native.to_move()

    @property
    def winner(self) -> str | None:
        return self._native.winner()

    @property
    def open_columns(self) -> list[int]:
        """The columns that can be played, from 1."""
        return self._native.open_columns()

    @property
    def is_over(self) -> bool:
        return not self.open_columns

    def play(self, column: int) -> Board:
        """The board after the side to move drops a disc in this column, from 1."""
        after = object.__new__(Board)
        after._native = self._native.play(operator.index(column))
        return after

    def _repr_svg_(self) -> str:
        return self._native.svg(None)

    def __str__(self) -> str:
        return self._native.diagram()

    def __repr__(self) -> str:
        size = "" if self.size == STANDARD else f", size={self.size}"
        return f"Board({self.grid!r}, first={self._native.players()[0]!r}{size})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (text_of(self),)


def sides_of(size: SizeLike) -> tuple[int, int]:
    """The columns and the rows."""
    return STANDARD if size is None else _native.board_size(settings({"size": size}))


def text_of(board: BoardLike, size: SizeLike = None) -> str:
    """A board as the library reads it."""
    if isinstance(board, str):
        return board
    if isinstance(board, Board):
        heading = "# size: {}x{}\n# first: {}\n# second: {}\n".format(*board.size, *board._native.players())
        return heading + (board._native.moves() or board.grid)
    if isinstance(board, Reading):
        return board.grid
    if isinstance(board, os.PathLike):
        return text_in(board, size)
    if isinstance(board, list | tuple) or hasattr(board, "__array__") and np.ndim(board) > 0:
        return text_of_cells(board, *sides_of(size))
    kinds = 'moves such as "4453", a grid, a list or an array'
    raise TypeError(f"a board must be {kinds}, not {type(board).__name__}")


def text_in(path: str | os.PathLike[str], size: SizeLike = None) -> str:
    with open(path, "rb") as file:
        text = _native.text_of_game(file.read(MOST_BYTES), settings({"size": size}))
    if text is None:
        raise InputError(f"{os.fspath(path)} is no saved game; for a photo, use boardlens.read first")
    return text


def text_of_cells(cells: Any, columns: int, rows: int) -> str:
    try:
        array = np.asarray(cells)
    except ValueError:
        raise InputError(f"a board's rows must all have {columns} cells") from None
    if array.shape == (rows, columns, 2) and array.dtype.kind in "buif":
        array = from_planes(array)
    if array.ndim != 1 and array.shape != (rows, columns):
        is_turned, is_photo = array.shape == (columns, rows), array.shape[0] > rows * columns
        hint = "; transpose it" if is_turned else "; for a photo, use boardlens.read first" if is_photo else ""
        if array.ndim == 2 and not is_photo:
            hint += f"; for a board of that shape, give size={array.shape[::-1]}"
        shapes = f"({rows}, {columns}), ({rows * columns},) or ({rows}, {columns}, 2)"
        raise InputError(f"a board's shape must be {shapes}, not {array.shape}{hint}")
    words = [word_of(cell, columns) for cell in array.ravel().tolist()]
    if array.ndim == 1:
        return ("\n" if len(words) == rows and all(len(word) >= columns for word in words) else " ").join(words)
    return "/".join(" ".join(words[start : start + columns]) for start in range(0, len(words), columns))


def from_planes(planes: NDArray[Any]) -> NDArray[np.int8]:
    """The first plane holds the discs of the side to move."""
    if not np.isin(planes, (0, 1)).all() or (planes[..., 0] * planes[..., 1]).any():
        raise InputError("a board's two planes must hold only 0 and 1, and never both a 1 in one cell")
    cells: NDArray[np.int8] = planes[..., 0].astype(np.int8) - planes[..., 1].astype(np.int8)
    if cells.sum() > 0:
        raise InputError("the first plane must hold the discs of the side to move; observe as that agent")
    return cells


def word_of(cell: object, columns: int) -> str:
    if cell is None or isinstance(cell, str):
        return (cell or "").strip() or "."
    if not isinstance(cell, int | float) or isinstance(cell, bool):
        raise TypeError(f"a board's cells or moves must be numbers or letters, not {type(cell).__name__}")
    if cell not in range(-1, columns + 1):
        raise InputError(f"{cell} is no cell and no column; a cell is 0, 1, 2 or -1, and a column from 1 to {columns}")
    return str(int(cell))
