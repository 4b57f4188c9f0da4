import assert from "node:assert/strict";
import { test } from "node:test";
import { breaches, including } from "./compare.js";
import { stable, stableMosaic } from "./stable.js";
import { recording, TOPICS } from "./topics.js";

test("what is gone or changed is a breach", () => {
  for (const [recorded, found] of [
    [{ exit: 1 }, { exit: 2 }],
    [{ score: null }, {}],
    [{ score: null }, { score: 0 }],
    [{ score: 0 }, { score: null }],
    [{ score: 1 }, { score: "1" }],
    [{ error: 1.5 }, { error: 1.5001 }],
    [{ proven: false }, { proven: null }],
    [{ state: {} }, { state: [] }],
    [{ state: {} }, { state: null }],
    [{ events: ["move"] }, { events: ["move", "move"] }],
    [{ line: [1, 2] }, { line: [2, 1] }],
    [including([{ name: "go", chess: false }]), including([{ name: "go", chess: true }])],
    [stable({ refusal: "no board" }), stable({ refusal: "" })],
    [stable({ refusal: "no board" }), stable({ refusal: null })],
    [stableMosaic({ board: [[0, 1]] }, false), stableMosaic({ board: [[0], [1]] }, false)],
    [stableMosaic({ error: 1 }, true), stableMosaic({ error: 2 }, true)],
  ]) {
    assert.notDeepEqual(breaches(recorded, found), [], JSON.stringify([recorded, found]));
  }
});

test("what is new, reworded or unproven is none", () => {
  for (const [recorded, found] of [
    [{ moves: [{ column: 4 }] }, { moves: [{ column: 4, row: 1 }], guessed: 0 }],
    [{ error: 0.3 }, { error: 0.1 + 0.2 }],
    [including([{ name: "go" }]), including([{ name: "free" }, { name: "go", chess: false }])],
    [stable({ refusal: "no board" }), stable({ refusal: "no board was found" })],
    [stable({ events: [{ event: "move" }] }), stable({ events: [{ event: "novel" }, { event: "move" }] })],
    [stableMosaic({ board: [[0, 1]], error: 2 }, false), stableMosaic({ board: [[1, 0]], error: 1 }, false)],
  ]) {
    assert.deepEqual(breaches(recorded, found), []);
  }
});

test("every value of every recording is compared", () => {
  /** @returns {Generator<unknown>} Copies of the value, each with one leaf replaced. */
  function* tampered(value) {
    if (value === null || typeof value !== "object") return yield "tampered";
    for (const [key, inner] of Object.entries(value)) {
      for (const other of tampered(inner))
        yield Array.isArray(value) ? value.with(key, other) : { ...value, [key]: other };
    }
  }
  for (const topic of Object.keys(TOPICS)) {
    for (const [name, recorded] of Object.entries(recording(topic))) {
      const copies = [...tampered(recorded)];
      assert(copies.length > 0, `${name} records nothing`);
      for (const copy of copies) assert.notDeepEqual(breaches(copy, recorded), [], name);
    }
  }
});
