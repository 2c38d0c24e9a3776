// What each environment must be able to do. It is copied to a project that has the package.

import { solve } from "parlor-games/cryptoquote";
import { Hangman, ParlorError, Solver } from "parlor-games/hangman";
import { Level, Match3 } from "parlor-games/match3";

// Right after the imports, with nothing awaited.
const game = Match3.load(new Match3({ board: "AABA/CDAC/DCEB", seed: 7 }).save());

export function play(): unknown {
  game.swap("c1 c2");
  const hangman = new Hangman({ answer: "walrus" });
  hangman.guess("a");
  try {
    game.swap("a1 c3");
  } catch (error) {
    return [game.save(), hangman.view().board, error instanceof ParlorError && error.code];
  }
  return undefined;
}

export async function playWithData(): Promise<unknown> {
  const solver = await Solver.builtIn("en");
  const solution = await solve("Gur bayl guvat jr unir gb srne vf srne vgfrys.");
  const { winRate } = await Level.shipped(1).playtest({ games: 5 });
  return [solver.fits({ board: "wal_us", livesLeft: 3 })[0]?.words, solution.text, winRate.games];
}
