// Records every case again. Give it the released binary, with HiGHS: node tests/contract/record.js BINARY

import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { breaches } from "./compare.js";
import { SAVED } from "./inputs.js";
import { Program } from "./program.js";
import { recordingFile, TOPICS } from "./topics.js";

assert(process.argv.length === 3, "usage: node tests/contract/record.js BINARY");
const program = new Program(process.argv[2]);
assert(program.hasHighs(), "that binary has no HiGHS; give one that was built with the default features");

mkdirSync(new URL("recorded/saved", import.meta.url), { recursive: true });
for (const [name, flags] of Object.entries(SAVED)) {
  const file = new URL(`recorded/saved/${name}`, import.meta.url);
  // A saved file holds the time that its search took, so it is made only once.
  if (existsSync(file)) continue;
  const { exit, out, err } = program.run(`mosaic ${flags} --threads 1 --json`);
  assert.equal(exit, 0, err);
  writeFileSync(file, out);
}

const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(6)) : value);

try {
  for (const [topic, cases] of Object.entries(TOPICS)) {
    const entries = [];
    for (const { name, ways } of cases) {
      let recorded;
      for (const [way, observe] of Object.entries(ways)) {
        const found = await observe(program);
        recorded ??= JSON.parse(JSON.stringify(found, rounded));
        for (const breach of breaches(recorded, found)) {
          console.error(`${name} is not the same as ${way}: ${breach}`);
          process.exitCode = 1;
        }
      }
      entries.push(`${JSON.stringify(name)}:\n  ${JSON.stringify(recorded)}`);
    }
    writeFileSync(recordingFile(topic), `{\n${entries.join(",\n")}\n}\n`);
  }
} finally {
  await program.stop();
}
