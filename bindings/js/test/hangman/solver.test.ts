import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { Hangman, Pack, Rounds, Solver } from "parlor-games/hangman";

import { refusal, words } from "./samples.js";

test("the best letter loses the fewest words, and the quick one is in the most", () => {
  const solver = new Solver(words("seem shut slim smug soup stun"));
  const position = { board: "s___", livesLeft: 2 };
  assert.equal(solver.suggest(position)?.letter, "m");
  const quick = solver.suggest(position, { strategy: "quick" });
  assert.deepEqual([quick?.letter, quick?.ranking[0]?.chance.toFixed(2)], ["u", "0.67"]);
  assert.deepEqual(solver.fits({ ...position, misses: ["u"] }), [
    { pattern: "s___", words: ["seem", "slim"] },
  ]);
});

test("a game, rounds and a view all get the same advice, and none once they are over", () => {
  const pack = words("bill fill hill mill mile");
  const solver = new Solver(pack);
  const [game, rounds] = [new Hangman({ pack, evil: true }), new Rounds({ pack, evil: true })];
  for (let advice; (advice = solver.suggest(game));) {
    assert.deepEqual([solver.suggest(rounds), solver.suggest(game.view())], [advice, advice]);
    game.guess(advice.letter);
    rounds.guess(advice.letter);
  }
  assert.deepEqual([game.view().status, game.view().misses.length], ["won", 3]);
  assert.deepEqual([solver.suggest(game.view()), solver.fits(rounds)], [null, []]);
});

test("only what needs a word list fetches it, and only once", async () => {
  const onProgress = mock.fn();
  const reports = () => onProgress.mock.callCount();
  await Pack.builtIn().rated({ onProgress });
  await Pack.builtIn("de").rated({ onProgress });
  assert.equal(reports(), 0);
  const pack = await Pack.englishWords({ onProgress });
  assert.ok(reports() > 0 && pack.size > 35_000);
  onProgress.mock.resetCalls();
  await words("cat").ratings({ onProgress });
  assert.equal(reports(), 0);
});

test("each built-in solver knows its language's words", async () => {
  for (const [language, board, word] of [
    ["en", "wal_us", "walrus"],
    ["de-AT", "gr_n", "grün"],
    ["es", "ma_ana", "mañana"],
  ] as const) {
    const solver = await Solver.builtIn(language);
    assert.ok(solver.fits({ board, livesLeft: 6 })[0]?.words.includes(word), word);
  }
  await assert.rejects(Solver.builtIn("fr"), refusal("unknownLanguage"));
});

test("a rating goes by letters and rarity, and a label is kept", async () => {
  const pack = new Pack(["station", "quahog", { answer: "jazz", difficulty: "easy" }]);
  const [station, quahog] = await pack.ratings();
  assert.deepEqual([station?.difficulty, station?.rarity], ["easy", 0]);
  assert.deepEqual([quahog?.answer, quahog?.difficulty, quahog?.rarity], ["quahog", "hard", 32]);
  const easy = (await pack.rated()).filter({ difficulty: "easy" });
  assert.deepEqual(
    easy.all().map(({ answer }) => answer),
    ["station", "jazz"],
  );
});

test("a board that no game could have is refused", () => {
  const solver = new Solver(words("cat"));
  assert.throws(() => solver.suggest({ board: "cat", livesLeft: 3 }), refusal("badPosition"));
  assert.throws(
    () => solver.fits({ board: "c__", misses: ["c"], livesLeft: 3 }),
    refusal("badPosition"),
  );
});
