// Speaks the moves, for a player whose eyes are on a real board.

import { on } from "../alert.js";
import { preferences } from "./document.js";

let hasSpoken = false;

/** @param {string} text */
export function say(text) {
  if (preferences.speak)
    window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" }));
}

// iOS stays silent unless a page first speaks during a tap. After a reload, any tap will do.
for (const type of ["click", "change"]) {
  on(document, type, () => {
    if (!preferences.speak || hasSpoken) return;
    hasSpoken = true;
    say(type === "change" ? "The moves will be spoken." : "");
  });
}
