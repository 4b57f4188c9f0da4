"""The check for import cycles must find those in small crates, and no others. Usage: test_import_cycles.py"""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "scripts"))
from import_cycles import Crate

ROOT = "mod a; mod b; pub use a::A; pub use self::b::{B as Other};"


def cycles(files: dict[str, str]) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "src")
        for name, code in {"lib.rs": ROOT, "a.rs": "use crate::b::B; pub struct A;", **files}.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_text(code)
        return [[file.relative_to(source).as_posix() for file in cycle] for cycle in Crate(Path(folder)).cycles()]


class Cycles(unittest.TestCase):
    def test_each_way_to_name_an_item_closes_a_cycle(self) -> None:
        for code in [
            "use crate::a::A;",
            "use crate::A;",
            "use super::{\n    a::{self},\n    Other,\n};",
            "use crate::{Other, a::{A as Renamed}};",
            "use crate::a::*;",
            "fn f() { crate::A::new(); }",
            'fn f() { let quote = \'"\'; super::a::A::new(""); }',
            "pub use crate::A; fn f(_: A) {}",
        ]:
            self.assertEqual(cycles({"b.rs": f"{code} pub struct B;"}), [["a.rs", "b.rs"]], code)

    def test_what_is_no_dependency_closes_none(self) -> None:
        for code in [
            "use std::a::A;",
            "use std::io::prelude::*; fn f() { Vec::new(); }",
            "/// See [`crate::A`].\n",
            'const NAME: &str = "crate::A";',
            "pub use crate::A;",
            "#[cfg(test)]\nmod tests {\n    use crate::A;\n}\n",
        ]:
            self.assertEqual(cycles({"b.rs": f"{code} pub struct B;"}), [], code)

    def test_a_name_is_traced_through_renames_and_globs(self) -> None:
        files = {
            "a.rs": "use crate::Other; pub struct A;",
            "b/mod.rs": "mod inner; pub use inner::*;",
            "b/inner.rs": "use crate::A; pub struct B;",
        }
        self.assertEqual(cycles(files), [["a.rs", "b/inner.rs"]])

    def test_a_parent_that_calls_its_child_may_not_define_what_the_child_uses(self) -> None:
        files = {"b/mod.rs": "mod inner; pub struct B; fn f() { inner::g() }", "b/inner.rs": "use super::B; fn g() {}"}
        self.assertEqual(cycles(files), [["b/inner.rs", "b/mod.rs"]])


if __name__ == "__main__":
    unittest.main()
