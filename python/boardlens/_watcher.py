"""Following a real game, frame by frame."""

from __future__ import annotations

import json
import threading
import time as clock
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _native, _pictures, _tasks
from ._boards import BoardLike, text_of
from ._options import ThinkingOptions, WatcherOptions, settings
from ._pictures import PictureLike
from ._replies import from_json
from ._reviews import Review, review_from

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Event:
    """Something that happened, as in a line of `boardlens play --json`. Fields of other kinds of event are None."""

    event: str
    """Its kind, such as "move" or "suggest". Later releases may add kinds, so ignore those that you do not know."""
    text: str
    """A sentence to show or speak."""
    number: int
    time: float
    """That of the last frame."""
    brief: str | None = None
    colour: str | None = None
    column: int | None = None
    in_turn: bool | None = None
    grid: str | None = None
    score: int | None = None
    proven: bool | None = None
    reason: str | None = None
    count: int | None = None
    suggested: int | None = None
    played: int | None = None
    winner: str | None = None
    discs: list[list[int]] | None = None
    code: str | None = None
    holes: list[list[list[int]]] | None = None
    mouths: list[list[int]] | None = None

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        shown = [each.name for each in fields(self) if each.name not in ("text", "brief", "holes")]
        values = [f"{name}={getattr(self, name)!r}" for name in shown if getattr(self, name) is not None]
        return f"Event({', '.join(values)})"


class Watcher:
    """Referees a real board, and plays the computer's side. The options are the flags of `boardlens play`.

    Each method that takes news of the board returns the events that came of it. One thread may feed it while
    another reports drops.
    """

    def __init__(self, **options: Unpack[WatcherOptions]) -> None:
        self._native = _native.Watcher(settings(options, WatcherOptions))
        self._lock = threading.RLock()
        self._started: float | None = None

    def feed(self, frame: PictureLike, time: float | None = None, *, bgr: bool = False) -> list[Event]:
        """Takes a camera's frame. A disc counts once it has rested, so feed at least five frames a second.

        `time` is in seconds, and by default is the clock's since the first frame. Give it for a recording.
        When the computer is to move, the call also thinks, for at most `time_limit` seconds.
        """
        with self._lock:
            if self._started is None:
                self._started = clock.monotonic()
            time = clock.monotonic() - self._started if time is None else time
            # About ten frames a second are looked at, and the rest need not be copied.
            if frame is None or self._native.wants_frame(time):
                self._native.see_frame(_pictures.picture(frame, bgr), time)
            return self._events()

    def feed_still(self, photo: PictureLike, *, bgr: bool = False) -> list[Event]:
        """Takes the next of a series of photos, each of a board that has already settled."""
        with self._lock:
            self._native.see_still(_pictures.picture(photo, bgr))
            return self._events()

    def finish(self) -> list[Event]:
        """Says that a recording has ended, so that a disc at rest in its last frame counts."""
        with self._lock:
            self._native.finish()
            return self._events()

    def dropped(self, column: int, grid: str | None = None) -> list[Event]:
        """Says that a robot has let go of a disc. One "landed" or "missed" event answers, here or from a later frame.

        `grid` is the board before that disc. By default it is the last suggestion's, or else the present one.
        Until the answer has come, another call raises `InputError`.
        """
        with self._lock:
            self._native.dropped(column, grid)
            return self._events()

    def correct(self, board: BoardLike) -> list[Event]:
        """Takes a person's word for what the board holds."""
        with self._lock:
            self._native.correct(text_of(board))
            return self._events()

    def review(self, *, progress: _tasks.Reporter = None, **options: Unpack[ThinkingOptions]) -> Review:
        """Reviews the game so far, with the time of each move."""
        chosen = settings(options, ThinkingOptions)
        with self._lock:
            return _tasks.run(lambda task: review_from(self._native.review(chosen, task)), "reviewing", progress)

    @property
    def grid(self) -> str | None:
        """The board, once it has been seen."""
        grid: str | None = self._state("grid")
        return grid

    @property
    def settled(self) -> bool:
        """Whether the last frame showed that board clearly, with no disc on its way."""
        return bool(self._state("settled"))

    @property
    def to_move(self) -> str | None:
        """The letter of the colour to move; None before the board is seen, and once the game is over."""
        letter: str | None = self._state("to_move")
        return letter

    @property
    def suggestion(self) -> int | None:
        """The computer's column, while that suggestion holds."""
        column: int | None = self._state("suggestion")
        return column

    @property
    def holes(self) -> NDArray[np.int32] | None:
        """As in a `Reading`, for the last frame; None while the board is out of view."""
        return self._pixels("holes")

    @property
    def mouths(self) -> NDArray[np.int32] | None:
        """The same for the columns' mouths."""
        return self._pixels("mouths")

    @property
    def record(self) -> str | None:
        """The game so far, as the text that `boardlens play` saves."""
        with self._lock:
            return self._native.record()

    def _state(self, name: str) -> Any:
        with self._lock:
            return json.loads(self._native.state())[name]

    def _pixels(self, name: str) -> NDArray[np.int32] | None:
        with self._lock:
            placement = json.loads(self._native.placement())
        return np.array(placement[name], np.int32) if placement else None

    def _events(self) -> list[Event]:
        if self._native.has_question():
            _tasks.run(self._native.think, "thinking", progress=False)
        return [from_json(Event, event) for event in json.loads(self._native.take_events())]

    def _repr_svg_(self) -> str | None:
        return _native.draw(self.grid) if self.grid else None
