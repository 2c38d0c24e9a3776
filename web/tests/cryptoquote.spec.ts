import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { Cryptoquote } from "parlor-games/cryptoquote";
import { encode } from "../src/site/link-codec.ts";
import { expect, test } from "./harness/test.ts";
import { expectAccessible, notices, press, sharedLink, storageKey } from "./harness/visitor.ts";

const TERMINAL_SAVE = readFileSync(
  new URL("../../conformance/fixtures/v2/cryptoquote-attempt.json", import.meta.url),
  "utf8",
);

/** Its cipher text is "L FDPH, L VDZ." */
const CAME = { quotation: "I came, I saw. -- Caesar", key: { type: "caesar", shift: 3 } };

async function openPuzzle(page: Page, puzzle: object, version = 1): Promise<void> {
  await page.goto(`cryptoquote/#puzzle=${await encode(JSON.stringify({ version, puzzle }))}`);
}

const boxes = (page: Page) =>
  page.getByRole("group", { name: "Puzzle", exact: true }).getByRole("textbox");
const named = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const message = (page: Page) => page.locator("#message");

function box(page: Page, cipher: string): Locator {
  return page.getByRole("textbox", { name: new RegExp(`^${cipher},`) }).first();
}

/** Selects a letter, and presses one of the page's own keys. */
async function guess(page: Page, cipher: string, plain: string): Promise<void> {
  await press(box(page, cipher));
  await press(page.locator("#keys").getByText(plain, { exact: true }));
}

async function expectGuesses(page: Page, guesses: string): Promise<void> {
  const read = (all: HTMLInputElement[]) => all.map(({ value }) => value || "_").join("");
  await expect.poll(() => boxes(page).evaluateAll(read)).toBe(guesses);
}

async function stored(page: Page, shelf: string): Promise<string> {
  const key = storageKey(new URL("..", page.url()).href, `cryptoquote/${shelf}`);
  return (await page.evaluate((name) => localStorage.getItem(name), key)) ?? "";
}

test("the day's puzzle is playable within 450 KB, keeps a streak and changes at midnight", async ({
  page,
  host,
}) => {
  await page.clock.setFixedTime("2030-03-01T12:00");
  await page.goto("cryptoquote/");
  await expect(page.locator("#facts")).toContainText("Friday 1 March");
  await press(page.locator("#keys").getByText("E", { exact: true }));
  await expect(boxes(page).first()).toHaveValue("E");
  await expect(named(page, "Hint")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const kilobytes = host.kilobytesSent;

  await page.clock.setFixedTime("2030-03-02T00:01");
  await page.reload();
  await expect(page.getByRole("heading", { name: "An earlier day’s puzzle" })).toBeVisible();
  const game = Cryptoquote.load(await stored(page, "daily"));
  const { alphabet, cipherText } = game.view();
  // Typing moves on to the next blank, so the answer is each new letter in turn.
  const answer = [...new Set(cipherText)].map((cipher) => alphabet[game.key.indexOf(cipher)] ?? "");
  await boxes(page).first().focus();
  await page.keyboard.type(answer.join(""));
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeFocused();
  await expect(page.locator("#quotation")).toHaveText(game.quotation.text);
  await expect(page.locator("#facts")).toContainText("Streak: 1 day");

  await press(named(page, "Go to today’s"));
  await expect(page.locator("#facts")).toContainText("Saturday 2 March");
  expect(Cryptoquote.load(await stored(page, "daily")).quotation).not.toEqual(game.quotation);
  test.info().annotations.push({ type: "gzipped KB", description: String(kilobytes) });
  expect(kilobytes).toBeLessThanOrEqual(450);
});

test("a letter shows its twins, count and conflicts; check, hints and undo help", async ({
  page,
}) => {
  await openPuzzle(page, CAME);
  await press(box(page, "D"));
  await expect(page.locator(".box.twin")).toHaveText(["D"]);
  await expect(message(page)).toContainText("D appears twice.");
  await expect(page.locator("#counts li")).toHaveText([
    "D 2",
    "L 2",
    "F 1",
    "H 1",
    "P 1",
    "V 1",
    "Z 1",
  ]);

  await guess(page, "D", "A");
  await guess(page, "H", "A");
  await expectGuesses(page, "__A_A__A_");
  await expect(message(page)).toHaveText("Conflict: A is given to D and H.");
  await expect(box(page, "H")).toHaveAccessibleName("H, conflict, word 2, letter 4 of 4");
  await press(named(page, "Check"));
  await expect(page.locator("#announcer")).toHaveText("H is not A.");
  await expect(page.locator(".box.wrong")).toHaveText(["H"]);
  await press(named(page, "Hint"));
  await expect(message(page)).toHaveText(
    "L stands alone, and a one-letter word is usually A or I.",
  );
  await expect(page.locator(".box.hinted")).toHaveText(["L", "L"]);
  await expectAccessible(page);

  await press(named(page, "Undo"));
  await expectGuesses(page, "__A____A_");
  await press(named(page, "Redo"));
  await expectGuesses(page, "__A_A__A_");
  await press(named(page, "Erase"));
  await expectGuesses(page, "__A____A_");
  for (const [cipher = "", plain = ""] of ["LI", "FC", "PM", "HE", "VS", "ZW"]) {
    await guess(page, cipher, plain);
  }
  await expect(page.locator("#ending")).toContainText("— Caesar");
  await expect(page.locator("#summary")).toHaveText("Solved with 1 hint and 1 check.");
  await expectAccessible(page);
});

test("the keyboard alone plays, and reduced motion stills the win @once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPuzzle(page, CAME);
  await expect(boxes(page)).toHaveCount(9);
  await named(page, "Received").focus();
  await page.keyboard.press("Tab");
  await expect(boxes(page).first()).toBeFocused();
  await page.keyboard.type("ix7");
  await expect(message(page)).toContainText("is not a letter");
  await expectGuesses(page, "IX___I___");
  await page.keyboard.press("Backspace");
  await expectGuesses(page, "I____I___");
  await page.keyboard.press("Control+z");
  await expectGuesses(page, "IX___I___");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(boxes(page).nth(7)).toBeFocused();
  await page.keyboard.type("awmes");
  await expect(message(page)).toContainText("The grid is full");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("c");
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeFocused();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the answer can be typed as it reads, and a tool leaves the keys to the puzzle @once", async ({
  page,
}) => {
  await openPuzzle(page, { ...CAME, quotation: "All is well that ends well." });
  await boxes(page).first().click();
  await named(page, "Check").click();
  await expect(boxes(page).first()).toBeFocused();
  await page.keyboard.type("all is well that e");
  await expectGuesses(page, "ALLISWELLTHATE__SWELL");
  await page.keyboard.type(" d");
  await expectGuesses(page, "ALLISWELLTHATE_DSWELL");
});

test("a new day's puzzle comes before the random one that was left open @once", async ({
  page,
}) => {
  await page.clock.setFixedTime("2030-03-01T12:00");
  await page.goto("cryptoquote/");
  await expect(page.locator("#facts")).toContainText("1 March");
  await press(named(page, "Random"));
  await expect(page.locator("#title")).toHaveText("A random puzzle");
  await page.reload();
  await expect(page.locator("#title")).toHaveText("A random puzzle");
  await page.clock.setFixedTime("2030-03-02T12:00");
  await page.reload();
  await expect(page.locator("#facts")).toContainText("2 March");
});

test("a half-solved random puzzle outlasts a reload, another puzzle and a second tab", async ({
  page,
  context,
}) => {
  await page.goto("cryptoquote/");
  await press(named(page, "Random"));
  await press(named(page, "New puzzle"));
  await page.getByLabel("Language").selectOption("Spanish");
  await expectAccessible(page);
  await press(named(page, "Play"));
  await press(page.locator("#keys").getByText("Ñ"));
  await press(named(page, "Today"));
  await expect(boxes(page).first()).toHaveValue("");
  await press(named(page, "Random"));
  await page.reload();
  await expect(boxes(page).first()).toHaveValue("Ñ");

  const other = await context.newPage();
  await other.goto("cryptoquote/");
  await press(named(other, "Undo"));
  await expect(boxes(page).first()).toHaveValue("");
  await press(named(page, "Redo"));
  await expect(boxes(other).first()).toHaveValue("Ñ");

  await press(named(page, "Give up"));
  await press(page.getByRole("dialog").getByRole("button", { name: "Give up" }));
  const { text } = Cryptoquote.load(await stored(page, "random")).quotation;
  await expect(other.locator("#quotation")).toHaveText(text);
});

test("one's own puzzle travels by a link that hides it, and stays text", async ({ page }) => {
  const [text, author] = ["<b>No</b> no", "<img src=x onerror=alert(1)>"];
  await page.goto("cryptoquote/");
  await press(named(page, "Send your own"));
  await page.getByLabel("Your quotation").fill("1984");
  await press(named(page, "Make the link"));
  await expect(page.getByRole("alert")).toHaveText("The quotation has no letters.");
  await page.getByLabel("Your quotation").fill(text);
  await page.getByLabel("Who said it").fill(author);
  await page.getByLabel("Letters given").selectOption("None");
  await press(named(page, "Make the link"));
  const link = await sharedLink(page);
  expect(link + Buffer.from(link.split("=1")[1] ?? "", "base64url").toString()).not.toContain(
    "onerror",
  );

  await page.goto(link);
  await expectGuesses(page, "______");
  await press(page.locator("#keys").getByText("B", { exact: true }));
  await page.goto("about:blank");
  await page.goto(link);
  await expectGuesses(page, "B__B__");
  await page.keyboard.type("no");
  await expect(page.locator("#quotation")).toHaveText(text);
  await expect(page.locator("#credit")).toHaveText(`— ${author}`);
  await expect(page.locator("main img, #ending b, #grid b")).toHaveCount(0);
});

test("a link that holds no puzzle, or a newer one, says so and leaves the day's @once", async ({
  page,
}) => {
  await openPuzzle(page, { quotation: "1984" });
  await expect(notices(page)).toContainText("The quotation has no letters.");
  await expect(page.getByRole("heading", { name: "Today’s puzzle" })).toBeVisible();
  await openPuzzle(page, CAME, 2);
  await expect(notices(page)).toContainText("A newer release");
});

test("the terminal game's save opens, and is downloaded as it was @once", async ({ page }) => {
  await page.goto("cryptoquote/");
  await expect(boxes(page).first()).toBeVisible();
  const chooser = page.waitForEvent("filechooser");
  await press(named(page, "Open a game"));
  const buffer = Buffer.from(TERMINAL_SAVE);
  await (await chooser).setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await expectGuesses(page, "S___T______T_A___");
  await expect(page.locator(".box").first()).toHaveText("♠");
  const download = page.waitForEvent("download");
  await press(named(page, "Download game"));
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(
    JSON.parse(TERMINAL_SAVE),
  );
});

for (const [kind, text, notice] of [
  ["damaged", TERMINAL_SAVE.slice(0, 300), "is damaged"],
  ["newer", '{"game":"cryptoquote","kind":"attempt","version":9,"state_v9":{}}', "A newer release"],
] as const) {
  test(`a ${kind} save gets a notice, and play does not overwrite it @once`, async ({
    page,
    baseURL,
  }) => {
    const entry = [storageKey(baseURL, "cryptoquote/daily"), text] as const;
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), entry);
    await page.goto("cryptoquote/");
    await expect(notices(page)).toContainText(notice);
    await press(page.locator("#keys").getByText("E", { exact: true }));
    await expect(boxes(page).first()).toHaveValue("E");
    expect(await stored(page, "daily")).toBe(text);
  });
}
