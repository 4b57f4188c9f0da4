// Switches between the page's two sections.

import { complain, dismiss, on } from "./alert.js";
import { part } from "./dom.js";
import * as play from "./play/play.js";
import * as studio from "./studio/studio.js";

async function route() {
  const section = location.hash === "#play" ? "play" : "studio";
  part("studio-page").hidden = section !== "studio";
  part("play-page").hidden = section !== "play";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${section}` ? "page" : null;
  }
  dismiss();
  await (section === "play" ? play.enter() : Promise.all([play.leave(), studio.enter()]));
}

// The token is in a cookie by now, and should not stay on show.
history.replaceState(null, "", location.pathname + location.hash);
on("alert-close", "click", dismiss);
on(window, "hashchange", route);
on(document, "submit", (event) => event.preventDefault());
route().catch(complain);
