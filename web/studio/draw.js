// Draws a board on a canvas at any zoom, quickly enough to follow a search.

import { about } from "../api.js";
import { pen } from "../canvas.js";
import { make } from "../dom.js";
import { along, clamp, sizeOf } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Board} Board
 * @typedef {{left: number, top: number, width: number, height: number}} Box in a canvas's pixels
 */

/** With more cells in view than this, they are drawn as one sheet, and not one by one. */
const MOST_SEPARATE_CELLS = 8000;
/** An iPhone draws on no larger square. */
const LARGEST_SHEET = 4096;
/** Below this many pixels a cell, a piece is a plain square. */
const SMALLEST_PIECE = 3;
const LINE_INK = "#00000050";

/** @param {Board} board */
function lookOf({ game, layout }) {
  const { chess = false, beads = false, piece = "" } = about.games.find(({ name }) => name === game) ?? {};
  const hasBricks = Math.max(...layout.spacing) > 2 * Math.min(...layout.spacing);
  return {
    piece,
    hasBricks,
    hasBeads: beads,
    hasSquares: chess && !hasBricks,
    hasLines: !(chess || beads || hasBricks),
  };
}

/**
 * A piece on a clear square.
 * @param {Board} board
 * @param {string} colour
 * @param {number} size
 */
function sprite(board, colour, size) {
  const canvas = make("canvas", { width: size, height: size });
  const context = pen(canvas);
  const { piece, hasBeads, hasBricks } = lookOf(board);
  context.scale(size, size);
  const outline = new Path2D(hasBeads || hasBricks ? undefined : piece);
  if (hasBeads || hasBricks) outline.roundRect(0, 0, 1, 1, hasBricks ? 0.04 : 0.22);
  // Light and shade nearly cancel, so a piece keeps its tone.
  const shine = context.createRadialGradient(0.37, 0.34, 0, 0.45, 0.44, 0.64);
  shine.addColorStop(0, hasBeads ? "#ffffff14" : "#ffffff3c");
  shine.addColorStop(0.5, "#ffffff00");
  shine.addColorStop(0.68, "#00000000");
  shine.addColorStop(1, "#00000030");
  for (const paint of [colour, shine]) Object.assign(context, { fillStyle: paint }).fill(outline);
  if (hasBeads && !hasBricks) {
    context.arc(0.5, 0.5, 0.13, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: "#00000038" }).fill();
  }
  return canvas;
}

/** @type {WeakMap<Board, {size: number, sheet: HTMLCanvasElement}>} */
const sheets = new WeakMap();

/**
 * All pieces on a clear ground, at a whole number of pixels a cell, so that no moiré appears.
 * @param {Board} board
 * @param {number} size
 */
function sheetOf(board, size) {
  const known = sheets.get(board);
  if (known?.size === size) return known.sheet;
  const sheet = make("canvas", { width: board.cols * size, height: board.rows * size });
  const context = pen(sheet);
  // One path of squares for each shade is far quicker than one copy for each cell.
  const areas = board.palette.map(() => new Path2D());
  board.shades.forEach((shade, cell) => {
    areas[shade].rect((cell % board.cols) * size, Math.floor(cell / board.cols) * size, size, size);
  });
  board.palette.forEach((colour, shade) => {
    if (shade === board.empty) return;
    const pattern = size >= SMALLEST_PIECE && context.createPattern(sprite(board, colour, size), "repeat");
    Object.assign(context, { fillStyle: pattern || colour }).fill(areas[shade]);
  });
  sheets.set(board, { size, sheet });
  return sheet;
}

/**
 * The bare boards, in millimetres.
 * @param {CanvasRenderingContext2D} context
 * @param {Board} board
 * @param {number[][]} seen the columns and the rows that are in view
 * @param {number} scale pixels a millimetre
 */
function drawGround(context, board, [cols, rows], scale) {
  const [across, down, look] = [along(board, 0), along(board, 1), lookOf(board)];
  context.fillStyle = board.palette[board.empty];
  context.fillRect(0, 0, across.length, down.length);
  const marks = new Path2D();
  const width = 0.04 * Math.min(across.spacing, down.spacing);
  const spans = (/** @type {typeof across} */ { boards, lines, centre, spacing }) =>
    Array.from({ length: boards }, (_, index) => [centre(index * lines) - width / 2, (lines - 1) * spacing + width]);
  if (look.hasLines) {
    for (const [top, height] of spans(down)) {
      for (const col of cols) marks.rect(across.centre(col) - width / 2, top, width, height);
    }
    for (const [left, length] of spans(across)) {
      for (const row of rows) marks.rect(left, down.centre(row) - width / 2, length, width);
    }
  }
  const seam = Math.max(2 * width, 1 / scale);
  for (let index = 1; index < across.boards; index++) marks.rect(index * across.side - seam / 2, 0, seam, down.length);
  for (let index = 1; index < down.boards; index++) marks.rect(0, index * down.side - seam / 2, across.length, seam);
  Object.assign(context, { fillStyle: LINE_INK }).fill(marks);

  if (!look.hasSquares || cols.length * rows.length > MOST_SEPARATE_CELLS) return;
  context.fillStyle = "#00000014";
  for (const row of rows) {
    // As on a real chessboard, the bottom left square is dark.
    for (const col of cols.filter((col) => ((col % across.lines) + down.lines - (row % down.lines)) % 2 === 1)) {
      const [left, top] = [across.centre(col) - across.spacing / 2, down.centre(row) - down.spacing / 2];
      context.fillRect(left, top, across.spacing, down.spacing);
    }
  }
}

/**
 * Draws a board into a box of its own shape, which may reach past the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Board} board
 * @param {Box} box
 */
export function drawBoard(canvas, board, box) {
  const [context, across, down] = [pen(canvas), along(board, 0), along(board, 1)];
  const scale = box.width / across.length;
  const inView = (/** @type {typeof across} */ { nearest }, /** @type {number[]} */ ...ends) => {
    const [first, last] = ends.map((pixel) => nearest(pixel / scale));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const cols = inView(across, -box.left, canvas.width - box.left);
  const rows = inView(down, -box.top, canvas.height - box.top);
  context.save();
  context.setTransform(scale, 0, 0, scale, box.left, box.top);
  context.imageSmoothingQuality = "high";
  drawGround(context, board, [cols, rows], scale);

  const narrower = Math.min(across.spacing, down.spacing);
  // Twice as many pixels as are shown average well in every browser.
  const pixels = Math.ceil(2 * narrower * scale);
  if (cols.length * rows.length > MOST_SEPARATE_CELLS || pixels < 12) {
    const size = clamp(pixels, 1, Math.max(1, Math.floor(LARGEST_SHEET / Math.max(board.cols, board.rows))));
    const [sheet, width, height] = [sheetOf(board, size), across.lines * size, down.lines * size];
    for (let y = 0; y < down.boards; y++) {
      for (let x = 0; x < across.boards; x++) {
        const [left, top] = [x * across.side + across.border, y * down.side + down.border];
        const [wide, high] = [across.lines * across.spacing, down.lines * down.spacing];
        context.drawImage(sheet, x * width, y * height, width, height, left, top, wide, high);
      }
    }
  } else {
    const sprites = board.palette.map((colour) => sprite(board, colour, Math.min(pixels, 256)));
    const [wide, high] = lookOf(board).hasBricks ? board.layout.spacing : [narrower, narrower];
    context.imageSmoothingQuality = "low";
    for (const row of rows) {
      for (const col of cols) {
        const shade = board.shades[row * board.cols + col];
        if (shade === board.empty) continue;
        context.drawImage(sprites[shade], across.centre(col) - wide / 2, down.centre(row) - high / 2, wide, high);
      }
    }
  }
  context.restore();
}

/**
 * A whole board on a canvas of its own.
 * @param {Board} board
 * @param {number} pixels along its longer side
 */
export function pictureOf(board, pixels) {
  const size = sizeOf(board);
  const [width, height] = size.map((side) => Math.max(1, Math.round((pixels * side) / Math.max(...size))));
  const canvas = make("canvas", { width, height });
  drawBoard(canvas, board, { left: 0, top: 0, width, height });
  return canvas;
}

/**
 * The board as an eye sees it that cannot tell cells apart within this distance.
 * @param {Board} board
 * @param {number} cells
 */
export function pictureFromAfar(board, cells) {
  // Halving twice over averages properly in every browser, where canvas filters are not in all.
  let canvas = pictureOf(board, Math.min(4 * Math.max(board.cols, board.rows), LARGEST_SHEET));
  for (const scale of [2, 2, Math.sqrt(cells), Math.sqrt(cells)]) {
    const [width, height] = [canvas.width, canvas.height].map((side) => Math.max(1, Math.round(side / scale)));
    const smaller = make("canvas", { width, height });
    Object.assign(pen(smaller), { imageSmoothingQuality: "high" }).drawImage(canvas, 0, 0, width, height);
    canvas = smaller;
  }
  return canvas;
}
