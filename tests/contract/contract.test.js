// What the release promised: its flags, routes, fields, exit codes, exact results and saved files.
//
//     BOARDLENS=path/to/boardlens node --test tests/contract/contract.test.js
//
// `cases/` says what is asked, and `recorded/` what the release answered. A failure means that a user's script would
// break, so mend the program and not the recording. `record.js` records a new case, from the released binary.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { breaches } from "./compare.js";
import { Program } from "./program.js";
import { recording, TOPICS } from "./topics.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release/boardlens");
const program = new Program(process.env.BOARDLENS ?? built);
after(() => program.stop());

/**
 * @param {import("./case.js").Case[]} cases
 * @param {Record<string, unknown>} recorded
 */
async function replay(cases, recorded) {
  const found = [];
  for (const { name, ways } of cases) {
    for (const [way, observe] of Object.entries(ways)) {
      const label = name.includes("|") || way === name ? way : `${name}, as ${way}`;
      try {
        found.push(...breaches(recorded[name], await observe(program)).map((breach) => `${label}: ${breach}`));
      } catch (error) {
        found.push(`${label}: ${error}`);
      }
    }
  }
  if (found.length > 0) assert.fail(`the released contract is broken:\n${found.join("\n")}`);
}

for (const [topic, cases] of Object.entries(TOPICS)) {
  const recorded = recording(topic);
  test(`the contract holds: ${topic}`, () => {
    assert.deepEqual(
      Object.keys(recorded),
      cases.map(({ name }) => name),
      "each case has one recording",
    );
    return replay(
      cases.filter(({ needsHighs }) => !needsHighs),
      recorded,
    );
  });
  const withHighs = cases.filter(({ needsHighs }) => needsHighs);
  if (withHighs.length > 0) {
    const skip = !program.hasHighs() && "this build has no HiGHS";
    test(`the contract holds: ${topic}, with HiGHS`, { skip }, () => replay(withHighs, recorded));
  }
}

test("every released flag is used by a case of its command", () => {
  const lines = Object.values(TOPICS).flatMap((cases) => cases.flatMap(({ ways }) => Object.keys(ways)));
  const unused = [];
  for (const [name, { flags }] of Object.entries(recording("flags"))) {
    const [command] = name.split(" ");
    const words = lines.filter((line) => line.startsWith(`${command} `)).flatMap((line) => line.split(/[ =]/));
    const names = Object.entries(flags ?? {}).flatMap(([flag, { aliases }]) => [flag, ...(aliases?.including ?? [])]);
    unused.push(...names.filter((flag) => !words.includes(flag)).map((flag) => `${command} ${flag}`));
  }
  assert.deepEqual(unused, []);
});
