// The routes for games. Wherever a column is recorded, it is the only best one.

import { each, options, replied, single, unset } from "../case.js";
import { CORNERS, drawn, FLOATING, gridAfter, input, THREAT } from "../inputs.js";
import { changes, loosen, stable } from "../stable.js";
import { LATE, stableAnswer, WIN_IN_ONE } from "./connect-four.js";

const discs = (moves) => [...moves].map((column) => ({ column: Number(column) }));

/** @param {any} state */
function stableState(state) {
  const reduced = loosen(stable(state), ["game", "version"]);
  if (state.advice) reduced.advice = stableAnswer(state.advice);
  // A better reader may place a hole a little differently.
  if (state.holes) reduced.holes = [0, 6, 41].map((cell) => state.holes[cell].map((share) => Math.round(share * 10)));
  return reduced;
}

/**
 * Starts a game, and sends it requests.
 * @param {import("../program.js").Program} program
 * @param {unknown} start
 * @param {[string, unknown?, string[]?][]} steps Each a route, a body, and the only fields to record.
 * @returns {Promise<any[]>} For each step, the fields that it changed, or its refusal.
 */
async function play(program, start, steps) {
  const server = await program.server();
  const created = await server.ask("POST /api/games", start);
  if (created.status !== 200) return [replied(created)];
  const first = JSON.parse(created.body);
  let before = stableState(first);
  const results = [];
  for (const [route, body, only] of steps) {
    const [method, path = ""] = route.replace("FIRST", first.version).split(" ");
    const reply = replied(await server.ask(`${method} /api/games/${first.game}${path}`, body), stableState);
    if (reply.status !== 200 || !("grid" in reply.body)) {
      results.push(reply);
      continue;
    }
    const changed = { ...changes(before, reply.body), events: reply.body.events };
    results.push(only ? Object.fromEntries(only.map((name) => [name, reply.body[name]])) : changed);
    before = reply.body;
  }
  await server.ask(`DELETE /api/games/${first.game}`);
  return results;
}

const game = (name, start, steps) => single(`games: ${name}`, (program) => play(program, start, steps));
const drop = (column, colour) => ["POST /move", { column, colour }];
const photo = (name) => ["POST /photo", Buffer.from(input(name))];

/** @param {unknown} start */
const created = (start) =>
  single(`games ${JSON.stringify(start)?.replaceAll('"', "") ?? "with no body"}`, async (program) => {
    const server = await program.server();
    const reply = replied(await server.ask("POST /api/games", start), stableState);
    if (start === undefined || reply.status !== 200) return reply;
    return changes(stableState(JSON.parse((await server.ask("POST /api/games")).body)), reply.body);
  });

const seating = (spellings) =>
  options("games", spellings, (program, options) =>
    play(program, { options, discs: [] }, [["GET", undefined, ["colours", "to_move", "computer_to_move"]]]),
  );

const reading = (spellings, name) =>
  options(`games, for ${name},`, spellings, (program, options) =>
    play(program, { options }, [[...photo(name), ["grid", "refusal"]]]),
  );

const engine = (spellings, read) =>
  options("suggest", spellings, async (program, options) => {
    const start = { options: { human: "none" }, discs: discs(WIN_IN_ONE) };
    const [result] = await play(program, start, [["POST /suggest", { options }]]);
    return result.status ? result : read(result);
  });

/** Shows each board for a second, and records the events of all frames. */
async function filmed(program) {
  const frames = ["", "4", "45"].map((moves) => drawn(gridAfter(moves))).flatMap((frame) => Array(6).fill(frame));
  const steps = frames.map((frame, index) => [`POST /frame?time=${index / 4}`, frame, ["events", "grid", "holes"]]);
  const states = await play(program, { options: { human: "both" } }, steps);
  return { ...states.at(-1), events: states.flatMap(({ events }) => events) };
}

export default [
  created(undefined),
  created({ discs: [] }),
  created({ discs: discs("445") }),
  created({
    discs: [
      { column: 1, colour: "white" },
      { column: 2, colour: "K" },
      { column: 2, colour: null },
    ],
  }),
  created({ discs: discs("12"), turned: true }),
  created({ discs: discs("112"), guessed: 2 }),
  created({ discs: discs("1212121") }),
  created({ discs: discs("1111111") }),
  created({ discs: discs("8") }),
  created({ unknown: 1 }),

  seating([
    ...each("human", "red", "R", "r", "RED"),
    ...unset(["human", "first", "mirror", "method", "colours", "colors", "corners"]),
  ]),
  seating(each("human", "yellow", "Y")),
  seating(each("human", "both", "BOTH")),
  seating(each("human", "none", "None")),
  seating(each("first", "yellow", "y", "opponent", "OPPONENT")),
  seating([{ human: "black", first: "white" }]),
  seating([
    { human: "nobody" },
    { first: "nobody" },
    { mirror: "perhaps" },
    { method: "none" },
    { colours: "red" },
    { colours: "red,red" },
    { corners: "1,2" },
    { method: "markers", colours: "R,Y" },
    { overlay: "a.png" },
    { "no-such-option": 1 },
  ]),
  reading(
    [
      ...each("method", "auto", "markers", "MARKERS"),
      ...each("colours", "red,yellow", "Y, r"),
      ...each("colors", "R,Y"),
      ...each("corners", CORNERS, CORNERS.replaceAll(",", " "), CORNERS.replaceAll(",", ";")),
    ],
    "threat.ppm",
  ),
  reading(each("mirror", true), "threat.ppm"),
  reading([{ colours: "red,orange" }, { colors: "O,R" }], "threat.ppm"),
  reading(each("corners", "80,80,320,280,320,80,80,280"), "threat.ppm"),
  reading(each("method", "markers"), "board.jpg"),

  game("a move, the reply, another column, and taking them back", { discs: [] }, [
    drop(2),
    ["POST /suggest"],
    drop(7),
    ["GET"],
    ["POST /undo"],
  ]),
  game("a win", { options: { human: "both" }, discs: discs("121212") }, [drop(1), drop(3), ["POST /suggest", {}]]),
  game("a move out of turn", { discs: discs("4") }, [drop(5, "red")]),
  game("whole boards", { options: { human: "both" }, discs: discs("4") }, [
    ["POST /board", { grid: gridAfter("45") }],
    ["POST /board", { grid: gridAfter("") }],
    ["POST /board", { grid: FLOATING }],
    ["POST /board", { grid: "RY" }],
  ]),
  game("a disc that changes colour", { discs: discs("445") }, [
    ["POST /board", { grid: gridAfter("445").replace("RR", "RY") }, ["grid", "events"]],
  ]),
  game("taps", { discs: discs("45") }, [
    ["POST /tap", { cell: 35 }, ["grid"]],
    ["POST /tap", { cell: 38 }, ["grid"]],
    ["POST /tap", { cell: 42 }],
  ]),
  game("a request that is sent again", { discs: [] }, [
    ["POST /move?version=FIRST", { column: 4 }, ["grid"]],
    ["POST /move?version=FIRST", { column: 4 }],
    ["POST /undo?version=FIRST"],
    ["POST /board?version=FIRST", { grid: THREAT }],
    ["POST /tap?version=FIRST", { cell: 35 }],
    ["POST /move?version=x", { column: 4 }],
  ]),
  game("wrong requests", { discs: discs("111111") }, [
    drop(1),
    drop(0),
    drop(2, "nocolour"),
    ["POST /move"],
    ["POST /move", { column: 2, unknown: 1 }],
    ["GET /move"],
    ["POST /suggest", Buffer.alloc(100_000, " ")],
  ]),
  game("one that is forgotten", {}, [
    ["DELETE"],
    ["DELETE"],
    ["GET"],
    ...["frame", "photo", "board", "tap", "move", "undo", "suggest", "hints", "review"].map((path) => [
      `POST /${path}`,
    ]),
  ]),
  game("photos", { discs: discs("1122") }, [
    photo("threat.ppm"),
    [...photo("board.jpg"), ["grid", "events"]],
    [...photo("portrait.png"), ["grid", "events", "refusal", "holes"]],
    photo("portrait.txt"),
  ]),
  single("games: frames", filmed),
  game("frames with no time, a wrong one, or no picture", {}, [
    ["POST /frame", input("portrait.png")],
    ["POST /frame?time=soon", input("portrait.png")],
    ["POST /frame", Buffer.from("no picture")],
  ]),
  game("hints for the empty board", { discs: [] }, [["POST /hints"]]),
  game("hints with a full column", { discs: discs(LATE) }, [["POST /hints", { options: {} }]]),
  game("a review", { discs: discs("4455332") }, [["POST /review"]]),

  engine(
    [...each("engine", "perfect", "PERFECT"), { level: "perfect" }, ...unset(["engine", "level", "seed", "depth"])],
    (state) => state,
  ),
  engine(
    [
      ...["child", "easy", "medium", "hard", "expert", "EASY"].map((level) => ({ level, seed: 1 })),
      ...each("engine", "classic", "Classic"),
      { engine: "classic", depth: 2 },
    ],
    ({ suggestion }) => ({ suggestion }),
  ),
  engine(
    [{ engine: "none" }, { level: "none" }, { seed: -1 }, { depth: 3 }, { engine: "classic", level: "easy" }],
    String,
  ),
];
