"""From a picture to a mosaic, and from that to files."""

from __future__ import annotations

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _native, _pictures, _tasks
from ._errors import MosaicWarning
from ._options import ExportOptions, MosaicOptions, settings
from ._pictures import PictureLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Mosaic:
    """A legal board that looks like a picture. `mosaic` makes one, and `Mosaic.load` opens a saved one."""

    board: NDArray[np.uint8]
    """Indices into `palette`, as rows by columns, with the top row first. It is read-only."""
    palette: list[str]
    """Each shade's colour as #rrggbb, from dark to light."""
    empty: int
    """The shade of the bare board."""
    game: str
    error: float
    bound: float | None
    """A proven lower bound on the error of every legal board. After `load`, it is the file's word."""
    gap: float | None
    """How far above the bound the error is, in percent."""
    status: str
    """It is "optimal" only if the bound meets the error, and else "feasible"."""
    notes: list[str]
    """What the command would have said of it."""

    def __init__(self, native: _native.Mosaic, name: str | None = None, exports: dict[str, Any] | None = None) -> None:
        self._native, self._name, self._exports = native, name, exports or {}
        rows, columns, shades = native.board()
        self.board = np.frombuffer(shades, np.uint8).reshape(rows, columns)
        self.palette, self.empty = native.palette()
        self.error, self.bound, self.gap, self.status = native.quality()
        self.game = native.game()
        self.notes = []

    @classmethod
    def load(cls, file: str | os.PathLike[str] | bytes) -> Mosaic:
        """Opens a mosaic that was saved as JSON, and checks it against its game's rules."""
        if isinstance(file, bytes):
            return cls(_native.Mosaic.load(file))
        return cls(_native.Mosaic.load(Path(file).read_bytes()), Path(file).stem)

    def save(self, path: str | os.PathLike[str], **options: Unpack[ExportOptions]) -> None:
        """Writes a file. Its extension picks the format, and the options are the flags of `boardlens render`."""
        Path(path).write_bytes(self._encode(Path(path).suffix, options))

    def to_bytes(self, format: str, **options: Unpack[ExportOptions]) -> bytes:
        """The contents of a file with this extension, such as "png" or "pdf"."""
        return self._encode(format, options)

    def to_image(self, *, bgr: bool = False, **options: Unpack[ExportOptions]) -> NDArray[np.uint8]:
        """The picture of the board, as height by width by RGB, or for OpenCV by BGR."""
        width, height, pixels = _native.Picture.decode(self._encode("png", options)).pixels()
        image = np.frombuffer(pixels, np.uint8).reshape(height, width, 3)
        return image[..., :: -1 if bgr else 1].copy()

    def _encode(self, format: str, options: ExportOptions) -> bytes:
        chosen = settings({**self._exports, **options}, ExportOptions)
        contents, warning = self._native.encode(format.removeprefix("."), chosen, self._name)
        if warning:
            warnings.warn(warning, MosaicWarning, stacklevel=3)
        return contents

    def _repr_png_(self) -> bytes:
        return self._native.encode("png", settings({"style": self._exports.get("style")}), None)[0]

    def __str__(self) -> str:
        return self._native.summary()

    def __repr__(self) -> str:
        rows, columns = self.board.shape
        return f"<Mosaic of {self.game}, {columns}×{rows}, error {self.error:.4f}, {self.status}>"

    def __reduce__(self) -> tuple[Any, ...]:
        kept = {"_name": self._name, "_exports": self._exports, "notes": self.notes}
        return Mosaic.load, (self._native.encode("json", "{}", None)[0],), kept


def mosaic(
    picture: PictureLike,
    *,
    mask: PictureLike | None = None,
    bgr: bool = False,
    progress: _tasks.Reporter = None,
    **options: Unpack[MosaicOptions],
) -> Mosaic:
    """Turns a picture into a legal game position.

    The picture is a path, a file's bytes, a Pillow image or an RGB array; `bgr=True` takes OpenCV's. The
    options are the flags of `boardlens mosaic`, with _ for -. Pairs are (columns, rows), and `handicap=None`
    drops that rule. After Ctrl-C, the best mosaic so far is the `result` of the `Interrupted` that is raised.
    """
    chosen = settings(options, MosaicOptions)
    pixels, weights = _pictures.picture(picture, bgr), None if mask is None else _pictures.picture(mask, bgr)
    name = Path(picture).stem if isinstance(picture, str | os.PathLike) else None
    exports = {option: value for option, value in options.items() if option in ExportOptions.__annotations__}
    doubts: list[str] = []

    def search(task: _native.Task) -> Mosaic:
        native, notes = _native.make_mosaic(pixels, weights, chosen, task)
        made = Mosaic(native, name, exports)
        made.notes = [text for text, _ in notes]
        doubts.extend(text for text, is_warning in notes if is_warning)
        return made

    made = _tasks.run(search, "preparing the picture", progress)
    for doubt in doubts:
        warnings.warn(doubt, MosaicWarning, stacklevel=2)
    return made
