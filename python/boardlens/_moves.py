"""The move to play."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _native, _tasks
from ._boards import Board, BoardLike, SizeLike
from ._options import EngineOptions, settings
from ._replies import from_json

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Move:
    """An engine's answer, with the fields of `boardlens move --json`. As text, it is a few sentences."""

    column: int | None
    """From 1; None once the game is over."""
    to_move: str
    score: int | None
    """For the side to move, if it is proven."""
    proven: bool
    outlook: str | None
    reason: str | None
    """A simple reason, if there is one: "wins", "blocks", "two-threats" or "stops-trap"."""
    reason_text: str | None = field(repr=False)
    line: list[int] = field(repr=False)
    """Best play from here, as far as it is proven."""
    winner: str | None = field(repr=False)
    grid: str = field(repr=False)
    board: Board = field(repr=False)
    text: str = field(repr=False)
    columns: list[int | None] | None = field(default=None, repr=False)
    """Each column's score, if those were asked for; None where it is full or was not solved in time."""

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.board._native.svg(self.column)


def move(
    board: BoardLike,
    *,
    first: str | None = None,
    size: SizeLike = None,
    columns: bool = False,
    progress: _tasks.Reporter = None,
    **options: Unpack[EngineOptions],
) -> Move:
    """The move for any form of `Board`, or for what `read` gave. The options are the flags of `boardlens move`."""
    position, chosen = Board(board, first=first, size=size), settings(options, EngineOptions)

    def think(task: _native.Task) -> Move:
        answer, text = _native.analyse(position._native, bool(columns), chosen, task)
        return from_json(Move, json.loads(answer), board=position, text=text)

    return _tasks.run(think, "thinking", progress)
