"""Fail if the files of a crate import each other in a cycle.

Usage: import_cycles.py CRATE_FOLDER...

A file depends on the file that defines each name that it imports or writes as a path, however often that name was
re-exported on the way. Unit tests are left out. So are method calls, and items that a macro
defines, which only the compiler can trace.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A path such as ("auto", "cells"). A module's path starts at the crate's root, which is ().
Names = tuple[str, ...]

NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|\br(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL)
UNIT_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{.*?^\}", re.DOTALL | re.MULTILINE)
USE = re.compile(r"\b(pub(?:\([^)]*\))?\s+)?use\s+([^;]+);")
PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
DEFINITION = re.compile(r"\b(?:struct|enum|union|trait|type|fn|const|static)\s+(?=(\w+))")


@dataclass
class Module:
    file: Path
    imports: dict[str, Names]
    globs: list[Names]
    definitions: set[str]
    used: list[Names]


def imported(tree: str) -> Iterator[tuple[str, Names]]:
    """Each name that the tree of a `use` brings in, with its path."""
    prefixes: list[Names] = [()]
    for item, mark in re.findall(r"([^{},]*)([{},]|$)", tree):
        written, _, alias = item.partition(" as ")
        names = tuple(re.findall(r"\w+|\*", written))
        path = prefixes[-1] + names
        if mark == "{":
            prefixes.append(path)
        elif names:
            if path[-1] == "self":
                path = path[:-1]
            yield alias.strip() or path[-1], path
        if mark == "}":
            prefixes.pop()


def read_module(file: Path) -> Module:
    code = UNIT_TESTS.sub("", NOT_CODE.sub(" ", file.read_text()))
    body = USE.sub("", code)
    paths = [tuple(path.split("::")) for path in PATH.findall(body)]
    module = Module(file, imports={}, globs=[], definitions=set(DEFINITION.findall(body)), used=paths)
    words = set(re.findall(r"\w+", body))
    for is_public, tree in USE.findall(code):
        for name, path in imported(tree):
            if name == "*":
                module.globs.append(path[:-1])
            else:
                module.imports[name] = path
            # To pass a name on is not to depend on it.
            if not is_public or name in words:
                module.used.append(path)
    return module


class Crate:
    def __init__(self, folder: Path) -> None:
        self.modules: dict[Names, Module] = {}
        for file in sorted((folder / "src").rglob("*.rs")):
            names = file.relative_to(folder / "src").with_suffix("").parts
            is_parent = names[-1] == "mod" or names in [("lib",), ("main",)]
            self.modules[names[:-1] if is_parent else names] = read_module(file)

    def home(self, start: Names, path: Names, seen: tuple[tuple[Names, str], ...] = ()) -> Names | None:
        """The module that defines what `path` names in the module `start`; None if another crate does."""
        if not path:
            return start
        name, rest = path[0], path[1:]
        module = self.modules[start]
        keywords = {"crate": (), "self": start, "super": start[:-1]}
        if name in keywords:
            return self.home(keywords[name], rest, seen)
        # A function may have the name of the module that it is re-exported from.
        if (*start, name) in self.modules and (rest or name not in module.imports):
            return self.home((*start, name), rest, seen)
        if (start, name) in seen:
            return None
        seen = (*seen, (start, name))
        if name in module.imports:
            return self.home(start, module.imports[name] + rest, seen)
        if name in module.definitions:
            return start
        for glob in module.globs:
            found = self.home(start, glob + path, seen)
            if found is not None:
                return found
        return None

    def dependencies(self, start: Names) -> set[Names]:
        module = self.modules[start]
        paths = [path[:-1] if path[-1] == "*" else path for path in module.used]
        homes = {self.home(start, path) for path in paths}
        return {home for home in homes if home is not None and home != start}

    def cycles(self) -> list[list[Path]]:
        """The strongly connected components of more than one file, by Warshall's transitive closure."""
        reach = {names: self.dependencies(names) for names in self.modules}
        for via in reach:
            for reached in reach.values():
                if via in reached:
                    reached |= reach[via]
        components = {frozenset(other for other in reach[one] if one in reach[other]) for one in reach}
        return sorted(sorted(self.modules[names].file for names in component) for component in components if component)


def main(folders: list[str]) -> int:
    status = 0
    for folder in map(Path, folders):
        crate = Crate(folder)
        if () not in crate.modules:
            sys.exit(f"{folder} is no crate: it has no src/lib.rs or src/main.rs")
        cycles = crate.cycles()
        if not cycles:
            print(f"{folder}: no import cycles among {len(crate.modules)} files")
        for files in cycles:
            status = 1
            print(f"{folder}: these {len(files)} files import each other in a cycle; move what they share below them")
            for names, module in crate.modules.items():
                if module.file in files:
                    others = sorted(crate.modules[other].file for other in crate.dependencies(names))
                    listed = ", ".join(str(file.relative_to(folder / "src")) for file in others if file in files)
                    print(f"  {module.file.relative_to(folder / 'src')} uses {listed}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
