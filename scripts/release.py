"""Build this machine's release archive in target/dist, with the licences of everything that is linked in.

Usage: release.py
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|(third_party_)?notice", re.IGNORECASE)
NOTICES_HEADING = """\
The program contains Rust's standard library (MIT OR Apache-2.0) and the libraries below, each under the licence
that it declares. The notices that they carry follow the list; one in a subfolder covers only that part of its
library. Where a library carries no text of the MIT or Apache licence, LICENSE-MIT and LICENSE-APACHE give the terms.

"""
# Our own crates that embed the work of others, and carry a notice for it.
WITH_FOREIGN_PARTS = {"boardlens-framing"}
# Without this, the compiler of HiGHS would require the macOS version of the machine that builds it.
OLDEST_MACOS = "11.0"
# Windows does not come with the Visual C++ runtime. HiGHS's build follows this setting.
STATIC_RUNTIME = """target.'cfg(target_env = "msvc")'.rustflags = ["-C", "target-feature=+crt-static"]"""
RUNTIME_LIBRARY = re.compile(rb"(vcruntime|msvcp)\d+\w*\.dll", re.IGNORECASE)


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def linked(packages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The packages that bring the work of others into the program."""
    tree = run("cargo", "tree", "--locked", "-p", "boardlens", "-e", "normal", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    foreign = [each for each in packages if each["source"] or each["name"] in WITH_FOREIGN_PARTS]
    return [each for each in foreign if (each["name"], f"v{each['version']}") in used]


def notices(packages: list[dict[str, Any]]) -> str:
    """The licence that each package declares, and then each distinct notice once, under the files that hold it."""
    declared = []
    carriers: dict[str, list[str]] = {}
    for package in packages:
        name = f"{package['name']} {package['version']}"
        authors = f", by {', '.join(package['authors'])}" if package["authors"] else ""
        declared.append(f"{name}: {package['license'] or 'see ' + package['license_file']}{authors}\n")
        folder = Path(package["manifest_path"]).parent
        for file in sorted(folder.rglob("*")):
            if NOTICE_NAME.match(file.name) and file.is_file():
                place = f"{name} {file.relative_to(folder).as_posix()}"
                carriers.setdefault(file.read_text("utf-8", "replace"), []).append(place)
    texts = [f"\n==== {', '.join(places)} ====\n\n{text}\n" for text, places in carriers.items()]
    return "".join([NOTICES_HEADING, *declared, *texts])


def main() -> None:
    os.environ.setdefault("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS)
    run("cargo", "build", "--release", "--locked", "--config", STATIC_RUNTIME)
    host = run("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(run("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", host))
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
        (folder / "THIRD-PARTY.txt").write_text(notices(linked(metadata["packages"])), "utf-8")
        print(shutil.make_archive(str(target / "dist" / name), "zip" if is_windows else "gztar", scratch, name))


if __name__ == "__main__":
    main()
