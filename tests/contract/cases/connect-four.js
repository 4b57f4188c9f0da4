// `read`, `move`, `solve`, `review` and `play`. Wherever a column is recorded, it is the only best one.

import { command } from "../case.js";
import { CORNERS, FLOATING, gridAfter, THREAT } from "../inputs.js";
import { jsonLines, lines, loosen, stable } from "../stable.js";

/** Red wins at once in column 4, as every engine sees. */
export const WIN_IN_ONE = "112233";
/** Column 4 is full. */
export const LATE = "4444443535612127";
const SOLVER = "{|--no-book|--threads 2|--table 8}";

/**
 * Best play can go several ways, and the last of it may be left out.
 * @param {any} answer
 */
export const stableAnswer = (answer) => answer && { ...stable(answer), line: Array.isArray(answer.line) };

/** @param {string} line */
const move = (line, open = []) =>
  command(`move ${line}`, ({ out }) => ({ json: jsonLines(out).map((answer) => loosen(stableAnswer(answer), open)) }));

/** @param {string} line */
const solve = (line) => command(`solve ${line}`, ({ out }) => ({ lines: lines(out) }));

/** What a stage shows, and so its name, may change. */
const stages = ({ files }) => ({
  files: undefined,
  hasStages: Object.keys(files).some((name) => /^s\/01-.*png$/.test(name)),
});

const typed = (moves) => [...moves].join("|");

export default [
  command("read board.jpg --json {|--method auto|--colours red,yellow|--colors R,Y}"),
  command(`read threat.ppm --json {|--method markers|--method MARKERS|--corners ${CORNERS}}`),
  command("read - --json < board.jpg"),
  command("read portrait.png board.jpg --json"),
  command("read absent.png portrait.txt dark.pgm --json"),
  command("read board.jpg --method markers --json"),
  command("read threat.ppm --corners 80,80,320,280,320,80,80,280 --json"),
  command("{read|move} threat.ppm {-o|--output} a.png -o a.svg --overlay found.png"),
  command("{read|move} threat.ppm --stages s", stages),
  command("{read|move} portrait.png", () => ({})),
  command("{read|move} threat.ppm {--method none|--colours red|--colours red,red|--corners 1,2|-o a.unknown}"),
  command("read {|board.jpg threat.ppm -o a.png}"),

  move(`{11223|1 1 2 2 3|1,1,2,2,3|aabbc|${THREAT}|${THREAT.toLowerCase()}|threat.ppm} --json`),
  move(`- --json < {${THREAT}|threat.ppm}`),
  move("- --json < 0 0 0 0 0 0 0|0 0 0 0 0 0 0|0 0 0 0 0 0 0|0 0 0 0 0 0 0|2 2 0 0 0 0 0|1 1 1 0 0 0 0"),
  move(`threat.ppm --json {--method markers|--corners ${CORNERS}|--colours red,yellow|--colors Y,R}`),
  move('"" --columns --json'),
  move(`${LATE} --columns --time-limit 600 --json ${SOLVER}`, ["column"]),
  command(`move ${WIN_IN_ONE} --json {|--engine perfect|--level perfect|--engine PERFECT}`),
  move(`${WIN_IN_ONE} --json --level {child|easy|medium|hard|expert|EASY} --seed 1`, ["score", "proven"]),
  move(`${WIN_IN_ONE} --json --engine {classic|Classic|classic --depth 2}`, ["score", "proven"]),
  move("17 --no-book --time-limit 0 --json", ["column"]),
  move(`${gridAfter(WIN_IN_ONE)} --json`),
  move(`${WIN_IN_ONE} --first {yellow|Y|y|YELLOW} --json`),
  move(`${gridAfter(WIN_IN_ONE).replaceAll("R", "K").replaceAll("Y", "W")} --json`),
  move(`${gridAfter(WIN_IN_ONE).replaceAll("R", "B").replaceAll("Y", "O")} --first blue --json`),
  move("1212121 --json"),
  move("saved-game.txt --json"),
  move("{1111111|portrait.png} --json"),
  move(`${FLOATING} --json`),
  command("move {|448|......./RY.....|absent.jpg|4 --first none|4 --level none|4 --engine none|4 --threads 0} --json"),
  command("move 4 {--depth 3|--engine classic --level easy|--overlay a.png} --json"),

  solve(`< ""|4|4455|1212121|${LATE}|${THREAT}|dd`),
  solve(`--columns ${SOLVER} < ${LATE}|${WIN_IN_ONE}4`),
  solve("{positions.txt|- < positions.txt|< positions.txt}"),
  solve(`--first green < ${gridAfter("112237").replaceAll("Y", "G")}`),
  solve("< 448|4455 18|1111111|4455"),
  solve("absent.txt"),
  command("solve --stats < 4455", ({ err }) => ({ hasFigures: /1 positions, \d+ nodes, [\d.]+ s/.test(err) })),

  command("review {4455332|4 4 5 5 3 3 2} --time-limit 600 --json {|--threads 2|--table 8}"),
  command("review {saved-game.txt|4455332 --first white} --time-limit 600 --json"),
  command("review joined-game.txt --time-limit 600 --json"),
  command("review 1 --no-book --time-limit 0 --json"),
  command("review 44"),
  command("review 1111111 --json"),
  command(`review {|448|${THREAT}|absent.txt} --json`),

  command(`play --human {both|BOTH} --json < ${typed("1212121")}`),
  command("play --human both --first white {-o|--output} kept.txt --json < d|9|5|undo|3|new|1|quit|2"),
  command("play --json {|--human red|--level perfect|--engine perfect|--threads 2|--table 8|--time-limit 600} < 2"),
  command("play --json {--first yellow|--first opponent|--first OPPONENT}"),
  command("play --json --human yellow --first red"),
  command("play {--level easy --seed 1|--engine classic --depth 2|--no-book --time-limit 0} < 4", ({ out, files }) => ({
    files: Object.keys(files),
    prints: out !== "",
  })),
  command("play --video won-game --human both -o kept.txt --json"),
  command("play --video odd-game --human both --json"),
  command(`play --video one-move --json {|--method markers|--corners ${CORNERS}|--colours R,Y|--colors red,yellow}`),
  command("play --video one-move --mirror --human none --json"),
  // Which order of moves is guessed for a board that is joined midway is not promised.
  command("play --human both --json --video {board.mjpeg|- < board.mjpeg}", ({ out }) => ({
    json: stable(jsonLines(out)).map((event) => loosen(event, ["moves"])),
  })),
  command("play --video portrait.png --json"),
  command("play --list-cameras", ({ exit }) => ({ exit: exit === 0 || exit === 1, explains: undefined })),
  command("play --json {--video absent.mp4|--camera absent --camera-format mjpeg --camera-timeout 5}"),
  command("play --json {--human nobody|--first nobody|-o a.unknown|--camera absent --video one-move}"),
];
