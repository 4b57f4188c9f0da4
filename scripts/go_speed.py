"""Time `read --game go` on photos enlarged to 12 megapixels, beside the time that Pillow takes to decode them.

Usage: go_speed.py BINARY PHOTO...     (Linux only; needs Pillow)
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import Cost, cost_of

# Pillow runs in processes of its own, because a child's peak memory starts from its parent's.
ENLARGE = """
import sys; from PIL import Image, ImageOps
photo = ImageOps.exif_transpose(Image.open(sys.argv[1])).convert("RGB")
ImageOps.scale(photo, (12e6 / photo.width / photo.height) ** 0.5).save(sys.argv[2], quality=92)
"""
DECODE = "import sys; from PIL import Image; Image.open(sys.argv[1]).load()"


def cost(*command: str | Path) -> Cost:
    return cost_of(subprocess.Popen(command, stdout=subprocess.DEVNULL))


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder) / "large.jpg"
        for photo in sys.argv[2:]:
            subprocess.run([sys.executable, "-c", ENLARGE, photo, large], check=True)
            runs.append((cost(sys.argv[1], "read", "--game", "go", large), cost(sys.executable, "-c", DECODE, large)))
    print("| Photos | Median CPU seconds | Most | ÷ Pillow's decoding | Most MB |\n|---|---|---|---|---|")
    for code, name in ((0, "read"), (1, "refused")):
        if own := [(ours, peer) for ours, peer in runs if ours.exit_code == code]:
            seconds = [ours.cpu_seconds for ours, _ in own]
            ratio = sum(seconds) / sum(peer.cpu_seconds for _, peer in own)
            times = f"{statistics.median(seconds):.2f} | {max(seconds):.2f} | {ratio:.1f}"
            print(f"| {len(own)} {name} | {times} | {max(ours.peak_megabytes for ours, _ in own):.0f} |")
    if any(ours.exit_code not in (0, 1) for ours, _ in runs):
        sys.exit("a run failed")


if __name__ == "__main__":
    main()
