import subprocess

import pytest
from support import BUILT


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    """A video of the game 2233445, which red wins."""
    folder = tmp_path_factory.mktemp("film")
    subprocess.run([BUILT / "examples" / "film", folder / "game.mjpeg", "2233445"], check=True)
    encode = ["ffmpeg", "-v", "error", "-r", "10", "-i", "game.mjpeg", "-crf", "18", "-pix_fmt", "yuv420p", "game.mp4"]
    subprocess.run(encode, cwd=folder, check=True)
    return folder / "game.mp4"
