// A pin names a cell and a colour, so it holds only for the size, crop and colours that it was set on.

import * as settings from "./settings.js";
import { work } from "./work.js";

export function ground() {
  const { size, palette, players, own } = settings.read();
  return JSON.stringify([size, palette, players, own, work.crop]);
}

export function currentPins() {
  const now = ground();
  return work.pins.filter((pin) => pin.ground === now);
}
