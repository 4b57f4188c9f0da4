"""Copies a folder of labelled photos four ways: mirrored, rescaled, recompressed and colour-shifted.

Usage: vary_photos.py SOURCE DESTINATION. Needs Pillow. SOURCE has a labels.tsv with the columns
`file` and `expected`; each copy gets its own, so any scorer of the originals can score it.
"""

import csv
import random
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageEnhance, ImageOps


def rescaled(image: Image.Image, chance: random.Random) -> Image.Image:
    return ImageOps.scale(image, chance.choice([0.6, 0.75, 1.4]))


def colour_shifted(image: Image.Image, chance: random.Random) -> Image.Image:
    gamma = chance.uniform(0.8, 1.25)
    gains = [chance.uniform(0.85, 1.15) for _ in range(3)]
    curves = [min(255, round(255 * gain * (value / 255) ** gamma)) for gain in gains for value in range(256)]
    return ImageEnhance.Color(image.point(curves)).enhance(chance.uniform(0.75, 1.2))


# Each way of copying, with the JPEG quality that it saves at.
WAYS: dict[str, tuple[Callable[[Image.Image, random.Random], Image.Image], int]] = {
    "mirrored": (lambda image, _: ImageOps.mirror(image), 95),
    "rescaled": (rescaled, 95),
    "recompressed": (lambda image, _: image, 30),
    "colour-shifted": (colour_shifted, 95),
}


def main(source: Path, destination: Path) -> None:
    labels = list(csv.DictReader((source / "labels.tsv").read_text().splitlines(), delimiter="\t"))
    if len({Path(label["file"]).stem for label in labels}) < len(labels):
        sys.exit("two photos would get the same name; rename one")
    for way, (change, quality) in WAYS.items():
        (destination / way).mkdir(parents=True, exist_ok=True)
        with (destination / way / "labels.tsv").open("w", newline="") as file:
            table = csv.DictWriter(file, list(labels[0]), delimiter="\t")
            table.writeheader()
            for label in labels:
                name, expected = Path(label["file"]).stem + ".jpg", label["expected"]
                image = ImageOps.exif_transpose(Image.open(source / label["file"])).convert("RGB")
                change(image, random.Random(name)).save(destination / way / name, quality=quality)
                if way == "mirrored" and "/" in expected:
                    expected = "/".join(row[::-1] for row in expected.split("/"))
                table.writerow(label | {"file": name, "expected": expected})


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
