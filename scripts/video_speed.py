"""Time `boardlens play` on one core against each clip's length, then watch its memory for an hour of frames.

Usage: video_speed.py BINARY CLIP...     (Linux only; needs ffmpeg)
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import resident_megabytes

HOUR_OF_FRAMES = 36_000


def speed(binary: str, clip: str) -> None:
    probe = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", clip]
    length = float(subprocess.run(probe, capture_output=True, check=True).stdout)
    started = time.perf_counter()
    subprocess.run([binary, "play", "--video", clip, "--json"], capture_output=True, check=True)
    print(f"{Path(clip).name}: {length:.1f} s at {length / (time.perf_counter() - started):.1f}× real time")


def memory(binary: str, clip: str) -> None:
    """Loops the clip through standard input, so that its game is played again and again."""
    convert = ["ffmpeg", "-v", "error", "-i", clip, "-vf", "fps=10,scale=320:-2", "-f", "yuv4mpegpipe", "-"]
    header, frames = subprocess.run(convert, capture_output=True, check=True).stdout.split(b"\n", 1)
    loops = HOUR_OF_FRAMES // frames.count(b"FRAME\n") + 1
    command, megabytes = [os.path.abspath(binary), "play", "--video", "-", "--json"], []
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, cwd=folder) as game,
    ):
        assert game.stdin
        game.stdin.write(header + b"\n")
        for _ in range(loops):
            game.stdin.write(frames)
            megabytes.append(resident_megabytes(game.pid))
    levels = ", ".join(f"{megabytes[loop]:.1f}" for loop in (loops // 60, loops // 2, -1))
    print(f"MB after a minute, half an hour and an hour: {levels}")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for path in sys.argv[2:]:
        speed(sys.argv[1], path)
    memory(sys.argv[1], sys.argv[-1])
