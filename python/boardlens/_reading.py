"""From a photo to a grid."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _native, _pictures
from ._errors import Refusal
from ._go import GoReading, read_go
from ._options import GoOptions, ReaderOptions, settings
from ._pictures import PictureLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Reading:
    """The board in a photo, as it stands, whether or not a game reaches it. Arrays have the top row first."""

    grid: str
    """Six rows joined by /. A cell is . or its colour's letter: R, Y, O, G, B, K for black, or W."""
    confidence: NDArray[np.float64] = field(repr=False, compare=False)
    """How sure the reader is of each cell, from 0 to 1; the shape is (6, 7)."""
    holes: NDArray[np.int32] = field(repr=False, compare=False)
    """The pixel (x, y) at the centre of each hole; the shape is (6, 7, 2)."""
    mouths: NDArray[np.int32] = field(repr=False, compare=False)
    """The pixel (x, y) at which a disc enters each column; the shape is (7, 2)."""

    @property
    def cells(self) -> NDArray[np.str_]:
        """The grid's letters; the shape is (6, 7)."""
        return np.array([list(row) for row in self.grid.split("/")])

    def _repr_svg_(self) -> str:
        return _native.draw(self.grid)


@overload
def read(
    picture: PictureLike, *, game: Literal["connect4"] = ..., bgr: bool = ..., **options: Unpack[ReaderOptions]
) -> Reading: ...
@overload
def read(
    picture: PictureLike, *, game: Literal["go", "gomoku"], bgr: bool = ..., **options: Unpack[GoOptions]
) -> GoReading: ...
def read(picture: PictureLike, *, game: str = "connect4", bgr: bool = False, **options: Any) -> Reading | GoReading:
    """Reads the Connect Four, Go or gomoku board in a photo, or raises `Refusal` with the reason that it cannot.

    The photo is a path, a file's bytes, a Pillow image or an RGB array; `bgr=True` takes OpenCV's. The options
    are the flags of `boardlens read`.
    """
    if str(game).lower() != "connect4":
        chosen = settings(options, GoOptions, game=game)
        return read_go(_pictures.picture(picture, bgr), chosen)
    chosen = settings(options, ReaderOptions)
    found = json.loads(_native.read(_pictures.picture(picture, bgr), chosen))
    if found["refusal"]:
        raise Refusal(found["refusal"], found["code"])
    holes, mouths = np.array(found["holes"], np.int32), np.array(found["mouths"], np.int32)
    return Reading(found["grid"], np.array(found["confidence"]), holes, mouths)
