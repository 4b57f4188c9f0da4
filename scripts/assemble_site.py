"""Lay the page and its WebAssembly modules out as a static site. scripts/site builds the modules, and runs this.

Usage: assemble_site.py FOLDER MODULES, or assemble_site.py --check FOLDER to ask only whether it may write there

All files but a few go in a subfolder that is named after their contents, so no cache can mix two versions.
"""

import hashlib
import html
import json
import re
import shutil
import sys
from pathlib import Path

import licences

ROOT = Path(__file__).resolve().parent.parent
VERSION_FOLDER = re.compile(r"v-[0-9a-f]{12}")
SERVICE_WORKER = "service-worker.js"
MANIFEST = "manifest.webmanifest"
# With this, the browser itself refuses any request to another origin.
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; media-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'"
)
HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="description" content="Turn a picture into a game mosaic, or play Connect Four through your camera.">
    <link rel="manifest" href="{MANIFEST}">
    <link rel="apple-touch-icon" href="site/icon-192.png">
    <link rel="stylesheet" href="site/site.css">
    <script defer src="site/start.js"></script>"""
STARTING = """\
<main>
      <p id="starting" class="card">Loading Boardlens… <progress aria-label="Loading"></progress></p>"""
FOOTER = f"""\
<footer class="note">
      Your pictures never leave this device: all the work is done in your browser.
      <span id="offline"></span> <a href="{licences.FILE_NAME}">Licences</a>
    </footer>"""
# A first mosaic of a PNG or a JPEG needs none of these files.
LATER = re.compile(
    rf"site/modules/(builder|downloads|formats|play)\S+|(build|play)/\w+\.js|site/icon-512\.png|{licences.FILE_NAME}"
)


def check(folder: Path) -> None:
    """Ends the program unless the site can go there without replacing somebody else's file."""
    if folder.exists() and not folder.is_dir():
        sys.exit(f"{folder} is a file; name a folder for the site.")
    is_ours = folder.is_dir() and any(VERSION_FOLDER.fullmatch(entry.name) for entry in folder.iterdir())
    for name in ("index.html", SERVICE_WORKER, MANIFEST):
        if (folder / name).exists() and not is_ours:
            sys.exit(f"{folder / name} is not from this site, and would be replaced; name another folder.")


def gather(modules: Path) -> dict[str, bytes]:
    """The contents of one version, by their paths in its folder."""
    web = ROOT / "web"
    files = {
        file.relative_to(web).as_posix(): file.read_bytes()
        for file in web.rglob("*")
        if file.suffix in (".html", ".js", ".css", ".svg", ".json")
    }
    files |= {f"site/modules/{file.name}": file.read_bytes() for file in modules.iterdir()}
    files |= {f"site/{file.name}": file.read_bytes() for file in (ROOT / "site").glob("icon-*.png")}
    files["sample.png"] = (ROOT / "examples" / "portrait.png").read_bytes()
    files[licences.FILE_NAME] = licences.notices(licences.linked("boardlens-site", "wasm32-unknown-unknown")).encode()
    return dict(sorted(files.items()))


def replace_once(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        sys.exit(f"The site's build expects to find {old} exactly once.")
    return text.replace(old, new)


def page(files: dict[str, bytes]) -> str:
    """The server's page, made to start the site's back end."""
    lengths = {
        Path(name).name.removesuffix("_bg.wasm"): len(data) for name, data in files.items() if name.endswith(".wasm")
    }
    text = files["index.html"].decode()
    text = replace_once(text, "<html ", f'<html data-site="{html.escape(json.dumps(lengths))}" ')
    text = replace_once(text, "<main>", STARTING)
    text = replace_once(text, text[text.index("<footer") : text.index("</footer>")] + "</footer>", FOOTER)
    return replace_once(text, '<script type="module" src="main.js"></script>', HEAD)


def in_folder(text: str, files: dict[str, bytes], version: str) -> str:
    """A page or a manifest whose links lead into the version's folder."""
    return re.sub(r'"([\w/.-]+)"', lambda link: f'"{version}/{link[1]}"' if link[1] in files else link[0], text)


def assemble(folder: Path, modules: Path) -> None:
    files = gather(modules)
    tops = {"index.html": page(files)}
    tops |= {name: (ROOT / "site" / name).read_text("utf-8") for name in (MANIFEST, SERVICE_WORKER)}
    del files["index.html"]
    version = "v-" + hashlib.sha256(repr((files, tops)).encode()).hexdigest()[:12]

    for name in ("index.html", MANIFEST):
        tops[name] = in_folder(tops[name], files, version)
    # The copy for use offline. Some hosts redirect names that end in .html.
    files["page.txt"] = tops["index.html"].encode()
    release = {
        "version": version,
        "first": [f"{version}/{name}" for name in files if not LATER.fullmatch(name)],
        "later": [f"{version}/{name}" for name in files if LATER.fullmatch(name)],
    }
    tops[SERVICE_WORKER] = replace_once(tops[SERVICE_WORKER], '"RELEASE"', json.dumps(json.dumps(release)))

    for name, data in files.items():
        (folder / version / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / version / name).write_bytes(data)
    for name, text in tops.items():
        (folder / name).write_text(text, "utf-8")
    for entry in folder.iterdir():
        if VERSION_FOLDER.fullmatch(entry.name) and entry.name != version:
            shutil.rmtree(entry)
    print(f"The site is in {folder}.", file=sys.stderr)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    if sys.argv[1] == "--check":
        check(Path(sys.argv[2]))
    else:
        check(Path(sys.argv[1]))
        assemble(Path(sys.argv[1]), Path(sys.argv[2]))


if __name__ == "__main__":
    main()
