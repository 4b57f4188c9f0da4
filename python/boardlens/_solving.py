"""Exact values of positions."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import NamedTuple

from . import _native, _tasks
from ._boards import BoardLike, SizeLike, sides_of, text_of
from ._errors import InputError
from ._options import settings

# Each thread keeps one solver for `score`, since the positions of a game share much of their search.
_kept = threading.local()


class Solution(NamedTuple):
    """What `solve` says of one position. Whatever was not asked for, or not solved in time, is None."""

    score: int | None
    """For the side to move: 0 for a draw, more for a sooner win, and the negative for a loss."""
    result: str | None
    """For that side: "win", "draw" or "loss"."""
    column: int | None
    """A column with that score, or with `weak` that result, from 1."""
    columns: list[int | None] | None
    """Each column's score; None also where it is full."""
    results: list[str | None] | None
    """Each column's result, likewise."""


def score(
    board: BoardLike, *, first: str | None = None, size: SizeLike = None, progress: _tasks.Reporter = None
) -> int:
    """The exact score for the side to move, however long that takes. For many boards, `solve` is quicker.

    It is 0 for a draw, more for a sooner win, and the negative for a loss. On the standard board a win scores 22
    less the winner's discs. A large board's opening may never be solved; `solve` and `move` take a `time_limit`.
    """
    if not hasattr(_kept, "solver"):
        _kept.solver = _native.Solver("{}")
    solver: _native.Solver = _kept.solver
    boards, chosen = [text_of(board, size)], settings({"first": first, "size": size})

    def search(task: _native.Task) -> int | None:
        return next((solved[0] for solved in solver.solve(boards, None, chosen, task)), None)

    value = _tasks.run(search, "solving", progress)
    assert value is not None, "only Ctrl-C ends this search early, and that raises"
    return value


def solve(
    boards: Iterable[BoardLike],
    *,
    columns: bool = False,
    best_move: bool = False,
    weak: bool = False,
    time_limit: float | None = None,
    first: str | None = None,
    size: SizeLike = None,
    threads: int | None = None,
    table: int | None = None,
    no_book: bool = False,
    progress: _tasks.Reporter = None,
) -> list[Solution]:
    """Solves each of a list of boards, or of an array such as (N, 6, 7). The options are as for the command.

    `weak` asks only who wins, which is quicker, and `time_limit` holds for each board. After Ctrl-C, the
    solutions so far are the `result` of the `Interrupted` that is raised.
    """
    shape = sides_of(size)[::-1]
    is_one_array = getattr(boards, "shape", None) in [shape, (*shape, 2)]
    if isinstance(boards, str | bytes) or not isinstance(boards, Iterable) or is_one_array:
        raise TypeError("solve takes a list of boards; for one, use solve([board])[0] or score(board)")
    texts = [numbered_text(index, board, size) for index, board in enumerate(boards)]
    asked = settings({}, columns=columns, best_move=best_move, weak=weak, time_limit=time_limit, first=first, size=size)
    solver = _native.Solver(settings({}, threads=threads, table=table, no_book=no_book))

    def search(task: _native.Task) -> list[Solution]:
        return [Solution(*solved) for solved in solver.solve(texts, "boards", asked, task)]

    return _tasks.run(search, "solving", progress, len(texts))


def numbered_text(index: int, board: BoardLike, size: SizeLike) -> str:
    try:
        return text_of(board, size)
    except (TypeError, InputError) as error:
        raise type(error)(f"boards[{index}]: {error}") from None
