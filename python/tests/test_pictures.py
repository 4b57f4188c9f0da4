import io

import boardlens
import cv2
import numpy as np
import pytest
from PIL import Image
from support import IN_THE_PHOTO, PHOTO, PORTRAIT, command

RGB = np.asarray(Image.open(PHOTO))


def turned_by_exif():
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.open(PHOTO).transpose(Image.Transpose.ROTATE_90).save(file, "PNG", exif=exif)
    return Image.open(file)


FORMS = {
    "text path": lambda: str(PHOTO),
    "bytes": PHOTO.read_bytes,
    "file": lambda: io.BytesIO(PHOTO.read_bytes()),
    "Pillow": lambda: Image.open(PHOTO),
    "palette": lambda: Image.open(PHOTO).quantize(dither=Image.Dither.NONE),
    "CMYK": lambda: Image.open(PHOTO).convert("CMYK"),
    "turned": turned_by_exif,
    "array": lambda: RGB,
    "Fortran order": lambda: np.asfortranarray(RGB),
    "negative strides": lambda: RGB[::-1, ::-1, ::-1].copy()[::-1, ::-1, ::-1],
    "every other pixel": lambda: RGB.repeat(2, 0).repeat(2, 1)[::2, ::2],
    "alpha": lambda: np.dstack([RGB, np.full(RGB.shape[:2], 255, np.uint8)]),
    "float": lambda: RGB / 255,
    "big-endian 16 bits": lambda: (RGB.astype(np.uint16) * 257).astype(">u2"),
    "int64": lambda: RGB.astype(np.int64),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_photo_reads_as_the_command_reads_the_file(form):
    reading, (printed,) = boardlens.read(FORMS[form]()), command("read", PHOTO)
    assert reading.grid == printed["grid"] == IN_THE_PHOTO
    assert np.abs(reading.holes - printed["holes"]).max() <= 1
    assert np.abs(reading.mouths - printed["mouths"]).max() <= 1


def test_opencv_arrays_need_only_bgr():
    assert boardlens.read(cv2.imread(str(PHOTO)), bgr=True).grid == IN_THE_PHOTO
    beads = {"palette": "beads", "handicap": None, "size": 16, "threads": 1}
    from_array = boardlens.mosaic(cv2.imread(str(PORTRAIT)), bgr=True, **beads)
    assert (from_array.board == boardlens.mosaic(PORTRAIT, **beads).board).all()


def test_the_holes_are_where_the_discs_are():
    reading = boardlens.read(RGB)
    red, green, _ = RGB[reading.holes[..., 1], reading.holes[..., 0]].astype(int).transpose(2, 0, 1)
    assert ((red > 2 * green) == (reading.cells == "R")).all()
    assert (reading.mouths[:, 1] < reading.holes[0, :, 1]).all()


@pytest.mark.parametrize(
    ("picture", "error", "words"),
    [
        (None, TypeError, "OpenCV gives None"),
        (7, TypeError, "not int"),
        (np.zeros((3, 40, 50), np.uint8), ValueError, "transpose"),
        (np.zeros((40, 50, 2), np.uint8), ValueError, r"\(40, 50, 2\)"),
        (np.zeros(50, np.uint8), ValueError, "shape"),
        (np.zeros((0, 5, 3), np.uint8), ValueError, "5×0"),
        (np.broadcast_to(np.uint8(0), (10**5, 10**5, 3)), ValueError, "pixels"),
        (np.full((4, 4, 3), 200.0), ValueError, "from 0 to 1"),
        (np.full((4, 4), np.nan), ValueError, "nan"),
        (np.full((4, 4), -3), ValueError, "from 0 to 255"),
        (np.zeros((4, 4), complex), TypeError, "complex"),
        (b"no picture", ValueError, "cannot read"),
        ("absent.jpg", FileNotFoundError, "absent.jpg"),
    ],
)
def test_what_is_no_picture_gets_a_clear_exception(picture, error, words):
    with pytest.raises(error, match=words):
        boardlens.read(picture)


def test_a_picture_without_a_board_is_refused():
    with pytest.raises(boardlens.Refusal, match="move closer") as refusal:
        boardlens.read(PORTRAIT)
    assert refusal.value.code == "no-board"
