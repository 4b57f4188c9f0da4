"""The licences of everything that is linked into the program or the site."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FILE_NAME = "THIRD-PARTY.txt"
NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|(third_party_)?notice", re.IGNORECASE)
NOTICES_HEADING = """\
Boardlens contains Rust's standard library (MIT OR Apache-2.0) and the libraries below, each under the licence
that it declares. The notices that they carry follow the list; one in a subfolder covers only that part of its
library. Where a library carries no text of the MIT or Apache licence, LICENSE-MIT and LICENSE-APACHE give the terms.

"""
# Our own crates that embed the work of others, and carry a notice for it.
WITH_FOREIGN_PARTS = {"boardlens-framing"}


def cargo(*words: str) -> str:
    return subprocess.run(
        ["cargo", *words, "--locked"], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def linked(package: str, target: str) -> list[dict[str, Any]]:
    """The packages that bring the work of others into this one."""
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    tree = cargo("tree", "-p", package, "--target", target, "-e", "normal", "--prefix", "none")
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
