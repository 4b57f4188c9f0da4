// A saved mosaic as a document. The file has no picture, so the colours that it was to match stand in for one.

import { about, post } from "../api.js";
import { blobOf, pen } from "../canvas.js";
import { make } from "../dom.js";
import { newId } from "../history.js";
import { blank, LOOK } from "./document.js";
import { along, boardOf, clamp, pieceShades, placeOf } from "./geometry.js";
import { basisOf } from "./search.js";

/**
 * @typedef {import("./document.js").Work} Work
 * @typedef {import("../replies.js").Opened} Opened
 */

const MOST_PIXELS_A_CELL = 24;
/** What painting multiplies a cell's weight by. */
const PAINTED_WEIGHT = 8;
/** The black and the white stones in one set. */
const GO_SET = [181, 180];

/**
 * A picture that gives each cell this colour when it is sampled for the same boards.
 * @param {import("./geometry.js").Grid} grid
 * @param {(row: number, col: number) => number[]} colourOf red, green, blue and opacity, from 0 to 1
 * @returns {Promise<import("./document.js").Png>}
 */
async function pngOf(grid, colourOf) {
  const cells = make("canvas", { width: grid.cols, height: grid.rows });
  const pixels = new ImageData(grid.cols, grid.rows);
  for (let cell = 0; cell < grid.cols * grid.rows; cell++) {
    const bytes = colourOf(Math.floor(cell / grid.cols), cell % grid.cols).map((share) => 255 * share);
    pixels.data.set(bytes, 4 * cell);
  }
  pen(cells).putImageData(pixels, 0, 0);

  const [across, down] = [along(grid, 0), along(grid, 1)];
  const spacing = Math.min(across.spacing, down.spacing);
  const room = Math.floor((about.limits.working_side * spacing) / Math.max(across.pictured, down.pictured));
  const scale = clamp(room, 1, MOST_PIXELS_A_CELL) / spacing;
  const [width, height] = [across, down].map(({ pictured }) => Math.round(pictured * scale));
  const canvas = make("canvas", { width, height });
  // Each pixel takes the nearest cell's colour, also in the margins between boards.
  const spans = (/** @type {typeof across} */ { lines, boards, nearest, border }, /** @type {number} */ length) => {
    const starts = Array(lines * boards + 1).fill(length);
    for (let pixel = length - 1; pixel >= 0; pixel--) starts[nearest(border + (pixel + 0.5) / scale)] = pixel;
    return starts.slice(1).map((end, line) => [starts[line], end - starts[line]]);
  };
  const wide = make("canvas", { width, height: grid.rows });
  pen(wide).imageSmoothingEnabled = pen(canvas).imageSmoothingEnabled = false;
  for (const [col, [left, span]] of spans(across, width).entries()) {
    pen(wide).drawImage(cells, col, 0, 1, grid.rows, left, 0, span, grid.rows);
  }
  for (const [row, [top, span]] of spans(down, height).entries()) {
    pen(canvas).drawImage(wide, 0, row, width, 1, 0, top, width, span);
  }
  return { key: newId(), bytes: await (await blobOf(canvas)).arrayBuffer() };
}

/**
 * @param {number} grey
 * @param {number[]} chroma as docs/formats.md gives it
 */
function colourOf(grey, [cb, cr] = [0, 0]) {
  const [blue, red] = [grey + cb / (0.8 * 0.564), grey + cr / (0.8 * 0.713)];
  return [red, (grey - 0.299 * red - 0.114 * blue) / 0.587, blue, 1];
}

/** @param {(number | null)[] | undefined} limits */
const listOf = (limits) => limits?.map((limit) => limit ?? "none").join(" ") ?? "";

/**
 * The purpose and the settings that give a mosaic's materials.
 * @param {Opened} opened
 * @returns {[import("./document.js").Purpose, import("./document.js").Settings]}
 */
function materialsOf({ mosaic, has_thesis_greys }) {
  const { palette, empty, limits, labels, layout, players } = mosaic;
  const isPreset = (/** @type {import("../replies.js").Preset} */ preset) =>
    !labels && String(preset.palette) === String(palette) && preset.empty === empty;
  const preset = about.palettes.find(isPreset)?.name;
  if (has_thesis_greys) return ["thesis", { players: String(players), limit: listOf(limits) }];
  if (!preset) return ["own", { players: String(players), "board-colour": palette[empty] }];
  if (preset !== "slate-and-shell" || !limits) return ["print", { palette: preset, limit: listOf(limits) }];
  // The counts of whole sets should grow with the number of boards.
  const areWholeSets = String(limits) === String(GO_SET.map((count) => count * layout.boards[0] * layout.boards[1]));
  return ["go", { boards: layout.boards.join("x"), limit: areWholeSets ? "" : listOf(limits) }];
}

/**
 * @param {Opened} opened
 * @param {import("./geometry.js").Board} board
 * @returns {import("./document.js").Settings}
 */
function rulesOf({ mosaic, distance }, board) {
  const { boards, spacing, margin } = board.layout;
  return {
    game: mosaic.game,
    objective: mosaic.objective,
    handicap: String(mosaic.handicap ?? "none"),
    boards: String(boards) === "1,1" ? "" : boards.join("x"),
    size: `${board.cols / boards[0]}x${board.rows / boards[1]}`,
    spacing: [...new Set(spacing)].join("x"),
    "board-margin": String(margin),
    "board-limit": listOf(mosaic.board_limits),
    fill: mosaic.fill ? "on" : "",
    distance: distance ? String(Number(distance.toPrecision(6))) : "",
    // Its colours are toned already.
    tone: "none",
  };
}

/**
 * @param {Opened} opened
 * @returns {import("./document.js").Piece[]}
 */
function piecesOf({ mosaic, names }) {
  return pieceShades(mosaic).map((shade, player) => ({
    name: mosaic.labels?.[shade]?.name ?? (names[shade].startsWith("#") ? "" : names[shade]),
    code: mosaic.labels?.[shade]?.code ?? "",
    colour: mosaic.palette[shade],
    count: mosaic.limits?.[player] ?? null,
  }));
}

/**
 * Has the back end check a saved mosaic.
 * @param {Blob} file
 * @returns {Promise<Opened>}
 */
export async function checked(file) {
  return (await post("check", file)).json();
}

/**
 * @param {Opened} opened
 * @param {string} name the file's
 * @param {Work | null} before whose pieces and other plans are kept
 * @returns {Promise<Work>}
 */
export async function reopen(opened, name, before) {
  const { target, chroma, weights, pins, palette, empty } = opened.mosaic;
  const region = [0, 0, 1, 1];
  const board = boardOf({ ...opened, region });
  const picture = await pngOf(board, (row, col) => colourOf(target[row][col], chroma?.[row][col]));
  const painted = (/** @type {number} */ weight) => [1, 1, 1, (weight - 1) / (PAINTED_WEIGHT - 1)];
  const [purpose, materials] = materialsOf(opened);
  const fresh = blank({ ...picture, name, isStandIn: true }, purpose);
  /** @type {Work} */
  const work = {
    ...fresh,
    plans: { ...(before ?? fresh).plans, [purpose]: { ...rulesOf(opened, board), ...materials } },
    look: { ...LOOK, crop: "centre" },
    pieces: purpose === "own" ? piecesOf(opened) : (before ?? fresh).pieces,
    stencil: weights ? await pngOf(board, (row, col) => painted(weights[row][col])) : null,
    pins: /** @type {(number | null)[]} */ (pins?.flat() ?? []).flatMap((shade, cell) => {
      if (shade === null) return [];
      const [x, y] = placeOf(board, [cell % board.cols, Math.floor(cell / board.cols)]);
      return { x, y, colour: shade === empty ? "empty" : palette[shade] };
    }),
  };
  return withResult(work, opened, region, "opened");
}

/**
 * Gives a document the mosaic that was made for it earlier.
 * @param {Work} work
 * @param {Opened} opened
 * @param {number[]} region
 * @param {import("./document.js").Making["ending"]} ending
 * @returns {Work}
 */
export function withResult(work, opened, region, ending) {
  const { recipe, purpose } = work;
  return {
    ...work,
    result: { ...opened, key: newId(), recipe, purpose, basis: basisOf(work), region, remarks: [], ending },
  };
}
