// Which build `./run` asks for, with stand-ins for cargo and for the installer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

function checkout(context) {
  const root = mkdtempSync(join(tmpdir(), "boardlens run "));
  context.after(() => rmSync(root, { recursive: true }));
  const script = (path, body) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  };
  for (const file of ["run", "scripts/places.sh"]) cpSync(new URL(`../${file}`, import.meta.url), join(root, file));
  script("scripts/install-build-tools", 'echo "tools: $*"');
  script("bin/cargo", 'case "$*" in *--no-default-features*) echo lean ;; *) echo full ;; esac');
  script("target/release/boardlens", 'echo "ran: $*"');
  const env = { PATH: `${join(root, "bin")}:${process.env.PATH}` };
  const run = (words) => execFileSync(join(root, "run"), words.split(" "), { env, encoding: "utf8", stdio: "pipe" });
  return { run, script };
}

test("HiGHS is compiled only for a command that may call it", (context) => {
  const { run } = checkout(context);
  for (const words of ["mosaic a.png", "mosaic a.png --objective cell -o a.lp", "move 44 --time-limit 1", "--help"]) {
    assert.equal(run(words), `lean\nran: ${words}\n`);
  }
  for (const words of ["serve", "mosaic a.png --gap 0", "mosaic --solver=highs a.png", "sweep a.png --time-limit 9"]) {
    assert.equal(run(words), `tools: highs\nfull\nran: ${words}\n`);
  }
});

test("once it is compiled, it stays in", (context) => {
  const { run, script } = checkout(context);
  script("target/release/deps/libhighs_sys-0.rlib", "");
  assert.equal(run("mosaic a.png"), "full\nran: mosaic a.png\n");
});
