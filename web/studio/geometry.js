// Where a mosaic's cells lie: on its boards, in millimetres, and in its picture.
// An axis is 0 across, and 1 down.

/**
 * @typedef {object} Grid
 * @property {number} cols over all boards
 * @property {number} rows
 * @property {import("../replies.js").Arrangement} layout
 * @typedef {Grid & {game: string, palette: string[], empty: number, region: number[]}} Shape
 * @typedef {Shape & {shades: number[]}} Board its shades are row by row
 */

/** @type {WeakMap<object, Board>} */
const boards = new WeakMap();

/**
 * @param {{mosaic: any, region: number[]}} result
 * @returns {Board}
 */
export function boardOf(result) {
  const { board, game, palette, empty, layout } = result.mosaic;
  const [cols, rows, { region }] = [board[0].length, board.length, result];
  const made = boards.get(result) ?? { cols, rows, game, palette, empty, layout, region, shades: board.flat() };
  boards.set(result, made);
  return made;
}

/**
 * @param {Omit<Shape, "region"> & {region?: number[]}} shape
 * @param {string} cells a hexadecimal digit for each shade
 * @returns {Board}
 */
export function boardFrom(shape, cells) {
  return { region: [0, 0, 1, 1], ...shape, shades: Array.from(cells, (digit) => Number.parseInt(digit, 16)) };
}

/**
 * The shades of a mosaic's pieces, from the darkest.
 * @param {{palette: string[], empty: number}} mosaic
 */
export const pieceShades = ({ palette, empty }) => [...palette.keys()].toSpliced(empty, 1);

/**
 * How the boards are measured along one axis.
 * @param {Grid} grid
 * @param {number} axis
 */
export function along({ cols, rows, layout }, axis) {
  const [boards, spacing] = [layout.boards[axis], layout.spacing[axis]];
  const lines = [cols, rows][axis] / boards;
  const side = (lines - 1) * spacing + 2 * layout.margin;
  // The picture runs from the first cell's edge to the last one's.
  const border = layout.margin - spacing / 2;
  const length = boards * side;
  return {
    boards,
    lines,
    spacing,
    side,
    border,
    length,
    pictured: length - 2 * border,
    /** @param {number} index */
    centre: (index) => Math.floor(index / lines) * side + layout.margin + (index % lines) * spacing,
    /** The line that is nearest to a place. @param {number} place */
    nearest(place) {
      const board = clamp(Math.floor(place / side), 0, boards - 1);
      return board * lines + clamp(Math.round((place - board * side - layout.margin) / spacing), 0, lines - 1);
    },
  };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Grid} grid */
export const sizeOf = (grid) => [0, 1].map((axis) => along(grid, axis).length);

/**
 * The middle of a cell, as shares of the picture.
 * @param {Shape} shape
 * @param {number[]} cell its column and row
 */
export function placeOf(shape, cell) {
  return [0, 1].map((axis) => {
    const { centre, border, pictured } = along(shape, axis);
    return shape.region[axis] + (shape.region[axis + 2] * (centre(cell[axis]) - border)) / pictured;
  });
}

/**
 * The column and the row that show a place in the picture, or null if it lies outside the frame.
 * @param {Shape} shape
 * @param {number[]} place
 */
export function cellAt(shape, place) {
  const shares = [0, 1].map((axis) => (place[axis] - shape.region[axis]) / shape.region[axis + 2]);
  if (shares.some((share) => share < 0 || share > 1)) return null;
  return shares.map((share, axis) => {
    const { nearest, border, pictured } = along(shape, axis);
    return nearest(border + share * pictured);
  });
}
