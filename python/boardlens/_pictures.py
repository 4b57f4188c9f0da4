"""A picture, from any of the forms in which Python programs hold one."""

from __future__ import annotations

import importlib
import io
import os
import sys
from typing import IO, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import InputError


class HasPixels(Protocol):
    """An array, a Pillow image, or anything else that numpy can view."""

    @property
    def __array_interface__(self) -> Any: ...


PictureLike = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | HasPixels
SHAPES = "(height, width) for grey, (height, width, 3) for colour, or (height, width, 4) with alpha"


def existing(path: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """The same path, once Python has had the chance to raise its own error for it."""
    if not os.path.exists(path) or os.path.isdir(path) or not os.access(path, os.R_OK):
        open(path, "rb").close()
    return path


def picture(source: PictureLike, bgr: bool = False) -> _native.Picture:
    if isinstance(source, str | os.PathLike):
        return _native.Picture.open(existing(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return _native.Picture.decode(bytes(source))
    # Pillow is no dependency, and whoever holds one of its images has imported it.
    if "PIL.Image" in sys.modules and isinstance(source, sys.modules["PIL.Image"].Image):
        return from_pillow(source)
    if hasattr(source, "__array__") or hasattr(source, "__array_interface__"):
        return from_array(np.asarray(source), bgr)
    if hasattr(source, "read") and isinstance(contents := source.read(), bytes):
        return _native.Picture.decode(contents)
    hint = "; OpenCV gives None for a file or a camera that it cannot read" if source is None else ""
    kinds = "a path, a file's bytes, a Pillow image or a numpy array"
    raise TypeError(f"a picture must be {kinds}, not {type(source).__name__}{hint}")


def from_pillow(image: Any) -> _native.Picture:
    check_size(*image.size)
    image = importlib.import_module("PIL.ImageOps").exif_transpose(image)
    if image.mode in ("L", "RGB", "RGBA", "I", "F") and not {"icc_profile", "transparency"} & set(image.info):
        return from_array(np.asarray(image), bgr=False)
    if image.mode not in ("1", "L", "LA", "P", "RGB", "RGBA", "I;16"):
        image = image.convert("RGBA")
    # A PNG carries the palette, the depth and the colour profile.
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=0, icc_profile=image.info.get("icc_profile"))
    return _native.Picture.decode(file.getvalue())


def from_array(array: NDArray[Any], bgr: bool) -> _native.Picture:
    pixels = array[..., np.newaxis] if array.ndim == 2 else array
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4):
        is_channels_first = array.ndim == 3 and array.shape[0] in (1, 3, 4)
        hint = "; for channels first, use array.transpose(1, 2, 0)" if is_channels_first else ""
        raise InputError(f"a picture's shape must be {SHAPES}, not {array.shape}{hint}")
    height, width, channels = pixels.shape
    check_size(width, height)
    pixels = as_bytes(pixels)
    if channels == 1 or bgr:
        pixels = pixels.take({1: [0, 0, 0], 3: [2, 1, 0], 4: [2, 1, 0, 3]}[channels], axis=2)
    return _native.Picture.from_pixels(width, height, channels == 4, pixels.tobytes())


def check_size(width: int, height: int) -> None:
    if not 0 < width * height <= _native.MOST_PIXELS:
        raise InputError(f"a picture must have from 1 to {_native.MOST_PIXELS:,} pixels, not {width}×{height}")


def as_bytes(pixels: NDArray[Any]) -> NDArray[np.uint8]:
    kind, size = pixels.dtype.kind, pixels.dtype.itemsize
    if (kind, size) == ("u", 1):
        return pixels
    if kind not in "buif":
        raise TypeError(f"a picture's array must hold numbers, not {pixels.dtype}")
    white = 1 if kind in "bf" else 65535 if (kind, size) == ("u", 2) else 255
    least, most = float(pixels.min()), float(pixels.max())
    # Resizing and filtering leave floats a hair outside their range.
    if not (least >= -white / 510 and most <= white + white / 510):
        raise InputError(
            f"an array of {pixels.dtype} must run from 0 to {white}, but this runs from {least:g} to {most:g}; "
            "scale or clip it, and convert it with astype(numpy.uint8)"
        )
    if white > 255 >= most > 0:
        raise InputError("an array of uint16 must run to 65535, and this looks like bytes; use astype(numpy.uint8)")
    scaled: NDArray[np.float32] = pixels.astype(np.float32) * (255 / white)
    return scaled.round().clip(0, 255).astype(np.uint8)
