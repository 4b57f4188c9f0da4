// The routes for pictures and mosaics.

import { createInterface } from "node:readline";
import { each, options, replied, single, unset } from "../case.js";
import { breaches } from "../compare.js";
import { input, SAVED } from "../inputs.js";
import { changes, jsonLines, loosen, stable, stableFile, stableMosaic } from "../stable.js";
import { sheet } from "./saved.js";

const PROOF = { size: "6x5", objective: "cell", tone: "none", gap: 0 };
const SOLVING = `players handicap game size boards board-margin objective distance tone crop brightness contrast invert
  palette board-colour pieces limit pin gap time-limit seed`.split(/\s+/);
const EXPORTING = "style pdf paper section spacing width margin dpi sgf title".split(" ");

const bytes = (name) => Buffer.from(input(name));
const base64 = (name) => bytes(name).toString("base64");
const saved = (name) => JSON.parse(input(name));
const post = async (program, path, body) => (await program.server()).ask(`POST /api/${path}`, body);

/**
 * @param {any} line
 * @param {boolean} isProven
 */
function stableLine(line, isProven) {
  if (line.event === "progress") return loosen(line, ["cells", "error", "bound", "gap"]);
  if (line.event !== "done") return line;
  return { ...line, mosaic: stableMosaic(line.mosaic, isProven), order: Array.isArray(line.order) };
}

/** A job's reply. How often it tells its progress depends on the machine. */
async function solve(program, body, isProven = true) {
  const reply = await post(program, "mosaic", body);
  if (reply.status !== 200) return replied(reply);
  const lines = stable(jsonLines(reply.body.toString())).filter(({ event }) => event !== "progress");
  return { status: reply.status, type: reply.type, lines: lines.map((line) => stableLine(line, isProven)) };
}

const bases = new Map();

/** Records only how the mosaic differs from the first case's, which is recorded whole. */
function variant(spellings, isProven = true) {
  const picture = base64("ramp.pgm");
  return options("mosaic", spellings, async (program, chosen) => {
    if (!bases.has(isProven)) bases.set(isProven, await solve(program, { picture, options: PROOF }, isProven));
    const base = bases.get(isProven).lines.at(-1).mosaic;
    const usual = isProven ? PROOF : { size: PROOF.size };
    const { status, lines, body } = await solve(program, { picture, options: { ...usual, ...chosen } }, isProven);
    const last = lines?.at(-1) ?? body;
    return last.mosaic ? { status, changes: changes(base, last.mosaic) } : { status, last };
  });
}

/** Starts a search that would not end, and stops it by name at its first progress. */
async function stopped(program) {
  const body = { picture: base64("portrait.png"), options: { size: 20, objective: "block", "time-limit": 250 } };
  const stream = await (await program.server()).open("POST /api/mosaic", body);
  const first = {};
  let stop;
  for await (const text of createInterface(stream)) {
    const line = JSON.parse(text);
    first[line.event] ??= line;
    if (line.event === "progress") stop ??= replied(await post(program, `mosaic/${first.queued.job}/stop`));
  }
  // Early progress may have no bound yet.
  const present = (name) => name in first.progress;
  return {
    stop,
    progress: ["cells", "error", "bound", "gap"].filter(present),
    cells: /^[0-2]{360}$/.test(first.progress.cells),
    done: first.done.mosaic.format,
  };
}

const exported = (program, name, format, options) => post(program, "export", { mosaic: saved(name), format, options });

/** Pictures may get better, so only that an option changes one is recorded, and a PDF's paper. */
const look = (format, spellings) =>
  options(`export ${format}`, spellings, async (program, chosen) => {
    const reply = await exported(program, "gomoku.json", format, chosen);
    if (reply.status !== 200) return replied(reply);
    return {
      ...replied(reply),
      isAsUsual: reply.body.equals((await exported(program, "gomoku.json", format)).body),
      sheet: "paper" in chosen && format === "pdf" ? sheet(reply.body) : undefined,
      warns: "boardlens-warning" in reply.headers,
    };
  });

const refusal = (path, bodies) => ({
  name: `${path} refuses ${Object.keys(bodies).join(", ")}`,
  ways: Object.fromEntries(
    Object.entries(bodies).map(([way, body]) => [way, async (program) => replied(await post(program, path, body()))]),
  ),
});

export default [
  ...["portrait.png", "board.jpg", "ramp.pgm"].map((name) =>
    single(`picture ${name}`, async (program) => {
      const reply = await post(program, "picture", bytes(name));
      return { ...replied(reply), size: [reply.body.readUInt32BE(16), reply.body.readUInt32BE(20)] };
    }),
  ),
  single("picture, 2,800 pixels wide", async (program) => {
    const { body } = await post(program, "picture", Buffer.from(`P5 2800 4 255\n${"a".repeat(2800 * 4)}`));
    return { size: [body.readUInt32BE(16), body.readUInt32BE(20)] };
  }),
  refusal("picture", { text: () => bytes("portrait.txt"), nothing: () => undefined }),

  single("mosaic", (program) => solve(program, { picture: base64("ramp.pgm"), mask: null, options: PROOF })),
  single("mosaic with a mask", (program) =>
    solve(program, { picture: base64("ramp.pgm"), mask: base64("mask.pgm"), options: PROOF }),
  ),
  single("mosaic with no options", (program) => solve(program, { picture: base64("ramp.pgm") }, false)),
  variant([
    { game: "gomoku" },
    { players: 2, handicap: 0, brightness: 0, contrast: 0 },
    ...each("seed", 7, "18446744073709551615"),
    ...each("time-limit", 250, 250.5, "250,5"),
    ...each("gap", "0%", "0,0"),
    ...each("size", "6X5", "6×5"),
    { objective: "CELL", tone: "None" },
    ...unset(SOLVING.filter((name) => !(name in PROOF))),
    ...unset(["no-such-option"]),
  ]),
  variant(each("game", "go", "GO")),
  variant(each("game", "knights", "Knights")),
  variant(each("game", "knights-altered")),
  variant(each("players", 4)),
  variant(each("handicap", "none", "NONE")),
  variant(each("handicap", 3)),
  variant(each("size", 7, "7x5")),
  variant([{ objective: "block", size: "4x3" }]),
  variant(each("tone", "stretch", "STRETCH")),
  variant(each("brightness", -12.5, "-12,5", "−12.5%")),
  variant(each("contrast", 40, "40%")),
  variant([{ invert: true, pin: "1,1,white" }]),
  variant(each("crop", "7,0,7,5", "50%,0,50%,50%", "7,0;0;7;5")),
  variant(each("limit", 2, "2,2", [2, 2], ["2", 2])),
  variant(each("limit", "2,none", [2, "none"], [2, "NONE"])),
  variant(each("pin", "1,1,white", "1, 1, WHITE", "1,1,#ffffff")),
  variant(each("pin", ["1,1,white", "5,6,empty"])),
  variant([...each("board-colour", "#606060"), ...each("board-color", "#606060")]),
  variant(each("pieces", "black,white", ["black", "white"], ["WHITE", "#000000"])),
  variant(each("palette", "slate-and-shell")),
  ...["walnut", "ink", "counters", "beads"].map((name) => variant(each("palette", name), false)),
  variant([{ pieces: "red,sky", "board-colour": "wood" }], false),
  variant([{ objective: "eye" }, { objective: "EYE", tone: "Fit" }, ...unset(["objective", "tone", "gap"])], false),
  variant(each("distance", 2, "2,0"), false),
  variant(
    ["2x1", "2X1", "2×1"].map((boards) => ({ boards, size: 3, game: "go" })),
    false,
  ),
  variant(
    [20, "20mm", "2cm"].map((margin) => ({ boards: 2, size: 3, "board-margin": margin })),
    false,
  ),

  // What cannot be parsed is refused at once.
  variant([
    { size: "big" },
    { size: true },
    { size: { across: 6 } },
    { size: [6, 7] },
    { game: "none" },
    { objective: "none" },
    { tone: "loud" },
    { palette: "none" },
    { players: -1 },
    { players: 2.5 },
    { handicap: "some" },
    { gap: -1 },
    { seed: "x" },
    { "time-limit": "1,500" },
    { boards: 0 },
    { pieces: "nocolour" },
    { limit: "1,086" },
    { invert: "perhaps" },
    { "no-such-option": 1 },
    ...["mask", "weights", "output", "solution"].map((name) => ({ [name]: "a.png" })),
  ]),
  // Settings that do not fit the picture or each other end the job.
  variant([
    { size: 2000 },
    { players: 1000 },
    { players: 3, pieces: "red,blue" },
    { limit: "1,2,3" },
    { pin: "1,1,red" },
    { pin: "500,1,black" },
    { pin: "1,1" },
    { crop: "1,2" },
    { crop: "0,0,999,10" },
    { brightness: 500 },
    { limit: 0, pin: "1,1,black" },
  ]),
  single("mosaic of no picture", (program) => solve(program, { picture: base64("portrait.txt") })),
  refusal("mosaic", {
    nothing: () => undefined,
    text: () => bytes("portrait.txt"),
    "an unknown field": () => ({ picture: "", unknown: 1 }),
  }),
  single("mosaic/JOB/stop", stopped),
  single("mosaic/absent/stop", async (program) => replied(await post(program, "mosaic/absent/stop"))),

  ...Object.keys(SAVED).map((name) =>
    single(`check ${name}`, async (program) =>
      replied(await post(program, "check", bytes(name)), ({ mosaic, order }) => ({
        losses: breaches(saved(name), mosaic),
        order,
      })),
    ),
  ),
  single("check utf-16.json", async (program) => ({
    status: (await post(program, "check", bytes("utf-16.json"))).status,
  })),
  refusal(
    "check",
    Object.fromEntries(["illegal.json", "newer.json", "portrait.png"].map((name) => [name, () => bytes(name)])),
  ),

  ...["png", "svg", "pdf", "gif", "sgf", "csv", "CSV", "txt", "json", "lp", "mps"].map((format) =>
    single(`export ${format}`, async (program) => {
      const { status, type, body } = await exported(program, "gomoku.json", format);
      return { status, type, body: stableFile(body) };
    }),
  ),
  single("export sgf, of two boards", async (program) => replied(await exported(program, "go.json", "sgf"))),
  look("svg", [{ style: "game" }, ...unset(EXPORTING)]),
  look("svg", each("style", "flat", "FLAT")),
  look("pdf", [{ pdf: "booklet" }, { title: "Mosaic" }, ...each("spacing", 24, "24mm", "24x24")]),
  look("pdf", [...each("pdf", "template", "ART"), ...each("section", 3, "3x2"), { spacing: "22x23.7" }, { title: 1 }]),
  look("pdf", each("paper", "a4", "A4")),
  look("pdf", each("paper", "letter", "Letter")),
  look("pdf", each("title", "写真")),
  look("sgf", [
    { sgf: "setup", title: "a]b" },
    { sgf: "SETUP", title: "a]b" },
  ]),
  look("png", [{ style: "none" }, { section: 0 }, { output: "a.png" }]),
  refusal("export", {
    "an unknown format": () => ({ mosaic: saved("gomoku.json"), format: "unknown" }),
    "no format": () => ({ mosaic: saved("gomoku.json") }),
    "an illegal mosaic": () => ({ mosaic: saved("illegal.json"), format: "png" }),
    "knights as SGF": () => ({ mosaic: saved("knights.json"), format: "sgf" }),
  }),
];
