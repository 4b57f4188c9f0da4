// The files that a command may name. Each is the project's own, was saved by the release, or is made here.

import { readFileSync } from "node:fs";

/** Red threatens column 4, and yellow is to move. */
export const THREAT = "......./......./......./......./YY...../RRR....";
export const FLOATING = "......./......./......./...R.../......./.......";

/** The flags with which the release made each file in `recorded/saved`. */
export const SAVED = {
  "gomoku.json": "ramp.pgm --size 6x5 --objective cell --tone stretch --gap 0",
  "eye.json": "portrait.png --size 5x5 --handicap none --palette slate-and-shell",
  "go.json": "portrait.png --game go --boards 2x1 --size 3 --limit 6,5 --handicap 1",
  "knights.json": "ramp.pgm --game knights --players 4 --size 4x3 --objective block --handicap 2 --mask mask.pgm",
  "colour.json":
    "portrait.png --game knights-altered --size 4x3 --objective cell --pieces red,blue,yellow --pin 1,2,red",
};

/** @param {string} path */
const own = (path) => readFileSync(new URL(path, import.meta.url));

/** @param {(x: number, y: number) => number} grey */
function greymap(grey) {
  const pixels = Array.from({ length: 14 * 10 }, (_, index) => grey(index % 14, Math.floor(index / 14)));
  return `P2 14 10 255\n${pixels.join(" ")}\n`;
}

const PITCH = 40;
const WIDTH = 10 * PITCH;
const HEIGHT = 9 * PITCH;
const PAINTS = {
  R: [205, 30, 35],
  Y: [240, 205, 30],
  ".": [190, 190, 190],
  frame: [25, 70, 190],
  marker: [30, 180, 60],
};
/** The centres of the corner holes of a drawn board. */
export const CORNERS = "80,80,320,80,320,280,80,280";

/**
 * A board seen from straight ahead, with the paper's green markers, as a PPM file.
 * @param {string} grid
 */
export function drawn(grid) {
  const rows = grid.split("/");
  /** Both coordinates are in pitches from the top left hole. */
  const paint = (x, y) => {
    const fromCorner = Math.hypot(Math.abs(x - 3) - 3.5, Math.abs(y - 2.5) - 3);
    if (fromCorner < 0.22) return PAINTS.marker;
    if (Math.abs(x - 3) > 3.75 || Math.abs(y - 2.5) > 3.25) return PAINTS["."];
    const cell = rows[Math.round(y)]?.[Math.round(x)];
    return cell && Math.hypot(x - Math.round(x), y - Math.round(y)) < 0.38 ? PAINTS[cell] : PAINTS.frame;
  };
  const pixels = Buffer.alloc(3 * WIDTH * HEIGHT);
  for (let index = 0; index < WIDTH * HEIGHT; index++) {
    pixels.set(paint((index % WIDTH) / PITCH - 2, Math.floor(index / WIDTH) / PITCH - 2), 3 * index);
  }
  return Buffer.concat([Buffer.from(`P6 ${WIDTH} ${HEIGHT} 255\n`), pixels]);
}

/**
 * The grid after these moves, with red first.
 * @param {string} moves
 */
export function gridAfter(moves) {
  const rows = Array.from({ length: 6 }, () => [..."......."]);
  for (const [index, column] of [...moves].entries()) {
    rows.findLast((row) => row[column - 1] === ".")[column - 1] = "RY"[index % 2];
  }
  return rows.map((row) => row.join("")).join("/");
}

/** @param {object} fields Put in place of those of a saved mosaic. */
const edited = (fields) => JSON.stringify({ ...JSON.parse(input("gomoku.json")), ...fields });

/** @param {string[]} games The moves that each still shows. */
const stills = (games) =>
  Object.fromEntries(games.map((moves, index) => [`${index + 8}.ppm`, drawn(gridAfter(moves))]));

/** @type {Record<string, () => string | Buffer | Record<string, Buffer>>} An object stands for a folder. */
const MAKERS = {
  "portrait.png": () => own("../../examples/portrait.png"),
  "board.jpg": () => own("../../examples/board.jpg"),
  "board.mjpeg": () => Buffer.concat(Array(25).fill(input("board.jpg"))),
  "portrait.txt": () => "not a picture, nor a board\n",
  // Dark at the top and light at the bottom, so that every game's rule binds.
  "ramp.pgm": () => greymap((x, y) => 20 + 21 * y + ((7 * x * x + 3 * y) % 31)),
  "mask.pgm": () => greymap((x) => (x < 5 ? 255 : 0)),
  "threat.ppm": () => drawn(THREAT),
  "dark.pgm": () => `P5 400 300 255\n${"\0".repeat(400 * 300)}`,
  "won-game": () => stills(["", "1", "12", "1212", "12121", "121212", "1212121", ""]),
  "odd-game": () => ({ ...stills(["", "4", "44", "4", "45"]), "9b.png": input("portrait.png") }),
  "one-move": () => stills(["", "2"]),
  "legal.sol": () => "x_1_1_2 1\nx_1_2_0 1\n",
  "illegal.sol": () => "x_1_1_2 1\nx_1_2_2 1\n",
  "positions.txt": () => "4455\n# a note\n\n121212\n",
  "saved-game.txt": () => "# first: white\n# second: black\n4455332\n",
  "joined-game.txt": () => "# first: red\n# second: yellow\n# guessed: 4 discs\n4455332\n",
  "illegal.json": () => {
    const board = Array.from({ length: 5 }, () => Array(6).fill(1));
    board[0] = [0, 0, 0, 0, 0, 1];
    return edited({ board, handicap: null, error: null, bound: null, status: "feasible" });
  },
  "wrong-error.json": () => edited({ error: 99 }),
  "no-error.json": () => edited({ error: null }),
  "newer.json": () => edited({ version: 1000 }),
  "utf-16.json": () => Buffer.from(`\ufeff${input("gomoku.json")}`, "utf16le"),
  ...Object.fromEntries(Object.keys(SAVED).map((name) => [name, () => own(`recorded/saved/${name}`)])),
};

const made = new Map();

/**
 * @param {string} name
 * @returns {any} The content of that input, or undefined if there is none.
 */
export function input(name) {
  if (!made.has(name) && Object.hasOwn(MAKERS, name)) made.set(name, MAKERS[name]());
  return made.get(name);
}
