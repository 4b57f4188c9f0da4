// The row of quick variants: small mosaics of the picture in other games and colours.

import { on } from "../alert.js";
import { solving } from "../api.js";
import { blobOf, pen } from "../canvas.js";
import { make, part } from "../dom.js";
import { base64 } from "../pictures.js";
import { optionsOf } from "./command.js";
import { boardOf, drawBoard } from "./draw.js";
import { DEFAULTS } from "./settings.js";

/** @type {Record<string, import("./settings.js").Settings>} */
const VARIANTS = {
  Gomoku: {},
  Go: { game: "go", palette: "slate-and-shell" },
  "Four greys": { players: "4" },
  Beads: { palette: "beads", handicap: "" },
  Knights: { game: "knights", players: "6", handicap: "" },
  "Small and bold": { size: "36", palette: "walnut" },
};
const PREVIEW_CELLS = "48";
const PREVIEW_PIXELS = 300;

/** Fires `change` with a variant's settings as its detail. */
export const choices = new EventTarget();

const previews = Object.entries(VARIANTS).map(([name, changes]) => {
  const canvas = make("canvas");
  const button = make("button", { type: "button" }, canvas, name);
  const detail = { ...DEFAULTS, ...changes };
  on(button, "click", () => choices.dispatchEvent(new CustomEvent("change", { detail })));
  part("variants").append(button);
  return { canvas, settings: { ...detail, size: changes.size ?? PREVIEW_CELLS } };
});

let running = new AbortController();

/**
 * Solves the previews one after another, so that they leave room for the mosaic itself.
 * @param {ImageBitmap} whole
 * @param {number[] | null} crop
 */
export async function preview(whole, crop) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const scale = Math.min(1, (2 * PREVIEW_PIXELS) / Math.max(whole.width, whole.height));
  const small = make("canvas", { width: Math.ceil(whole.width * scale), height: Math.ceil(whole.height * scale) });
  pen(small).drawImage(whole, 0, 0, small.width, small.height);
  const picture = await base64(await blobOf(small));
  for (const { canvas } of previews) canvas.width = 1;
  for (const { canvas, settings } of previews) {
    for await (const line of solving({ picture, options: optionsOf(settings, crop, []) }, signal)) {
      if (line.event !== "done") continue;
      const drawn = drawBoard(boardOf(line.mosaic), PREVIEW_PIXELS);
      [canvas.width, canvas.height] = [drawn.width, drawn.height];
      pen(canvas).drawImage(drawn, 0, 0);
    }
  }
}
