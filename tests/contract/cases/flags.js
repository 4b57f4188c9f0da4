// Each command's flags, with their aliases, choices and defaults, as its help lists them.

import { command } from "../case.js";
import { including } from "../compare.js";

const COMMANDS = "serve mosaic render check sweep read move play solve review completions".split(" ");
/** Its default depends on the system. */
const NATIVE = "--camera-format";

/**
 * @param {string} flag
 * @param {string} entry The flag's part of the help.
 */
function described(flag, entry) {
  const text = entry.replace(/\s+/g, " ");
  const listed = (label) => text.match(new RegExp(`\\[${label}: ([^\\]]*)\\]`))?.[1].split(", ") ?? [];
  const aliases = [...(text.match(/^ (-\w),/)?.slice(1) ?? []), ...listed("alias(?:es)?")];
  const choices = [
    ...listed("possible values"),
    ...[...entry.matchAll(/^ +- ([\w-]+)(?::|$)/gm)].map((item) => item[1]),
  ];
  return {
    aliases: aliases.length > 0 ? including(aliases) : undefined,
    choices: choices.length > 0 ? including(choices) : undefined,
    // A default of several words is prose. The cases that leave its flag out hold it.
    default: flag === NATIVE ? undefined : text.match(/\[default: ([^\] ]+)\]/)?.[1],
  };
}

/** @param {import("../program.js").Run} run */
function flags({ out }) {
  const entries = out.split(/^(?= {2}-\w, --| {6}--|\S)/m);
  const named = entries.map((entry) => [entry.match(/^ +(?:-\w, )?(--[\w-]+)/)?.[1], entry]).filter(([flag]) => flag);
  return { flags: Object.fromEntries(named.map(([flag, entry]) => [flag, described(flag, entry)])) };
}

export default [
  ...COMMANDS.map((name) => command(`${name} {--help|-h}`, flags)),
  command("{--help|-h|help}", ({ out }) => ({ commands: COMMANDS.filter((name) => out.includes(`\n  ${name} `)) })),
  command("{--version|-V}", ({ out }) => ({ isVersion: /^boardlens \d+\.\d+\.\d+/.test(out) })),
  command("completions {bash|elvish|fish|powershell|zsh}", ({ out }) => ({ hasFlags: out.includes("time-limit") })),
  command("completions {|no-shell}"),
  command("{no-such-command|--no-such-flag}"),
  command(`{${COMMANDS.join("|")}} --no-such-flag`),
];
