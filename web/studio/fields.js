// Fields that show a part of the document, without disturbing what is being typed in them.

import { make } from "../dom.js";
import { sentence } from "../words.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** The document's value that each was last given. @type {WeakMap<Field, string>} */
let shown = new WeakMap();

/**
 * Gives a field the document's value, unless it has had that one already.
 * @param {Field} field
 * @param {string} value for a checkbox, anything but a blank ticks it
 */
export function show(field, value) {
  if (shown.get(field) === value) return;
  shown.set(field, value);
  explain(field, null);
  if (field.type === "checkbox") Object.assign(field, { checked: value !== "" });
  else field.value = value;
}

/** Makes every field take the document's value when it is next shown, as after an undo. */
export function forgetTyping() {
  shown = new WeakMap();
}

/**
 * Says beside a field what is wrong with it, or takes that away.
 * @param {Field} field
 * @param {string | null} fault
 */
function explain(field, fault) {
  field.ariaInvalid = fault ? "true" : null;
  const holder = field.closest(".field, .piece");
  holder?.querySelector(".fault")?.remove();
  if (fault) holder?.append(make("p", { className: "fault", role: "alert" }, sentence(fault)));
}

/**
 * Passes on what a field says, or explains why it makes no sense.
 * @template T
 * @param {Field} field
 * @param {(text: string) => T} parse throws the reason
 * @param {(value: T) => void} accept
 */
export function take(field, parse, accept) {
  const isTicked = field instanceof HTMLInputElement && field.checked;
  let value;
  try {
    value = parse(field.type === "checkbox" ? (isTicked ? "on" : "") : field.value.trim());
  } catch (error) {
    return explain(field, error instanceof Error ? error.message : String(error));
  }
  shown.delete(field);
  explain(field, null);
  accept(value);
}

/** A field that holds something which the document does not. */
export function faultyField() {
  const faulty = [...document.querySelectorAll("#panel [aria-invalid]:enabled")];
  return faulty.find((field) => !field.closest(".field[hidden]"));
}
