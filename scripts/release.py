"""Build this machine's release archive in target/dist, with the licences of everything that is linked in.

Usage: release.py
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICE_PATTERNS = ["LICEN[CS]E*", "COPYING*", "NOTICE*", "*/LICEN[CS]E*", "*/*/LICEN[CS]E*"]


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def notices(packages: list[dict[str, Any]]) -> str:
    """Each distinct licence text once, under the packages that carry it."""
    tree = run("cargo", "tree", "--locked", "-p", "boardlens", "-e", "normal", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    carriers: dict[str, list[str]] = {}
    for package in packages:
        if package["source"] and (package["name"], f"v{package['version']}") in linked:
            folder = Path(package["manifest_path"]).parent
            files = [file for pattern in NOTICE_PATTERNS for file in sorted(folder.glob(pattern)) if file.is_file()]
            texts = {file.read_text("utf-8", "replace") for file in files} or {f"Licensed under {package['license']}."}
            for text in sorted(texts):
                carriers.setdefault(text, []).append(f"{package['name']} {package['version']}")
    return "".join(f"==== {', '.join(names)} ====\n\n{text}\n\n" for text, names in carriers.items())


def main() -> None:
    run("cargo", "build", "--release", "--locked")
    host = run("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(run("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", host))
    target, is_windows = Path(metadata["target_directory"]), sys.platform == "win32"
    binary = target / "release" / ("boardlens.exe" if is_windows else "boardlens")
    name = f"boardlens-{run(binary, '--version').split()[1]}-{host}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        for part in ("docs", "examples"):
            shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
        for file in (binary, ROOT / "README.md", *ROOT.glob("LICENSE-*")):
            shutil.copy(file, folder)
        (folder / "THIRD-PARTY.txt").write_text(notices(metadata["packages"]), "utf-8")
        print(shutil.make_archive(str(target / "dist" / name), "zip" if is_windows else "gztar", scratch, name))


if __name__ == "__main__":
    main()
