// The board that is being built, with the booklet's coordinates. A tap lays a piece, or takes it back.

import { on } from "../alert.js";
import { pen } from "../canvas.js";
import { find, placeIn } from "../dom.js";
import { drawBoard } from "../studio/draw.js";
import { along, sizeOf } from "../studio/geometry.js";
import { cellsOf, history, nextRow, tick, wholeOf } from "./document.js";
import { drawMarks } from "./marks.js";

const canvas = find("build-chart", HTMLCanvasElement);
const PIXELS = 1400;
/** The room for coordinates on each side, and the height of their letters. */
const GUTTER = 62;
const LETTERS = 38;

/** @param {import("./document.js").Plan} plan */
function measure(plan) {
  const whole = wholeOf(plan);
  const [cols, rows] = [0, 1].map((axis) => along(whole, axis).lines);
  const shape = { ...whole, cols, rows, layout: { ...whole.layout, boards: /** @type {[number, number]} */ ([1, 1]) } };
  const size = sizeOf(shape);
  const scale = PIXELS / Math.max(...size);
  return { shape, scale, size: size.map((side) => side * scale), axes: [along(shape, 0), along(shape, 1)] };
}

/**
 * @param {import("./document.js").Plan} plan
 * @param {import("./document.js").Cell[]} cells
 */
export function showChart(plan, cells) {
  const { shape, scale, size, axes } = measure(plan);
  [canvas.width, canvas.height] = size.map((side) => side + 2 * GUTTER);
  const box = { left: GUTTER, top: GUTTER, width: size[0], height: size[1] };
  drawBoard(canvas, { ...shape, shades: cells.map(({ held }) => held) }, box);

  const context = pen(canvas);
  const [x, y] = axes.map((axis) => (/** @type {number} */ line) => GUTTER + axis.centre(line) * scale);
  const [wide, high] = axes.map(({ spacing }) => spacing * scale);
  const next = nextRow(cells).at(0)?.row;
  if (next !== undefined) {
    Object.assign(context, { fillStyle: "#ffffff55" }).fillRect(GUTTER, y(next) - high / 2, size[0], high);
  }
  drawMarks(context, cells, shape, ({ col, row }) => [x(col), y(row), Math.min(wide, high)]);

  const font = `600 ${LETTERS}px system-ui, sans-serif`;
  Object.assign(context, {
    font,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: getComputedStyle(canvas).color,
  });
  // On a large board, only as many are written as fit.
  const [everyCol, everyRow] = [(1.7 * LETTERS) / wide, LETTERS / high].map(Math.ceil);
  for (let col = 0; col < shape.cols; col += everyCol) {
    for (const top of [GUTTER / 2, canvas.height - GUTTER / 2]) context.fillText(plan.columns[col], x(col), top);
  }
  for (let row = 0; row < shape.rows; row += everyRow) {
    for (const left of [GUTTER / 2, canvas.width - GUTTER / 2])
      context.fillText(`${shape.rows - row}`, left, y(row), GUTTER);
  }
}

on(canvas, "click", (/** @type {MouseEvent} */ event) => {
  const { scale, axes } = measure(history.present.plan);
  const sides = [canvas.width, canvas.height];
  const [col, row] = placeIn(canvas, event).map((share, axis) =>
    axes[axis].nearest((share * sides[axis] - GUTTER) / scale),
  );
  const cell = cellsOf(history.present)[row * axes[0].lines + col];
  if (cell.state !== "bare") tick(cell.name, [cell], cell.state !== "placed");
});
