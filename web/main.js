// Switches between the page's sections.

import { complain, dismiss, on } from "./alert.js";
import { part } from "./dom.js";
import * as studio from "./studio/studio.js";

const UNFETCHED = "part of the page could not be fetched; check the connection, and reload";

/**
 * A first mosaic need not wait for the scripts of these.
 * @typedef {{enter: () => unknown, leave: () => unknown}} Section
 * @type {Record<string, () => Promise<Section>>}
 */
const LATER = { build: () => import("./build/build.js"), play: () => import("./play/play.js") };
/** @type {Map<string, Section>} */
const fetched = new Map();

/** @returns {Promise<void>} */
async function route() {
  const section = Object.keys(LATER).find((name) => location.hash === `#${name}`) ?? "studio";
  if (section in LATER && !fetched.has(section)) {
    fetched.set(section, await LATER[section]().catch(() => Promise.reject(new Error(UNFETCHED))));
    // The user may have gone elsewhere meanwhile.
    return route();
  }
  for (const link of document.querySelectorAll("nav a")) {
    const name = link.getAttribute("href")?.slice(1);
    part(`${name}-page`).hidden = name !== section;
    link.ariaCurrent = name === section ? "page" : null;
  }
  dismiss();
  const leaving = [...fetched].map(([name, other]) => name !== section && other.leave());
  // A build starts from the studio's mosaic.
  if (section !== "play") await studio.enter();
  await Promise.all([...leaving, fetched.get(section)?.enter()]);
}

// The token is in a cookie by now, and should not stay on show.
history.replaceState(null, "", location.pathname + location.hash);
on("alert-close", "click", dismiss);
on(window, "hashchange", route);
on(document, "submit", (event) => event.preventDefault());
route().catch(complain);
