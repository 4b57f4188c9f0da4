// `mosaic` and `sweep`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { command, single } from "../case.js";
import { input } from "../inputs.js";
import { newFolder } from "../program.js";
import { changes, jsonLines, stableMosaic } from "../stable.js";

const PROOF = "--objective cell --tone none --gap 0 --json";
const BASE = `ramp.pgm --size 6x5 ${PROOF}`;

/** @param {string} line */
const proven = (line) =>
  command(line, ({ out }) => ({ mosaics: jsonLines(out).map((mosaic) => stableMosaic(mosaic, true)) }));

/** @type {Record<string, unknown> | undefined} */
let base;

/**
 * Records only how each mosaic differs from the first case's, which is recorded whole.
 * @param {string} line
 * @param {boolean} isProven
 */
function variant(line, isProven = true) {
  return command(line, ({ out }, program) => {
    base ??= JSON.parse(program.run(`mosaic ${BASE}`).out);
    const change = (mosaic) => changes(stableMosaic(base, isProven), stableMosaic(mosaic, isProven));
    return { changes: jsonLines(out).map(change) };
  });
}

/** Flags that `mosaic` and `sweep` share, for a proven optimum. */
const EXACT_FLAGS = [
  "--game {go|GO}",
  "--game {knights|Knights}",
  "--game knights-altered",
  "--handicap {none|NONE}",
  "--handicap 3",
  "{--brightness -12.5|--brightness=-12,5|--brightness −12.5%}",
  "--contrast 40",
  "--invert --pin 1,1,white",
  "--crop {7,0,7,5|50%,0,50%,50%|7,0;0;7;5}",
  "{--mask|--weights} mask.pgm",
  "--limit {2|2,2|2 --limit 2}",
  "--limit 2,{none|NONE}",
  "--pin 1,1,{white|WHITE|#ffffff} --pin 5,6,empty",
  "{--board-colour|--board-color} {#606060|606060}",
  "--pieces {black,white|#000000,#FFFFFF|white --pieces black}",
  "--palette slate-and-shell",
  "{--game gomoku|--seed 7|--threads 1|--threads 2|--time-limit 600|--solver auto|--solver AUTO|--style flat}",
  "--solver {highs|HiGHS}",
];

/** The same, for a search that proves nothing. */
const OTHER_FLAGS = [
  "--size 6x5 {|--objective eye|--objective EYE|--tone fit}",
  "--size 6x5 --distance {2|2,0}",
  "--size 6x5 --palette walnut",
  "--size 6x5 --palette ink",
  "--size 6x5 --palette counters",
  "--size 6x5 --palette beads",
  "--size 6x5 --pieces {red,sky|RED,Sky} --board-colour wood",
  "--size 3 --game go --boards {2x1|2X1|2×1}",
  "--size 3 --boards 2 --board-margin {20|20mm|2cm|0.02m}",
];

/** Starts a search that would not end, and interrupts it once it has had time to find a board. */
async function interrupted(program) {
  const cwd = newFolder();
  writeFileSync(join(cwd, "portrait.png"), input("portrait.png"));
  const words = "mosaic portrait.png --size 20 --objective block --time-limit 600 --threads 1 -o a.lp -o a.json";
  const child = spawn(program.binary, words.split(" "), { cwd, stdio: "ignore" });
  const ended = once(child, "exit");
  // The model is written once Ctrl-C is being caught.
  while (child.exitCode === null && child.signalCode === null && !existsSync(join(cwd, "a.lp"))) await setTimeout(20);
  await setTimeout(2000);
  child.kill("SIGINT");
  return { exit: (await ended)[0], isWritten: existsSync(join(cwd, "a.json")) };
}

export default [
  proven(`mosaic ${BASE}`),
  proven(`mosaic - --size 6x5 ${PROOF} < ramp.pgm`),
  ...["none", "stretch"].map((tone) =>
    command(`mosaic portrait.png --size 3x2 --tone ${tone} --json`, ({ out }) => ({ target: JSON.parse(out).target })),
  ),
  ...EXACT_FLAGS.map((flags) => variant(`{mosaic|sweep} ${BASE} --players 2 ${flags}`)),
  ...["1", "3", "4 --game knights", "12 --handicap none"].map((flags) => variant(`mosaic ${BASE} --players ${flags}`)),
  variant(`mosaic ramp.pgm --size {7|7x5|7X5|7×5} ${PROOF}`),
  variant("mosaic ramp.pgm --size 4x3 --objective {block|BLOCK} --tone none --gap {0|0%|0,0} --json"),
  variant("mosaic portrait.png --size 12 --objective cell --tone {stretch|Stretch} --gap 0 --json"),
  ...["knights", "knights-altered"].map((game) => variant(`mosaic portrait.png --size 8 --game ${game} ${PROOF}`)),
  ...OTHER_FLAGS.map((flags) => variant(`{mosaic|sweep --handicap 0} ramp.pgm --json ${flags}`, false)),
  variant("mosaic ramp.pgm --size 6x5 --spacing {22x23.7|2.2cmx23,7} --json", false),
  variant("mosaic portrait.png --time-limit 0.2 --json", false),
  variant("mosaic portrait.png --game go --boards 2x1 --time-limit 0.2 --json", false),

  command("mosaic ramp.pgm --size 6"),
  command("mosaic - --size 6 < ramp.pgm"),
  command(`mosaic ramp.pgm --size 6 {-o|--output} a.png -o a.svg -o a.pdf -o a.gif -o a.json`),
  command(`mosaic ${BASE} -o a.json`, ({ out, files }) => ({ printsTheFile: out === String(files["a.json"]) })),
  command(
    "mosaic ramp.pgm --size 6 -o a.pdf {--pdf art --width 10cm --margin 5 --dpi 50|--paper letter --section 3 --sgf setup --title A}",
  ),
  command("mosaic ramp.pgm --size 2x1 --objective cell --tone none -o a.lp -o a.mps"),
  variant("mosaic ramp.pgm --size 2x1 --objective cell --tone none --solution legal.sol --json"),
  single("mosaic, interrupted", interrupted),

  variant(`sweep ${BASE}`),
  variant(`sweep ${BASE} {--players 2,3|--players 2 --players 3} --handicap 0,none`),
  variant(`sweep ${BASE} --handicap 0,none --pin 1,1,black --limit 9,0`),
  command("sweep ramp.pgm --size 6 --players 2"),
  command("sweep ramp.pgm --size 6 --players 2 {-o|--output} a.png -o a.svg"),

  command("mosaic ramp.pgm --size 6 --limit 0 --pin 1,1,black --json"),
  command("mosaic ramp.pgm --size 2x1 --objective cell --solution illegal.sol --json"),
  command("{mosaic|sweep} {|absent.png|portrait.txt} --json"),
  ...[
    "{--size 0|--size big|--players 0|--players 1000|--handicap some|--game none|--objective none|--tone loud}",
    "{--gap NaN|--time-limit soon|--time-limit 1,500|--threads 0|--seed x|--solver none|--boards 0|--brightness 500}",
    "{--palette none|--pieces red,nocolour|--players 3 --pieces red,blue|--limit 1,2,3|--limit 1,086}",
    "{--pin 1,1,red|--pin 500,1,black|--pin 1,1|--crop 0,0,999,10|--crop 1,2|--mask absent.png|--distance 5000}",
    "{-o a.unknown|-o absent/a.png|--game knights -o a.sgf|--solution portrait.txt}",
  ].map((flags) => command(`mosaic ramp.pgm --json ${flags}`)),
  command("mosaic portrait.png -o portrait.png"),
];
