"""Build this machine's release archive in target/dist, with the licences of everything that is linked in.

Usage: release.py [SITE]

SITE is a folder that scripts/site has built. Without it, the site is built too.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import licences

ROOT = Path(__file__).resolve().parent.parent
# Without this, the compiler of HiGHS would require the macOS version of the machine that builds it.
OLDEST_MACOS = "11.0"
# Windows does not come with the Visual C++ runtime. HiGHS's build follows this setting.
STATIC_RUNTIME = """target.'cfg(target_env = "msvc")'.rustflags = ["-C", "target-feature=+crt-static"]"""
RUNTIME_LIBRARY = re.compile(rb"(vcruntime|msvcp)\d+\w*\.dll", re.IGNORECASE)


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> None:
    os.environ.setdefault("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS)
    run("cargo", "build", "--release", "--locked", "--config", STATIC_RUNTIME)
    host = run("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(run("cargo", "metadata", "--locked", "--format-version", "1", "--no-deps"))
    target, is_windows = Path(metadata["target_directory"]), sys.platform == "win32"
    binary = target / "release" / ("boardlens.exe" if is_windows else "boardlens")
    if is_windows and RUNTIME_LIBRARY.search(binary.read_bytes()):
        sys.exit("The program would need the Visual C++ runtime; unset RUSTFLAGS, and try again.")
    name = f"boardlens-{run(binary, '--version').split()[1]}-{host}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        for part in ("docs", "examples"):
            shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
        for file in (binary, ROOT / "README.md", *ROOT.glob("LICENSE-*")):
            shutil.copy(file, folder)
        if len(sys.argv) > 1:
            shutil.copytree(sys.argv[1], folder / "site")
        else:
            run("sh", ROOT / "scripts" / "site", folder / "site")
        (folder / licences.FILE_NAME).write_text(licences.notices(licences.linked("boardlens", host)), "utf-8")
        print(shutil.make_archive(str(target / "dist" / name), "zip" if is_windows else "gztar", scratch, name))


if __name__ == "__main__":
    main()
