// Small notices at the top of the page.

import { make } from "../dom.js";

const notices = document.body.appendChild(make("div", { id: "notices", role: "status" }));

/**
 * Shows an element there, until it is removed.
 * @param {HTMLElement} element
 */
export function notice(element) {
  return notices.appendChild(element);
}
