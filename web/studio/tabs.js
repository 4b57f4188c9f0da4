// The tabs of the studio's panel.

import { on } from "../alert.js";
import { part } from "../dom.js";

const tabs = [...part("tabs").querySelectorAll("button")];
const panelOf = (/** @type {Element} */ tab) => part(tab.getAttribute("aria-controls") ?? "");

/** Fires `change` when another is opened. */
export const openings = new EventTarget();

/** @param {HTMLButtonElement} chosen */
function open(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen;
  }
  part("tab-panels").scrollTop = 0;
  openings.dispatchEvent(new Event("change"));
}

/**
 * Opens whatever hides a field, and takes the user there.
 * @param {Element} field
 */
export function goTo(field) {
  const tab = tabs.find((tab) => panelOf(tab).contains(field));
  if (tab) open(tab);
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "nearest" });
  if (field instanceof HTMLElement) field.focus();
}

for (const tab of tabs) on(tab, "click", () => open(tab));
on("tabs", "keydown", (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const next = tabs[(tabs.findIndex((tab) => tab.ariaSelected === "true") + step + tabs.length) % tabs.length];
  open(next);
  next.focus();
});
