// What has happened, in writing and aloud.

import { make, part } from "../dom.js";
import { chosen, isReal } from "./preferences.js";

const MOST_LINES = 200;

/** @param {import("./game.js").State["events"]} events */
export function announce(events) {
  for (const { event, text, brief } of events) {
    // On screen the computer's move is made at once, and needs no announcing beforehand.
    if (event === "suggest" && !isReal()) continue;
    part("log").prepend(make("li", {}, text));
    const isWorthSaying = event !== "move" || !isReal();
    if (chosen().speak && isWorthSaying) {
      window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(brief ?? text), { lang: "en" }));
    }
  }
  for (const old of [...part("log").children].slice(MOST_LINES)) old.remove();
}

export function clearLog() {
  part("log").replaceChildren();
}
