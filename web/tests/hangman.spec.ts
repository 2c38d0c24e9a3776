import { readFileSync } from "node:fs";
import { Pack } from "parlor-games/hangman";
import { encode } from "../src/site/link-codec.ts";
import { Table } from "./hangman/table.ts";
import { expect, test } from "./harness/test.ts";
import { expectAccessible, notices, press, sharedLink } from "./harness/visitor.ts";

const TERMINAL_SAVE = readFileSync(
  new URL("../../conformance/fixtures/v1/hangman-rounds.json", import.meta.url),
  "utf8",
);

test("a first game is playable within 450 KB, with no scrolling", async ({ page, host }) => {
  const table = await Table.open(page);
  await table.press("E");
  await expect(table.button(/^E, (right|wrong)$/)).toBeVisible();
  test.info().annotations.push({ type: "gzipped KB", description: String(host.kilobytesSent) });
  await expect(table.button("Solve")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  expect(host.kilobytesSent).toBeLessThanOrEqual(450);
});

test("letters, a clue and a hint win a word, and misses draw the gallows and end the streak", async ({
  page,
}) => {
  const table = await Table.open(page);
  const [streak, spoken] = [page.locator("#streak"), page.locator("#announcer")];
  await table.playList("word,category,clue\nhot dog,food,It comes in a bun");
  await press(notices(page).getByRole("button", { name: "Dismiss" }));
  await expect(page.locator("#tags")).toContainText("food");

  await table.press("O");
  await page.keyboard.type("Tz");
  await table.expectBoard("_OT _O_");
  await expect(spoken).toHaveText(
    "No Z. 2 words. 3 letters: blank, O, T. 3 letters: blank, O, blank. 9 lives left.",
  );
  await page.keyboard.press("z");
  await expect(page.locator("#remark")).toHaveText("You have already guessed 'z'. No life lost.");
  await table.press(/^Clue/);
  await expect(page.locator("#clue")).toHaveText("It comes in a bun");
  await table.press(/^Hint/);
  await expect(table.board.locator(".hidden")).toHaveCount(2);
  await expect(page.getByRole("img", { name: "The gallows: 2 of 10 pieces" })).toBeVisible();
  await expect(page.locator("#scene .drawn")).toHaveCount(2);

  await table.press("Solve");
  await table.dialog.getByLabel("The whole answer").fill("hamburger");
  await table.press("Guess");
  await expect(table.dialog.getByRole("alert")).toContainText("does not fit");
  await table.press("Cancel");
  await table.solve("hotdog");
  await expect(page.locator("#ending")).toContainText("Solved with 8 lives left");
  await expect(streak).toHaveText("1");
  await expectAccessible(page);

  await table.press("Next word");
  await table.press("Skip");
  await expect(table.dialog).toContainText("ends your streak of 1");
  await table.press("Cancel");
  await expect(streak).toHaveText("1");
  await page.keyboard.type("oabcefijklmn");
  await expect(page.locator("#ending")).toContainText("The answer was “hot dog”");
  await table.expectBoard("HOT DOG");
  await expect(page.locator("#scene .drawn")).toHaveCount(10);
  await expect(page.locator("#score dd")).toHaveText(["0", "1", "1"]);
});

test("a game can be played by keyboard alone, and stays still under reduced motion @once", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const table = await Table.open(page);
  await table.playList("bad");
  await table.button(/^Clue/).focus();
  for (const key of ["Shift+Tab", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await table.expectBoard("BA_");
  await expect(table.button("B, right")).toBeFocused();
  await page.keyboard.press("Control+d");
  await page.keyboard.type("zd");
  await expect(page.locator("#ending")).toContainText("9 lives left");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(table.button("Next word")).toBeFocused();
  await page.keyboard.press("Enter");
  await table.expectBoard("___");
  await expect(table.button("B")).toBeFocused();
});

test("category, difficulty, lives and language choose the words, and the streak goes on", async ({
  page,
}) => {
  const table = await Table.open(page);
  await table.choose({ Category: "Space", Difficulty: "Hard", Lives: "6" });
  await expect(page.locator("#tags span")).toHaveText(["space", "hard"]);
  await expect(page.locator("#lives")).toHaveText("6 lives left");
  const [answer = ""] = await table.answers();
  const hard = Pack.builtIn().filter({ category: "space", difficulty: "hard" }).all();
  expect(hard.map((puzzle) => puzzle.answer)).toContain(answer);
  await table.solve(answer);

  await table.choose({ Words: "Español", Category: "Animales", Difficulty: "Any" });
  await expect(table.button("Ñ")).toBeVisible();
  await table.solve((await table.answers())[0] ?? "");
  await table.choose({ Words: "Deutsch" });
  await expect(page.getByRole("toolbar").getByRole("button")).toHaveCount(29);
  await expect(page.locator("#streak")).toHaveText("2");
  await table.reload();
  await table.press("Options");
  await expect(table.dialog.getByRole("combobox", { name: "Words" })).toHaveValue("de");
  await expectAccessible(page);
});

test("the evil host dodges among many words, away from the page's thread", async ({ page }) => {
  // With no WebAssembly of its own, the page cannot be the one that thinks.
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  const table = await Table.open(page);
  await table.choose({}, true);
  await expect(page.locator("#tags")).toHaveText("Evil host");
  expect((await table.stored()).length).toBeGreaterThan(300_000);
  await page.keyboard.type("qj");
  await expect(page.locator("#missed")).toHaveText("Missed: Q, J");

  await table.playList("cat\nbat\nhat");
  await table.choose({}, true);
  await page.keyboard.type("chb");
  await table.expectBoard("B__");
  await expect(page.locator("#missed")).toHaveText("Missed: C, H");
});

test("a file is opened in its own alphabet, told about, kept, and stays text", async ({ page }) => {
  const table = await Table.open(page);
  const buffer = Buffer.from(
    "\ufeffслово;подсказка\r\nЁж;<img src=x onerror=alert(1)>\r\n42;число",
    "utf16le",
  );
  await table.press("My own list");
  await table.dialog
    .getByLabel("Or open a file")
    .setInputFiles({ name: "звери.csv", mimeType: "text/csv", buffer });
  await table.press("Play");
  await expect(table.dialog.getByRole("alert")).toContainText("alphabet");
  await expectAccessible(page);
  await table.dialog.getByLabel("Language").selectOption({ label: "Russian" });
  await table.submit();
  await expect(notices(page)).toContainText("your list of 1 puzzle. Line 3 is left out");

  await table.choose({ Words: "English" });
  await table.reload();
  await table.choose({ Words: "My own list" });
  await table.press(/^Clue/);
  await expect(page.locator("#clue")).toHaveText("<img src=x onerror=alert(1)>");
  await table.press("Ё");
  await table.expectBoard("Ё_");
  await expectAccessible(page);
});

test("a friend plays a word from a link that does not show it, and goes back to their own game", async ({
  page,
}) => {
  const table = await Table.open(page);
  await table.press("Send a word");
  await table.dialog.getByLabel("Word or phrase").fill("1984");
  await table.press("Make the link");
  await expect(table.dialog.getByRole("alert")).toContainText("Nothing to guess");
  await table.dialog.getByLabel("Word or phrase").fill("Größenwahn");
  await table.dialog.getByLabel("Clue").fill("<b>Too big</b>");
  await table.dialog.getByLabel("Language").selectOption({ label: "German" });
  await table.press("Make the link");
  const link = await sharedLink(page);
  expect(link + Buffer.from(link.split("=1")[1] ?? "", "base64url").toString()).not.toMatch(
    /wahn/i,
  );

  const own = await table.stored();
  await page.goto("about:blank");
  await Table.open(page, link);
  await expect(page.locator("#tags")).toHaveText("From a friend");
  await table.press("Ö");
  await table.press("S");
  await table.press(/^Clue/);
  await expect(page.locator("#clue")).toHaveText("<b>Too big</b>");
  await table.reload();
  await table.expectBoard("__Öß______");
  await page.goto("about:blank");
  await Table.open(page, `${link}).`);
  await table.expectBoard("__Öß______");
  await table.solve("groessenwahn");
  await table.press("Play on");
  await expect(page.locator("#score")).toBeVisible();
  expect(await table.stored()).toBe(own);
});

test("a link with no word to play gets a message, and the visitor's own game @once", async ({
  page,
}) => {
  const link = async (word: unknown) => `hangman/#word=${await encode(JSON.stringify(word))}`;
  const word = { version: 1, answer: "cat", clue: "", language: "en" };
  await Table.open(page, await link({ ...word, answer: "a".repeat(5000) }));
  await expect(notices(page)).toContainText("longer than 1000 characters");
  await expect(page.locator("#score")).toBeVisible();
  await page.goto(await link({ ...word, version: 2 }));
  await expect(notices(page)).toContainText("newer release");
  await page.goto(await link({ ...word, answer: 7 }));
  await expect(notices(page)).toContainText("holds no word");
});

test("the terminal game's save plays on, through a reload and in two tabs", async ({
  page,
  context,
}) => {
  const first = await Table.open(page);
  await first.store(TERMINAL_SAVE);
  await first.reload();
  await first.expectBoard("_Ä_");
  await expect(page.locator("#score dd")).toHaveText(["0", "2", "2"]);

  const second = await Table.open(await context.newPage());
  await second.press("R");
  await first.expectBoard("RÄ_");
  await page.bringToFront();
  await first.press("V");
  await expect(second.page.locator("#score dd")).toHaveText(["1", "2", "3"]);
  await first.reload();
  await first.press("Next word");
  await second.expectBoard("_______");
  expect(JSON.parse(await first.stored())).toMatchObject({
    game: "hangman",
    kind: "rounds",
    version: 1,
  });
});

test("a damaged or newer save gets a notice and is never overwritten @once", async ({ page }) => {
  const table = await Table.open(page);
  for (const [text, told] of [
    [TERMINAL_SAVE.replace('"streak": 0', '"streak": 7'), "is damaged"],
    [
      TERMINAL_SAVE.replace('"version": 1', '"version": 9').replace("state_v1", "state_v9"),
      "newer release",
    ],
  ] as const) {
    await table.store(text);
    await table.reload();
    await expect(notices(page)).toContainText(told);
    await table.press("E");
    await table.press("A");
    await expect(table.button(/^[AE], (right|wrong)$/)).toHaveCount(2);
    expect(await table.stored()).toBe(text);
  }
});
