// Marks that say what to do at each cell, on the chart or over the camera's picture.

import { nextRow } from "./document.js";

const NEXT = "#1f6bff";
const SLIP = "#f5222d";

/**
 * A small dot for each piece to come, a large ringed one for those of the next row, and a red ring
 * around each slip, with a cross if it is to be taken away, or else a dot of the right colour.
 * @param {CanvasRenderingContext2D} context
 * @param {import("./document.js").Cell[]} cells
 * @param {{palette: string[], empty: number}} mosaic
 * @param {(cell: import("./document.js").Cell) => number[]} placeOf its x and y, and the pitch there
 */
export function drawMarks(context, cells, { palette, empty }, placeOf) {
  const row = nextRow(cells).at(0)?.row;
  for (const cell of cells) {
    if (cell.state === "bare" || cell.state === "placed") continue;
    const [x, y, pitch] = placeOf(cell);
    const [isSlip, isNext] = [cell.state === "slip", cell.row === row];
    const path = new Path2D();
    path.arc(x, y, pitch * (isSlip ? 0.58 : isNext ? 0.33 : 0.17), 0, 2 * Math.PI);
    if (isSlip && cell.planned !== empty) {
      const dot = new Path2D();
      dot.arc(x, y, 0.25 * pitch, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: palette[cell.planned] }).fill(dot);
    } else if (isSlip) {
      for (const side of [-0.24, 0.24]) {
        path.moveTo(x - side * pitch, y - 0.24 * pitch);
        path.lineTo(x + side * pitch, y + 0.24 * pitch);
      }
    } else Object.assign(context, { fillStyle: palette[cell.planned] }).fill(path);
    const stroke = (/** @type {string} */ strokeStyle, /** @type {number} */ share) =>
      Object.assign(context, { strokeStyle, lineWidth: share * pitch }).stroke(path);
    if (isSlip) stroke("#ffffff", 0.2);
    stroke(isSlip ? SLIP : isNext ? NEXT : "#00000070", isSlip || isNext ? 0.11 : 0.025);
  }
}

/**
 * Writes on a picture, in a rounded label that shows against anything.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number[]} place its x and y, and the height of its letters
 */
export function drawLabel(context, text, [x, y, size], isSlip = false) {
  Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
  const [width, height] = [Math.max(context.measureText(text).width + 0.5 * size, 1.3 * size), 1.3 * size];
  const ground = new Path2D();
  ground.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  Object.assign(context, { fillStyle: isSlip ? SLIP : "#1c1e23d0" }).fill(ground);
  Object.assign(context, { fillStyle: "#ffffff" }).fillText(text, x, y + 0.05 * size);
}
