"""Turns pictures into legal game mosaics, and photos of a Connect Four board into moves.

    mosaic = boardlens.mosaic("photo.jpg", kit="go-set", boards=(2, 2))
    mosaic.save("booklet.pdf")
    boardlens.check(mosaic, "half-built.jpg").wrong_colour

    boardlens.move(boardlens.read("board.jpg")).column

Columns count from 1, as players do. Only the agents in `boardlens.agents` count from 0.
"""

import sys

from . import _native, agents
from ._boards import Board
from ._errors import Error, InputError, Interrupted, MosaicWarning, Refusal
from ._go import Build, GoReading, check
from ._mosaics import Mosaic, mosaic
from ._moves import Move, move
from ._reading import Reading, read
from ._reviews import PlayerSummary, Review, ReviewedMove, review, review_video
from ._solving import Solution, score, solve
from ._tasks import Progress
from ._watcher import Event, Watcher

__all__ = [
    "Board",
    "Build",
    "Error",
    "Event",
    "GoReading",
    "InputError",
    "Interrupted",
    "Mosaic",
    "MosaicWarning",
    "Move",
    "PlayerSummary",
    "Progress",
    "Reading",
    "Refusal",
    "Review",
    "ReviewedMove",
    "Solution",
    "Watcher",
    "agents",
    "check",
    "mosaic",
    "move",
    "read",
    "review",
    "review_video",
    "score",
    "solve",
]
__version__: str = _native.VERSION

# HiGHS runs in a process of its own. That must find this very package, and no file of the user's by its name.
_START = f"import sys; sys.path[:] = {[str(folder) for folder in sys.path]!r}; import boardlens.__main__ as m; m.main()"
_native.set_program([sys.executable, "-c", _START])
