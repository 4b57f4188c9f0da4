// The games that other tabs have left in this browser.

import { on } from "../alert.js";
import { make, part } from "../dom.js";
import { counted } from "../words.js";
import { archive, history } from "./document.js";

const MOST_KEPT = 12;
/** @type {Record<string, string>} */
const PLACES = { screen: "on screen", camera: "on camera", photo: "in a photo" };

/**
 * The games of a stored document that have begun, in words.
 * @param {import("../archive.js").Entry} entry
 */
function gamesOf({ steps, at }) {
  /** @type {import("./document.js").Sitting} */
  const { games } = steps[at].state;
  return Object.entries(games).flatMap(([source, { discs }]) =>
    discs?.length ? `${counted(discs.length, "disc")} ${PLACES[source]}` : [],
  );
}

/** @param {import("../archive.js").Entry} entry */
function row(entry) {
  const date = new Date(entry.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const open = make("button", { type: "button", className: "link" }, `${gamesOf(entry).join(", ")} (${date})`);
  on(open, "click", async () => {
    const { steps, at } = await archive.read(entry.id);
    history.reset(steps, at);
    await showEarlierGames();
  });
  return make("li", {}, open);
}

export async function showEarlierGames() {
  const others = (await archive.list()).filter(({ id }) => id !== history.present.id);
  const listed = others.slice(0, MOST_KEPT).filter((entry) => gamesOf(entry).length > 0);
  part("earlier").hidden = listed.length === 0;
  part("earlier-games").replaceChildren(...listed.map(row));
  await Promise.all(others.slice(MOST_KEPT).map(({ id }) => archive.remove(id)));
}
