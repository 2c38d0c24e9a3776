import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Level } from "parlor-games/match3";

import { REPOSITORY } from "../files.js";
import { parlor, type Contest } from "./race.js";

/** A plain board, one with obstacles and one with elements, each for about a second. */
const TRIALS = [
  ["02-harvest", "greedy", 20_000],
  ["19-toolbox", "random", 30_000],
  ["30-grand-finale", "greedy", 5000],
  ["58-sorting-office", "greedy", 2000],
  ["19-toolbox", "search", 150],
] as const;

export function playtests(): Contest[] {
  return TRIALS.map(([name, type, games]) => {
    const file = join(REPOSITORY, "crates", "match3-core", "levels", `${name}.toml`);
    const flags = ["--bot", type, "--games", String(games), "--threads", "1", "--json"];
    return {
      name: `${games} games of ${name} by the ${type} bot`,
      native: () => {
        const printed = parlor(["match3", "playtest", file, ...flags]);
        return (JSON.parse(printed) as { wins: number }).wins;
      },
      // The command always diagnoses.
      node: async () => {
        const { report } = await Level.parse(readFileSync(file)).diagnose({ bot: { type }, games });
        return report.winRate.wins;
      },
    };
  });
}
