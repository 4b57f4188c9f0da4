// `check` and `render`, on the mosaics that the release saved.

import { command } from "../case.js";
import { breaches } from "../compare.js";
import { input, SAVED } from "../inputs.js";

/**
 * The size of a PDF's first page in points, or the width of a print.
 * @param {Buffer} bytes
 */
export function sheet(bytes) {
  const text = bytes.toString("latin1");
  if (text.startsWith("%PDF"))
    return text
      .match(/\/MediaBox ?\[0 0 ([\d.]+) ([\d.]+)\]/)
      .slice(1)
      .map(Math.round);
  return text.includes("<svg") ? text.match(/<svg[^>]* width="([^"]*)"/)[1] : bytes.readUInt32BE(16);
}

/** @param {string} flags */
const print = (flags) =>
  command(`render gomoku.json ${flags}`, ({ files }) => ({ sheets: Object.values(files).map(sheet) }));

/** Pictures may get better, so only that a flag changes one is recorded. */
const look = (output, flags) =>
  command(`render gomoku.json -o ${output} ${flags}`, ({ files }, program) => {
    const [name] = output.split(" ");
    return { isAsUsual: files[name].equals(program.run(`render gomoku.json -o ${output}`).files[name]) };
  });

export default [
  ...Object.keys(SAVED).flatMap((name) => [
    command(`check ${name} --json`),
    command(`render ${name} -o a.csv -o a.txt -o a.png -o a.svg -o a.pdf -o a.gif`),
    command(`render ${name} -o a.json`, ({ files }) => ({
      losses: breaches(JSON.parse(input(name)), JSON.parse(files["a.json"])),
    })),
  ]),
  command("check {no-error.json --json|utf-16.json --json|- --json < gomoku.json}"),
  command("check gomoku.json"),
  command("check illegal.json --json"),
  command("check wrong-error.json --json"),
  command("{check|render -o a.png} {illegal.json|wrong-error.json}", () => ({})),
  command("{check|render -o a.png} {|absent.json|newer.json|portrait.png}"),

  command("render gomoku.json {-o|--output} a.sgf {|--sgf moves}"),
  command("render gomoku.json -o a.sgf --sgf {setup|SETUP} --title a]b"),
  command("render go.json -o club.sgf"),
  ...["gomoku", "knights", "colour"].map((name) => command(`render ${name}.json -o a.lp -o a.mps`)),
  command("render gomoku.json -o A.CSV"),

  print("-o a.pdf {|--paper a4|--pdf booklet}"),
  print("-o a.pdf --paper {letter|Letter}"),
  print("-o a.png -o a.svg --width {254|254mm|25.4cm|0.254m|10in} --dpi 20"),
  print("-o a.png --width 1in"),
  print("-o a.png -o a.svg --dpi 10"),
  look("a.svg", "--style game"),
  look("a.svg", "--style {flat|FLAT}"),
  look("a.svg --width 100", "--margin 1cm"),
  look("a.pdf", "{--pdf booklet|--title gomoku|--spacing 24}"),
  look("a.pdf", "{--pdf template|--pdf art|--pdf ART|--section 3|--section 3x2|--title Other|--spacing 22x23.7}"),

  command("render gomoku.json {|-o a.unknown|-o gomoku.json|-o absent/a.png}"),
  command("render gomoku.json -o a.pdf {--pdf none|--paper none|--style none|--sgf none|--section 0|--width wide}"),
  command("render knights.json -o a.sgf"),
];
