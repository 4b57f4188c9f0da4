// The user's own pieces as a kit file, and counts as people type them.

/** A spreadsheet leaves such a text alone. It could take any other for a formula, a number or a date. */
const PLAIN = /^(?!true$|false$)\p{L}.*(?<!\d)$/iu;

/** @param {string} text */
function cell(text) {
  const marked = text === "" || PLAIN.test(text) ? text : `'${text}`;
  return /[",;\t|\n]/.test(marked) ? `"${marked.replaceAll('"', '""')}"` : marked;
}

/** @param {import("./document.js").Piece[]} pieces */
export function kitText(pieces) {
  const rows = pieces.map(({ name, code, colour, count }) => [cell(name), cell(code), colour, count ?? ""].join(","));
  // Without a byte order mark, Excel reads anything but ASCII in the system's old encoding.
  return `\ufeff${["name,code,colour,count", ...rows].join("\r\n")}\r\n`;
}

/**
 * A number of pieces, or null for plenty.
 * @param {string} text
 */
export function countOf(text) {
  const typed = text.normalize("NFKC").trim();
  if (/^(|plenty|none|any)$/i.test(typed)) return /^none$/i.test(typed) ? 0 : null;
  // "181,180" and "90 100" are more likely two counts than so many thousands.
  if (/^(\d{1,9}|[1-9]\d?[,.'’]\d{3}|[1-9] \d{3}|[1-9]\d{0,2}[,.'’ ]000)$/.test(typed)) {
    return Number(typed.replace(/\D/g, ""));
  }
  const areSeveral = /^\d+([\s,;]+\d{2,})+$/.test(typed);
  throw new Error(
    areSeveral
      ? "give one number here, since each colour has a row of its own"
      : "give a whole number of pieces, or leave it blank if you have plenty",
  );
}
