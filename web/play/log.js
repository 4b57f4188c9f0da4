// What has happened, in writing and aloud.

import { make, part } from "../dom.js";
import { chosen, isReal, source } from "./preferences.js";

const MOST_LINES = 200;
/** The page shows how the view stands beside the picture, and needs no log of it. */
const OF_THE_VIEW = ["located", "settled", "unsettled", "readable", "unreadable"];

/** @param {import("./game.js").State["events"]} events */
export function announce(events) {
  for (const happening of events) {
    const { event, text, brief } = happening;
    if (OF_THE_VIEW.includes(event) && !("code" in happening && happening.code === "impossible")) continue;
    if (event === "withdrawn" && source() !== "camera") continue;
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
