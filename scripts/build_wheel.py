"""Build the Python package for this machine into target/dist, with the licences of everything that is linked in.

Usage: build_wheel.py [FLAGS FOR MATURIN]     It needs maturin, from `pip install maturin`.
"""

import os
import subprocess
import sys

import licences
from release import OLDEST_MACOS, ROOT, STATIC_RUNTIME, run


def main() -> None:
    os.environ.setdefault("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS)
    host = run("rustc", "--print", "host-tuple").strip()
    notices = ROOT / "python" / "boardlens" / licences.FILE_NAME
    notices.write_text(licences.notices(licences.linked("boardlens-python", host)), "utf-8")
    out = os.path.join(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "dist")
    build = [sys.executable, "-m", "maturin", "build", "--release", "--out", out, "--config", STATIC_RUNTIME]
    try:
        subprocess.run([*build, *sys.argv[1:]], cwd=ROOT, check=True)
    finally:
        notices.unlink()


if __name__ == "__main__":
    main()
