"""What each move of a game was worth."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from . import _native, _tasks
from ._boards import STANDARD, BoardLike, SizeLike, sides_of, text_of
from ._errors import InputError
from ._options import ThinkingOptions, VideoOptions, settings
from ._pictures import existing
from ._replies import from_json

if TYPE_CHECKING:
    from typing_extensions import Unpack

FILE_ENDING = re.compile(r"\.[A-Za-z]\w{2,4}$")


@dataclass(frozen=True)
class ReviewedMove:
    """One move, with the fields of a line of `boardlens review --json`."""

    number: int
    colour: str
    column: int
    verdict: str
    mistake: bool
    text: str
    score: int | None
    best_score: int | None
    better: int | None
    unseen: bool
    in_turn: bool
    slip: str | None
    slip_columns: list[int]
    lesson: str | None
    turning_point: bool
    time: float | None


@dataclass(frozen=True)
class PlayerSummary:
    """How one player did."""

    colour: str
    moves: int
    best: int
    mistakes: int
    text: str


@dataclass(frozen=True)
class Review:
    """A word on each move, and on each player. As text, it is the table that the command prints."""

    moves: list[ReviewedMove]
    summary: list[PlayerSummary]
    guessed: int
    """How many of the first moves are left out, because nobody saw their order."""
    text: str = field(compare=False)

    def __repr__(self) -> str:
        return self.text


def review_from(reviewed: tuple[str, str]) -> Review:
    reply = json.loads(reviewed[0])
    moves = [from_json(ReviewedMove, move) for move in reply["moves"]]
    summary = [from_json(PlayerSummary, player) for player in reply["summary"]]
    return Review(moves, summary, reply["guessed"], reviewed[1])


def review(
    game: BoardLike,
    *,
    first: str | None = None,
    size: SizeLike = None,
    progress: _tasks.Reporter = None,
    **options: Unpack[ThinkingOptions],
) -> Review:
    """Reviews moves such as "4453" or [4, 4, 5, 3], discs out of turn such as "R4 Y4 Y3", a saved game or a video."""
    chosen = settings(options, ThinkingOptions, first=first, size=size)
    # A grid may end as a file's name does, but a grid cannot be reviewed.
    if isinstance(game, str) and "\n" not in game and FILE_ENDING.search(game):
        game = Path(game)
    if isinstance(game, os.PathLike) and _native.is_video(game):
        if sides_of(size) != STANDARD:
            raise InputError("videos are read only of the standard board, of 7x6; give the moves, or leave out `size`")
        games = review_video(game, first=first, progress=progress, **options)
        if len(games) > 1:
            raise InputError(f"this video has {len(games)} games; use review_video, which gives a list")
        return games[0]
    text = text_of(game, size)
    return _tasks.run(lambda task: review_from(_native.review(text, chosen, task)), "reviewing", progress)


def review_video(
    path: str | os.PathLike[str],
    *,
    first: str | None = None,
    progress: _tasks.Reporter = None,
    **options: Unpack[VideoOptions],
) -> list[Review]:
    """Reviews each game in a video file, with the time of each move. It needs ffmpeg."""
    chosen, file = settings(options, VideoOptions, first=first), existing(path)

    def watch(task: _native.Task) -> list[Review]:
        return [review_from(game) for game in _native.review_video(file, chosen, task)]

    return _tasks.run(watch, "watching and reviewing", progress)
