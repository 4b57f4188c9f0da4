// Draws a board on a canvas, quickly enough to follow a search.

import { about } from "../api.js";
import { pen } from "../canvas.js";
import { make } from "../dom.js";

/**
 * @typedef {object} Board
 * @property {number} cols
 * @property {number} rows
 * @property {string} game
 * @property {string[]} palette
 * @property {number} empty the shade of the bare board
 * @property {number[]} shades row by row
 * @property {number[]} [region] the left, top, width and height of what it shows, as shares of the picture
 */

/** Below this many pixels a cell, a piece is a plain square. */
const SMALLEST_PIECE = 3;

/**
 * @param {any} mosaic a saved mosaic
 * @returns {Board}
 */
export function boardOf({ board, game, palette, empty }) {
  return { cols: board[0].length, rows: board.length, game, palette, empty, shades: board.flat() };
}

/**
 * One cell with a piece on it.
 * @param {Board} board
 * @param {number} shade
 * @param {number} size
 */
function tile(board, shade, size) {
  const canvas = make("canvas", { width: size, height: size });
  const context = pen(canvas);
  const game = about.games.find(({ name }) => name === board.game);
  context.fillStyle = board.palette[size < SMALLEST_PIECE ? shade : board.empty];
  context.fillRect(0, 0, size, size);
  context.scale(size, size);
  if (size >= 8) {
    context.fillStyle = "#0002";
    const line = game?.chess ? 0 : 0.48;
    context.fillRect(line, 0, 0.04, 1);
    context.fillRect(0, line, 1, 0.04);
  }
  if (shade === board.empty) return canvas;
  const piece = new Path2D(game?.piece);
  const shine = context.createRadialGradient(0.36, 0.32, 0, 0.5, 0.5, 0.52);
  shine.addColorStop(0, "#ffffff30");
  shine.addColorStop(0.6, "#ffffff00");
  shine.addColorStop(1, "#00000020");
  for (const paint of size >= 8 ? [board.palette[shade], shine] : [board.palette[shade]]) {
    context.fillStyle = paint;
    context.fill(piece);
  }
  return canvas;
}

/**
 * The board at a whole number of pixels a cell, so that no moiré appears, and about this long.
 * @param {Board} board
 * @param {number} pixels
 */
export function drawBoard(board, pixels) {
  const size = Math.min(Math.ceil(pixels / Math.max(board.cols, board.rows)), 200);
  const canvas = make("canvas", { width: board.cols * size, height: board.rows * size });
  const context = pen(canvas);
  // One path of squares for each shade is far quicker than one copy for each cell.
  const areas = board.palette.map(() => new Path2D());
  board.shades.forEach((shade, cell) => {
    areas[shade].rect((cell % board.cols) * size, Math.floor(cell / board.cols) * size, size, size);
  });
  areas.forEach((area, shade) => {
    context.fillStyle = context.createPattern(tile(board, shade, size), "repeat") ?? board.palette[shade];
    context.fill(area);
  });
  return canvas;
}

/**
 * The board as an eye sees it that cannot tell cells apart within this distance.
 * @param {Board} board
 * @param {number} cells
 */
export function drawFromAfar(board, cells) {
  // Halving twice over averages properly in every browser, where canvas filters are not in all.
  let canvas = drawBoard(board, 4 * Math.max(board.cols, board.rows));
  for (const scale of [2, 1, 1 / Math.sqrt(cells), 1 / cells]) {
    const [width, height] = [board.cols, board.rows].map((side) => Math.max(1, Math.round(side * scale)));
    const smaller = make("canvas", { width, height });
    pen(smaller).imageSmoothingQuality = "high";
    pen(smaller).drawImage(canvas, 0, 0, width, height);
    canvas = smaller;
  }
  return canvas;
}
