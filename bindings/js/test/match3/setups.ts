// The set-ups of conformance/src/match3/, as a user of the package would write them.

import { Level, type Match3Options, type Specials } from "parlor-games/match3";

function level(board: string, keys: string, more: Match3Options = {}): Match3Options {
  return { level: Level.parse(`version = 2\nboard = "${board}"\n${keys}`), ...more };
}

const curve = [
  { target: 900, colours: 5, drainMillis: 20_000 },
  { target: 2500, colours: 6, drainMillis: 15_000 },
];

const CELLAR = `name = "The cellar"
jelly = "#...#/...../...../1...1/12.21"
colours = { A = 3, B = 3, C = 2, D = 2, E = 1 }
refill = { b = "BABD" }
moves = 6
goals = { jelly = "all", items = "all", collect = { A = 8 } }
stars = { two = 3000, three = 6000 }
boosters = { remove = 2, shuffle = 1, extra_moves = 1 }`;

export const SAMPLES: Match3Options[] = [
  { mode: "normal", curve, board: "ABCD/BCDA/CDAB" },
  { mode: "timeTrial", curve, width: 5, height: 4, specials: "classic" },
  level("#.$.#/.@.-../.L.*../..2../.....", CELLAR),
  {
    mode: "endless",
    width: 9,
    height: 3,
    colours: 7,
    boosters: { remove: 2, shuffle: 1, extraMoves: 1 },
  },
];

const BOOSTERS = "boosters = { remove = 1, free_swap = 3, row = 2, column = 2 }";
const UNWON = "goals = { score = 1000000 }";
const OPEN = "...../...../...../.....";
const WIDE = "................/..O...X...Y...I./................/.R...K..M...S...";

const SCENES: Record<string, () => Match3Options> = {
  "elements on 16×16": () =>
    level(
      Array(4).fill(WIDE).join("/"),
      `moves = 25\nportals = ["a16 p1"]\nconveyors = ["a9 p9"]\ngoals = { carpet = "all" }`,
    ),
  presets: () =>
    level(
      "......../..O..I../.X....Y./...T(40)..../.RR..K../S.....UU/N.P(B)...UU/....MW..",
      `moves = 30\n${BOOSTERS}
      goals = { mailbox = 4, moss = "all", egg = "all", chain = "all", cupboard = "all", carpet = "all" }`,
    ),
  features: () =>
    level(
      "......./......./......./..#..../......./......./.......",
      `gravity = "vvvvv^^/vvvvv^^/vvvvv^^/vvvvv^^/vvvvv^^/vvvvv^^/>>>>>>>"
      sources = ["a1", "b1", "c1", "d1", "f6", "g6", "a7"]
      portals = ["a6 e1"]
      walls = ["b2 b3", "d4 e4"]
      conveyors = ["a5 e5"]
      drops = [
        { what = "item", total = 3, at_most = 2, every = 2 },
        { what = "fuse", every = 5 },
        { what = "bomb", at_most = 1 },
      ]
      seconds = 40\n${BOOSTERS}
      goals = { items = 3, fired = { bomb = 30 } }`,
    ),
  "own rules": () =>
    level(
      "....../.Q..Q./...Z.../....../.Q..Q./......",
      `moves = 25\nspecials = "tap"\nseed = 7\n${BOOSTERS}
      goals = { nest = "all", made = { star = 8 }, pairs = 3 }
      pairs = { "star any" = "turns" }
      [elements.nest]
      symbol = "Q"
      layers = 2
      hurt_by = ["beside", "blast"]
      when_hit = ["fires flight"]
      when_gone = ["releases 2 star", "becomes egg"]
      [special.star]
      symbol = "Z"
      earned_by = ["four_across", "corner"]
      fired_by = ["match", "hit", "tap"]
      blast = "*.*/.x./*.*"`,
    ),
  "two rows": () => ({ mode: "endless", width: 7, height: 2 }),
  "out of moves": () => level(OPEN, `moves = 2\n${UNWON}`),
  "out of time": () => level(OPEN, `seconds = 5\n${UNWON}`),
  "a countdown": () =>
    level("...../...../...../...##/...#H+T(2)", `moves = 25\nspecials = false\n${UNWON}`),
  "a countdown extended": () =>
    level("...../...../...../...##/...#H+T(2)", `moves = 25\n${UNWON}`, { effects: true }),
  stuck: () => level("LLLL/AABA", `moves = 25\nspecials = false\n${UNWON}`),
  effects: () => ({
    mode: "endless",
    width: 6,
    height: 6,
    specials: "tap",
    elements: ["cupboard", "fuse"],
    effects: true,
  }),
  "moves taken and given": () => level(OPEN, `moves = 25\n${UNWON}`, { effects: true }),
  "time taken and given": () => level(OPEN, `seconds = 5\n${UNWON}`, { effects: true }),
};

export function scene(title: string): Match3Options {
  const [, set, first, second] = /^(\w+): (\S+) with (\S+)$/.exec(title) ?? [];
  if (set && first && second) {
    const specials = set === "classic" ? "true" : `"${set}"`;
    const board = `....../....../..${first} ${second}../....../.2..../......`;
    return level(board, `moves = 25\nspecials = ${specials}\n${UNWON}`);
  }
  const [, specials, side] = /^(classic|sweet|tap) on (\d+)×/.exec(title) ?? [];
  if (side) {
    const size = { width: Number(side), height: Number(side) };
    return { mode: "endless", ...size, specials: specials as Specials, colours: 6 };
  }
  const options = SCENES[title]?.();
  if (!options) throw new Error(`The golden scene "${title}" has no set-up here.`);
  return options;
}
