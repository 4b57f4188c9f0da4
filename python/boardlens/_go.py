"""From a photo of a Go board to its stones, and to what differs from a mosaic."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _pictures
from ._errors import InputError, Refusal
from ._mosaics import Mosaic
from ._options import settings
from ._pictures import PictureLike

Point = tuple[int, int]
LISTS = ("missing", "extra", "wrong_colour", "doubtful")


@dataclass(frozen=True)
class GoReading:
    """The stones in a picture, turned as the board is there. A point is (row, column), from 1 at the top left."""

    grid: str
    """Its rows joined by /. A point is . or K for black, or W."""
    doubtful: list[Point]
    """The points that the grid may have wrong. There are at most eight."""
    confidence: NDArray[np.float64] = field(repr=False, compare=False)
    """How sure the reader is of each point, from 0 to 1, as rows by columns."""
    corners: NDArray[np.int32] = field(repr=False, compare=False)
    """The pixel (x, y) of each corner point, clockwise from the top left; the shape is (4, 2)."""
    _native: _native.GoPhoto = field(repr=False, compare=False)

    @property
    def cells(self) -> NDArray[np.str_]:
        """The grid's letters, as rows by columns."""
        return np.array([list(row) for row in self.grid.split("/")])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the position as .sgf, or a diagram of it as .png, .svg or .txt."""
        Path(path).write_bytes(self.to_bytes(Path(path).suffix))

    def to_bytes(self, format: str) -> bytes:
        """The contents of a file with this extension."""
        return self._native.encode(format.removeprefix("."))

    def overlay(self) -> bytes:
        """A PNG file of the picture, marked with what was found."""
        return self._native.overlay()

    def _repr_svg_(self) -> str:
        return self.to_bytes("svg").decode()

    def __str__(self) -> str:
        return self._native.words().rstrip()


@dataclass(frozen=True)
class Build:
    """How a real board differs from its mosaic.

    A point is (row, column) in the whole mosaic, from 1 at the top left, whichever way round the photo is.
    """

    board: int
    """Which board the photo shows, from 1 as in the booklet."""
    turns: int
    """How many quarter turns clockwise take the plan's board to the photo's."""
    complete: bool
    placed: int
    """How many stones are as planned."""
    planned: int
    missing: list[Point] = field(repr=False)
    extra: list[Point]
    wrong_colour: list[Point]
    doubtful: list[Point]
    """Points that the reader is unsure of. They are in no other list."""
    names: dict[str, list[str]] = field(repr=False)
    """Those four lists by the booklet's coordinates, as in names["extra"] == ["D4"]."""
    _native: _native.BuildCheck = field(repr=False, compare=False)

    def overlay(self) -> bytes:
        """A PNG file of the photo, marked with what there is to do."""
        return self._native.overlay()

    def _repr_png_(self) -> bytes:
        return self.overlay()

    def __str__(self) -> str:
        return self._native.words().rstrip()


def answer(report: str) -> dict[str, Any]:
    """A report's fields, with points as tuples. One that is a refusal is raised."""
    found: dict[str, Any] = json.loads(report)
    if refusal := found.pop("refusal"):
        raise Refusal(refusal, found["code"])
    del found["code"]
    return found | {name: list(map(tuple, found[name])) for name in LISTS if name in found}


def read_go(picture: _native.Picture, options: str) -> GoReading:
    native = _native.GoPhoto(picture, options)
    found = answer(native.report())
    corners = np.array(found["corners"], np.int32)
    return GoReading(found["grid"], found["doubtful"], np.array(found["confidence"]), corners, native)


def check(
    mosaic: Mosaic | str | os.PathLike[str] | bytes,
    photo: PictureLike,
    *,
    board: int | None = None,
    corners: ArrayLike | None = None,
    bgr: bool = False,
) -> Build:
    """Compares a photo of a Go board with a mosaic, or raises `Refusal` with the reason that it cannot.

    The mosaic may be a saved one's path. It finds which board the photo shows, unless `board` says, and which way
    round it lies. The photo is as for `read`.
    """
    if board is not None and board < 1:
        raise InputError(f"there is no board {board}; boards count from 1")
    plan = mosaic if isinstance(mosaic, Mosaic) else Mosaic.load(mosaic)
    native = _native.BuildCheck(plan._native, _pictures.picture(photo, bgr), board, settings({"corners": corners}))
    return Build(**answer(native.report()), _native=native)
