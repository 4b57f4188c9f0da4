"""Keyword arguments, which are the command's flags. The library reads their values and knows their defaults."""

import difflib
import json
import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from . import _native

Colour = str | Sequence[int]
Length = float | str
Pair = int | str | Sequence[int]


class ExportOptions(TypedDict, total=False):
    style: str | None
    pdf: str | None
    csv: str | None
    paper: str | None
    section: Pair | None
    spacing: Length | Sequence[float] | None
    width: Length | None
    margin: Length | None
    dpi: float | None
    sgf: str | None
    title: str | None


class MosaicOptions(ExportOptions, total=False):
    game: str | None
    players: int | None
    handicap: int | str | None
    size: Pair | None
    boards: Pair | None
    board_margin: Length | None
    objective: str | None
    distance: float | None
    tone: str | None
    subject: str | None
    crop: str | Sequence[float | str] | None
    brightness: float | None
    contrast: float | None
    invert: bool
    kit: str | os.PathLike[str] | None
    palette: str | None
    board_colour: Colour | None
    board_color: Colour | None
    pieces: str | Sequence[Colour] | None
    limit: int | str | Sequence[int | None] | None
    board_limit: int | str | Sequence[int | None] | None
    fill: bool
    pin: str | Sequence[str | tuple[int, int, Colour]] | None
    gap: float | None
    time_limit: float | None
    seed: int | None
    threads: int | None
    solver: str | None


class ReaderOptions(TypedDict, total=False):
    method: str | None
    corners: ArrayLike | None
    colours: str | Sequence[str] | None
    colors: str | Sequence[str] | None


class GoOptions(TypedDict, total=False):
    size: int | str | tuple[int, int] | None
    corners: ArrayLike | None


class ThinkingOptions(TypedDict, total=False):
    time_limit: float | None
    threads: int | None
    table: int | None
    no_book: bool


class EngineOptions(ThinkingOptions, total=False):
    engine: str | None
    level: str | None
    seed: int | None
    depth: int | None


class VideoOptions(ThinkingOptions, ReaderOptions, total=False):
    pass


class WatcherOptions(EngineOptions, ReaderOptions, total=False):
    human: str | None
    first: str | None
    mirror: bool


def colour(value: Any) -> str:
    if isinstance(value, str):
        return value
    if not isinstance(value, Sequence) or len(value) != 3:
        raise TypeError
    return "#" + bytes(value).hex()


def word(value: Any) -> str:
    if not isinstance(value, str | numbers.Real):
        raise TypeError
    return str(value)


def joined(separator: str) -> Callable[[Sequence[Any]], str]:
    def join(values: Sequence[Any]) -> str:
        return separator.join(join(value) if isinstance(value, list | tuple) else word(value) for value in values)

    return join


def limits(values: Sequence[Any]) -> list[str]:
    return ["none" if value is None else word(value) for value in values]


def pin(value: Any) -> str:
    if isinstance(value, str):
        return value
    row, column, shade = value
    return f"{row},{column},{colour(shade)}"


# How each option that takes a list or a tuple is written as a flag's value.
SPELLINGS: dict[str, Callable[[Sequence[Any]], object]] = {
    **dict.fromkeys(["size", "boards", "section", "spacing"], joined("x")),
    **dict.fromkeys(["crop", "corners", "colours", "colors"], joined(",")),
    **dict.fromkeys(["limit", "board_limit"], limits),
    **dict.fromkeys(["board_colour", "board_color"], colour),
    "pieces": lambda values: [colour(value) for value in values],
    "pin": lambda values: [pin(value) for value in values],
}


def plain(value: Any) -> Any:
    """The same without numpy's types."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def setting(name: str, value: Any) -> tuple[str, object]:
    if name == "handicap" and value is None:
        return name, "none"
    if name == "kit" and isinstance(value, str | os.PathLike):
        # The library names the presets, to whoever mistypes one.
        is_name = isinstance(value, str) and (
            _native.is_kit_preset(value) or "." not in value and not os.path.exists(value)
        )
        return ("kit", value) if is_name else ("kit-text", _native.kit_text(Path(value).read_bytes()))
    flag, value = name.replace("_", "-"), plain(value)
    try:
        if isinstance(value, list) and name in SPELLINGS:
            return flag, SPELLINGS[name](value)
        return flag, value if value is None or isinstance(value, bool) else word(value)
    except (TypeError, ValueError):
        forms = "text, a number, or a tuple of those; a colour's tuple is three integers from 0 to 255"
        raise TypeError(f"`{name}` cannot be {value!r}; give {forms}") from None


def settings(options: Mapping[str, Any], kind: type | None = None, **more: Any) -> str:
    """The JSON of these options, which must be of this kind, and of some `more`."""
    if kind:
        check_names(options, kind.__annotations__)
    return json.dumps(dict(setting(name, value) for name, value in {**options, **more}.items()))


def check_names(names: Iterable[str], known: Iterable[str]) -> None:
    for name in set(names).difference(known):
        near = difflib.get_close_matches(name, known, n=1)
        remedy = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(known)}"
        raise TypeError(f"unexpected keyword argument {name!r}; {remedy}")
