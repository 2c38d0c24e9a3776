// The games run here, since an evil host thinks hard and a list may be long. The page holds only
// saves and views, so whatever is in storage is the game, whichever tab put it there.

import { expose } from "comlink";
import {
  Hangman,
  languages,
  Pack,
  ParlorError,
  Rounds,
  type Action,
  type Difficulty,
  type FileWarning,
  type Layout,
  type Outcome,
  type RoundsView,
  type View,
} from "parlor-games/hangman";
import type { Choices } from "./choices.ts";

/** The visitor's own games are rounds, and a friend's word is a single game. */
export type Kind = "rounds" | "single";

export interface Position {
  save: string;
  view: View | RoundsView;
}

export interface Fault {
  code: string;
  message: string;
}

export interface Word {
  answer: string;
  clue: string;
  language: string;
}

export interface ListRequest {
  source: string | File;
  language: string;
  layout: Layout;
  polite: boolean;
}

/** A list is kept as a save of rounds, which is the format that holds a pack. */
export interface OwnList extends Position {
  size: number;
  offensive: number;
  warnings: readonly FileWarning[];
}

/** The difficulties that each category has, with "" for the whole pack. */
export type Offer = Map<string, Set<Difficulty | null | undefined>>;

/** Enough of any larger file for the package to refuse it, without reading gigabytes. */
const MOST_BYTES = 64 * 2 ** 20;

/** The game of the last save, which is nearly always the next one that is asked about. */
let last: { save: string; game: Rounds | Hangman } | undefined;

function load(kind: Kind, save: string): Rounds | Hangman {
  const type = kind === "rounds" ? Rounds : Hangman;
  if (last?.save !== save || !(last.game instanceof type)) last = { save, game: type.load(save) };
  return last.game;
}

function position(game: Rounds | Hangman): Position {
  last = { save: game.save(), game };
  return { save: last.save, view: game.view() };
}

/** An error loses its code on the way to the page, so it goes as data. */
function orFault<Value>(run: () => Value): Value | Fault {
  try {
    return run();
  } catch (error) {
    if (error instanceof ParlorError) return { code: error.code, message: error.message };
    throw error;
  }
}

function packOf(source: string, list: string | undefined): Pack {
  if (source !== "own") return Pack.builtIn(source);
  if (list === undefined) throw new Error("your list is no longer stored; open it again");
  return Rounds.load(list).pack();
}

async function chosenPack(choices: Choices, list: string | undefined): Promise<Pack> {
  const { source, category, difficulty, evil } = choices;
  // The more words an evil host has, the better it dodges.
  const wantsAnyWord = evil && source === "en" && category === undefined;
  const fewer = () => packOf(source, list);
  // Offline, it makes do with the words that it has.
  const pack = wantsAnyWord ? await Pack.englishWords().catch(fewer) : fewer();
  return (difficulty ? await pack.rated() : pack).filter({ category, difficulty });
}

const dealer = {
  languages,

  look: (kind: Kind, save: string): View | Fault => orFault(() => load(kind, save).view()),

  play(kind: Kind, save: string, action: Action): (Position & { outcome: Outcome }) | Fault {
    const game = load(kind, save);
    return orFault(() => ({ outcome: game.apply(action), ...position(game) }));
  },

  next(save: string): Position {
    const rounds = load("rounds", save) as Rounds;
    rounds.nextRound();
    return position(rounds);
  },

  async start(choices: Choices, list?: string, earlier?: string): Promise<Position> {
    const pack = await chosenPack(choices, list);
    const after = earlier === undefined ? undefined : (load("rounds", earlier) as Rounds);
    return position(new Rounds({ pack, evil: choices.evil, lives: choices.lives, after }));
  },

  startSingle: (word: Word): Position => position(new Hangman(word)),

  /** Whether a game in play has this answer. It tries it on a copy. */
  isOf: (save: string, { answer }: Word): boolean =>
    orFault(() => Hangman.load(save).apply({ type: "solve", answer }).status) === "won",

  async offer(source: string, list?: string): Promise<Offer> {
    const pack = packOf(source, list);
    // Offline, a list that needs the English words for its ratings is offered without them.
    const rated = await pack.rated().catch(() => pack);
    const offer: Offer = new Map(["", ...pack.categories].map((name) => [name, new Set()]));
    for (const { category, difficulty } of rated.all()) {
      offer.get("")?.add(difficulty);
      offer.get(category ?? "")?.add(difficulty);
    }
    return offer;
  },

  async readList({ source, language, layout, polite }: ListRequest): Promise<OwnList> {
    const whole =
      typeof source === "string"
        ? await Pack.read(source, { language, layout })
        : await Pack.read(await source.slice(0, MOST_BYTES).arrayBuffer(), {
            name: source.name,
            language,
            layout,
          });
    const pack = polite && language === "en" ? whole.withoutOffensiveWords() : whole;
    const { size } = pack;
    const { warnings } = whole;
    return { ...position(new Rounds({ pack })), size, offensive: whole.size - size, warnings };
  },
};

export type Dealer = typeof dealer;

expose(dealer);
