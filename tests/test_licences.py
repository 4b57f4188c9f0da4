"""The notices of the program and the site say what each library declares. Usage: test_licences.py"""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "scripts"))
from licences import notices


def notices_of(files: dict[str, str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_text(text, "utf-8")
        package = {"name": "pages", "version": "1.0.0", "license": "MIT", "authors": ["Ann"]}
        return notices([{**package, "manifest_path": f"{scratch}/Cargo.toml"}])


class Notices(unittest.TestCase):
    def test_the_licence_of_a_part_is_not_taken_for_that_of_the_library(self) -> None:
        text = notices_of({"icc/LICENSE": "CC0"})
        self.assertIn("pages 1.0.0: MIT, by Ann\n", text)
        self.assertIn("==== pages 1.0.0 icc/LICENSE ====\n\nCC0", text)

    def test_notices_are_found_in_any_case_and_at_any_depth(self) -> None:
        files = {"license-mit": "first terms", "COPYRIGHT": "second terms", "a/b/c/License.txt": "third terms"}
        text = notices_of({**files, "README.md": "no terms"})
        for terms in files.values():
            self.assertIn(terms, text)
        self.assertNotIn("no terms", text)


if __name__ == "__main__":
    unittest.main()
