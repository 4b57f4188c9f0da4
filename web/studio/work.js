// Everything about the open picture, which the stage draws and the tools change.

/**
 * @typedef {object} Work
 * @property {ImageBitmap | null} picture
 * @property {HTMLCanvasElement | null} mask white where painted, and else clear
 * @property {number[] | null} crop
 * @property {import("./settings.js").Pin[]} pins
 * @property {import("./draw.js").Board | null} board
 * @property {number[]} order the cells of the finished mosaic, as they are played
 * @property {number[] | null} cursor where the keyboard points, as shares of the canvas
 */

/** @type {Work} */
export const work = { picture: null, mask: null, crop: null, pins: [], board: null, order: [], cursor: null };
