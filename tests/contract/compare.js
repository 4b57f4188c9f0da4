// Whether a result keeps what a recording promises. It may add to it.

/** Sums of the same numbers in another order differ by far less; a proof's bound by at most this. */
const TOLERANCE = 5e-6;

/**
 * A list that may grow: each recorded item must still be in it, at any place.
 * @param {unknown[]} items
 */
export const including = (items) => ({ including: items });

/**
 * Each way in which `found` breaks the recording, as a sentence. An object may have new fields.
 * @param {any} recorded
 * @param {any} found
 * @param {string} path
 * @returns {string[]}
 */
export function breaches(recorded, found, path = "result") {
  if (found === undefined) return [`${path} is gone`];
  const changed = [`${path} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(found)}`];
  if (typeof recorded === "number") {
    return typeof found === "number" && Math.abs(found - recorded) <= TOLERANCE ? [] : changed;
  }
  if (recorded === null || typeof recorded !== "object") return found === recorded ? [] : changed;
  if (Array.isArray(recorded)) {
    if (!Array.isArray(found) || found.length !== recorded.length) return changed;
    return recorded.flatMap((item, index) => breaches(item, found[index], `${path}[${index}]`));
  }
  if (found === null || typeof found !== "object" || Array.isArray(found)) return changed;
  if (recorded.including && found.including) {
    const isKept = (item) => found.including.some((other) => breaches(item, other).length === 0);
    return recorded.including.filter((item) => !isKept(item)).map((item) => `${path} lacks ${JSON.stringify(item)}`);
  }
  return Object.entries(recorded).flatMap(([name, value]) => breaches(value, found[name], `${path}.${name}`));
}
