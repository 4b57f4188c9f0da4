// The parts that cases are made of.

import { jsonLines, stable, stableFile } from "./stable.js";

/**
 * One promise of the release. All of its ways, such as the spellings of a flag, must give the one recorded result.
 * @typedef {import("./program.js").Program} Program
 * @typedef {{name: string, ways: Record<string, (program: Program) => unknown>, needsHighs?: boolean}} Case
 */

/**
 * @param {string} name
 * @param {(program: Program) => unknown} observe
 * @returns {Case}
 */
export const single = (name, observe) => ({ name, ways: { [name]: observe } });

/**
 * A case for a command line, in which `{a|b}` stands for two spellings that mean the same.
 * @param {string} line
 * @param {(run: import("./program.js").Run, program: Program, line: string) => object} read What else to record of a run.
 * @returns {Case}
 */
export function command(line, read = printedJson) {
  const observe = (spelling) => (program) => {
    const run = program.run(spelling);
    const files = Object.entries(run.files).map(([name, bytes]) => [name, stableFile(bytes)]);
    return {
      exit: run.exit,
      ...(run.exit === 0 ? {} : { explains: run.out !== "" || run.err !== "" }),
      ...(files.length === 0 ? {} : { files: Object.fromEntries(files) }),
      ...read(run, program, spelling),
    };
  };
  const ways = Object.fromEntries(spellings(line).map((spelling) => [spelling, observe(spelling)]));
  return { name: line, ways, needsHighs: /--solver \{?highs/.test(line) };
}

/**
 * @param {string} line
 * @returns {string[]}
 */
function spellings(line) {
  const choice = line.match(/\{([^}]*)\}/);
  if (!choice) return [line];
  return choice[1].split("|").flatMap((word) => spellings(line.replace(choice[0], word).replace(/ +/g, " ").trim()));
}

/** What is printed without `--json` is for people, and may be reworded. */
function printedJson({ out }, _, line) {
  return line.includes("--json") ? { json: stable(jsonLines(out)) } : { prints: out !== "" };
}

/**
 * The status and content type of a reply, and its body.
 * @param {import("./program.js").Reply} reply
 * @param {(json: any) => unknown} read What to record of JSON that is no refusal.
 */
export function replied({ status, type, body }, read = stable) {
  if (type !== "application/json") return { status, type, body: stableFile(body) };
  return { status, type, body: (status === 200 ? read : stable)(JSON.parse(body)) };
}

/**
 * A case for the options of a request. Each value is also sent in every other form that means the same.
 * @param {string} route
 * @param {Record<string, unknown>[]} spellings Options that mean the same.
 * @param {(program: Program, options: Record<string, unknown>) => unknown} observe
 * @returns {Case}
 */
export function options(route, spellings, observe) {
  const way = (options) => [JSON.stringify(options), (program) => observe(program, options)];
  const ways = spellings.flatMap((spelling) => [spelling, ...otherForms(spelling)]).map(way);
  return { name: `${route} ${JSON.stringify(spellings[0]).replaceAll('"', "")}`, ways: Object.fromEntries(ways) };
}

/** @param {Record<string, unknown>} options */
function otherForms(options) {
  const asText = (value) => (typeof value === "number" ? String(value) : value);
  const forms = [asText, (value) => [value].flat(), (value) => [null, value, false].flat()];
  const entries = Object.entries(options);
  return forms.map((form) => Object.fromEntries(entries.map(([name, value]) => [name, form(value)])));
}

/**
 * Options that are as good as none.
 * @param {string[]} names
 */
export const unset = (names) =>
  [null, false, []].map((value) => Object.fromEntries(names.map((name) => [name, value])));

/**
 * One option with each of these values.
 * @param {string} name
 * @param {unknown[]} values
 */
export const each = (name, ...values) => values.map((value) => ({ [name]: value }));
