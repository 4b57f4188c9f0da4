"""Compare the pixels that boardlens reads with Pillow's, for files made here and for any in FOLDER.

Usage: outside_pictures.py BINARY [FOLDER]
"""

import io
import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import Image, ImageCms, ImageOps

sys.path.append(str(Path(__file__).parent.parent / "scripts"))
from serving import serving

PORTRAIT = Path(__file__).resolve().parent.parent / "examples/portrait.png"
# Decoders may round, and enlarge colour planes, in their own ways. The figure is of 255.
MOST_MEAN_ERROR = 2.0
SIDE = 48


def as_shown(source):
    """Upright, in sRGB and over a green ground that shows any error in transparency."""
    image = ImageOps.exif_transpose(Image.open(source))
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) / 257).round().astype(np.uint8))
    image = image.convert("RGBA")
    if profile and profile[16:19] == b"RGB":
        image = ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"))
    return Image.alpha_composite(Image.new("RGBA", image.size, "green"), image).convert("RGB")


def made_here(folder):
    portrait = Image.open(PORTRAIT).convert("RGB")
    # Swapping two primaries makes a profile whose effect cannot be missed.
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    for extension in ("png", "jpg", "webp", "tif"):
        portrait.save(folder / f"profile.{extension}", icc_profile=swapped)
    for turn in range(1, 9):
        exif = Image.Exif()
        exif[0x0112] = turn
        portrait.save(folder / f"turned-{turn}.{['jpg', 'png', 'webp', 'tif'][turn % 4]}", exif=exif)
        portrait.save(folder / f"turned-{turn}.avif", exif=exif)
        portrait.convert("P").save(folder / f"palette-{turn}.tif", exif=exif)
    for extension in ("jpg", "tif"):
        portrait.convert("CMYK").save(folder / f"cmyk.{extension}")
    portrait.save(folder / "phone.heic", quality=90)
    (folder / "stray-bytes.heic").write_bytes((folder / "phone.heic").read_bytes() + b"</x:xmpmeta>\n")
    for transfer in (1, 6):
        codes = {"color_primaries": 1, "transfer_characteristics": transfer, "matrix_coefficients": 6}
        portrait.save(folder / f"transfer-{transfer}.heic", quality=90, save_nclx_profile=True, **codes)
    return sorted(folder.iterdir())


def difference(binary, address, path):
    expected = as_shown(path)
    if path.suffix == ".avif" or path.match("palette-?.tif"):
        # Only the commands read these, through ffmpeg, and they show only greys.
        flags = ["--json", "--tone", "none", "--objective", "cell", "--gap", "100", "--size", str(max(expected.size))]
        target = json.loads(subprocess.run([binary, "mosaic", path, *flags], capture_output=True, check=True).stdout)
        found = 255 * np.array(target["target"])
        wanted = np.asarray(expected.convert("L"))
        return np.abs(found - wanted).mean() if found.shape == wanted.shape else np.inf
    found = as_shown(urllib.request.urlopen(f"{address}api/picture", path.read_bytes()))
    if max(expected.size) > max(found.size):
        size = tuple(side * SIDE // max(expected.size) for side in expected.size)
        if abs(found.width / found.height - expected.width / expected.height) < 0.01:
            found, expected = (image.resize(size, Image.BOX) for image in (found, expected))
    return np.abs(np.asarray(found, float) - np.asarray(expected)).mean() if found.size == expected.size else np.inf


def main(binary, *folders):
    pillow_heif.register_heif_opener()
    errors = {}
    with tempfile.TemporaryDirectory() as scratch, serving(binary) as (address, _):
        given = [path for folder in folders for path in sorted(Path(folder).iterdir()) if path.suffix != ".tsv"]
        for path in made_here(Path(scratch)) + given:
            try:
                errors[path.name] = difference(binary, address, path)
            except urllib.error.HTTPError as refusal:
                print(path.name, refusal.read().decode())
                errors[path.name] = np.inf
    wrong = {name: round(error, 1) for name, error in errors.items() if error > MOST_MEAN_ERROR}
    print(f"{len(errors) - len(wrong)} of {len(errors)} pictures agree with Pillow")
    sys.exit(f"These do not: {wrong}" if wrong else 0)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
