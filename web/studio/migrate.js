// Opens the work that the first version of the page kept, under the key "studio".

import { newId } from "../history.js";
import { blank, LOOK } from "./document.js";
import { boardOf, placeOf } from "./geometry.js";
import { checked, reopen, withResult } from "./reopen.js";
import { shapeFor } from "./search.js";

/**
 * @typedef {import("./document.js").Work} Work
 * @typedef {import("./document.js").Settings} Settings
 * @typedef {object} Kept
 * @property {{name: string, picture: Blob, result: any, wasMosaic: boolean, isStale?: boolean}} opened
 * @property {Settings} settings `own` has the board's colour and then each player's, with commas
 * @property {number[] | null} crop in percent
 * @property {{row: number, col: number, colour: string, ground: string}[]} pins they hold on one ground: the
 *   size, palette, players, own colours and crop, as JSON
 * @property {Blob | null} mask
 */

/**
 * @param {Work} work
 * @param {Settings} settings
 * @param {number[] | null} crop
 * @returns {Work}
 */
function underOldSettings(work, settings, crop) {
  const { game, size, objective, tone, palette, players, brightness, contrast, invert } = settings;
  const effort = settings.effort === "usual" ? "" : settings.effort;
  const plan = { game, size, objective, tone, players, effort, handicap: settings.handicap || "none" };
  const typed = settings.limit.split(/[\s,]+/).filter(Boolean);
  const limits = typed.length === 1 ? Array(Number(players) || 1).fill(typed[0]) : typed;
  const frame = crop?.map((percent) => `${percent}%`).join(",") ?? "centre";
  const common = { ...work, look: { ...LOOK, brightness, contrast, invert, crop: frame }, recipe: newId() };
  if (palette !== "own") {
    const thesis = { ...plan, palette: palette === "greys" ? "" : palette, limit: limits.join(" ") };
    return { ...common, purpose: "thesis", plans: { ...work.plans, thesis } };
  }
  const [board, ...colours] = settings.own.split(",");
  const countOf = (/** @type {string} */ text) => (/^\d+$/.test(text) ? Number(text) : null);
  const pieces = colours.map((colour, index) => ({ name: "", code: "", colour, count: countOf(limits[index]) }));
  return { ...common, purpose: "own", pieces, plans: { ...work.plans, own: { ...plan, "board-colour": board } } };
}

/**
 * @param {Work} work
 * @param {Kept["pins"]} pins
 * @returns {Promise<Work>}
 */
async function withPins(work, pins) {
  if (pins.length === 0) return work;
  // Settings that give no mosaic leave only the last one to go by.
  const shape = await shapeFor(work).catch((error) => (work.result ? boardOf(work.result) : Promise.reject(error)));
  const placed = pins.map(({ row, col, colour }) => {
    const [x, y] = placeOf(shape, [col, row]);
    return { x, y, colour };
  });
  return { ...work, pins: placed };
}

/**
 * @param {Kept} kept
 * @returns {Promise<import("../history.js").Step<Work>[]>}
 */
export async function migrate({ opened, settings, crop, pins, mask }) {
  const { name, result, isStale, wasMosaic } = opened;
  const mosaic = result && (await checked(new Blob([JSON.stringify(result.mosaic)])));
  // Only a search gave a result a region.
  const isFromFile = wasMosaic && result && !result.region;
  if (isFromFile && !isStale) return [{ label: "", state: await reopen(mosaic, name, null) }];

  const picture = { key: newId(), bytes: await opened.picture.arrayBuffer(), name, isStandIn: wasMosaic };
  const stencil = mask && { key: newId(), bytes: await mask.arrayBuffer() };
  const painted = { ...blank(picture, "thesis"), stencil };
  let work = underOldSettings(painted, settings, crop);
  if (mosaic) {
    const made = withResult(work, mosaic, result.region ?? [0, 0, 1, 1], isFromFile ? "opened" : "finished");
    work = isStale && made.result ? { ...made, result: { ...made.result, recipe: "", basis: "" } } : made;
  }
  const ground = JSON.stringify([settings.size, settings.palette, settings.players, settings.own, crop]);
  if (pins.every((pin) => pin.ground === ground)) return [{ label: "", state: await withPins(work, pins) }];

  // Pins that were set under other settings were not in use. They are one undo away, with those settings.
  const [size, palette, players, own, pinnedCrop] = JSON.parse(pins[0].ground);
  const earlier = underOldSettings(painted, { ...settings, size, palette, players, own, limit: "" }, pinnedCrop);
  return [
    { label: "", state: await withPins(earlier, pins) },
    { label: "settings since pinning", state: work },
  ];
}
