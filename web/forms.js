// A form's values, out and in.

/**
 * A form's named fields.
 * @param {HTMLFormElement} form
 */
function fields(form) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
}

/**
 * Each field's value. A box that is not ticked gives an empty text.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  const value = (/** @type {HTMLInputElement} */ field) =>
    field.type === "checkbox" && !field.checked ? "" : field.value.trim();
  return Object.fromEntries(fields(form).map((field) => [field.name, value(field)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} values
 */
export function fill(form, values) {
  for (const field of fields(form).filter(({ name }) => name in values)) {
    if (field.type === "checkbox") field.checked = values[field.name] !== "";
    else field.value = values[field.name];
  }
}
