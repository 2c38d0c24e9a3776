import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, Route } from "@playwright/test";
import { WEB } from "../scripts/folders.ts";
import { encode } from "../src/site/link-codec.ts";
import { listen } from "./gems/ear.ts";
import { Player } from "./gems/player.ts";
import { expect, test } from "./harness/test.ts";
import { expectAccessible, notices, storageKey } from "./harness/visitor.ts";

const DESKTOP_FOLDER = join(WEB, "../crates/match3-desktop/fixtures/v1");

/** Its one swap across, of c2 and c1, wins it. */
const LEVEL = `version = 2
name = "<b>Mine</b>"
moves = 3
board = "AABC/BCAD/CDBB"
goals = { score = 1 }`;

// Software WebGL takes its time over each frame, and this spares it the sparks and the fades.
test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Fills the storage before the page first opens. */
async function store(page: Page, baseURL: string | undefined, files: Record<string, string>) {
  await page.addInitScript(
    ([folder, files]) => {
      if (localStorage.length > 0) return;
      for (const [name, text] of Object.entries(files)) localStorage.setItem(folder + name, text);
    },
    [storageKey(baseURL, "gems/"), files] as const,
  );
}

test("a newcomer signs in, plays to music and effects, and goes on after a reload", async ({
  page,
  host,
  hasTouch,
}) => {
  const heard = await listen(page);
  const player = await new Player(page).open();
  await expect(player.text("Who is playing?")).toBeAttached();
  expect(await heard()).toBeNull();

  await player.signIn("Zoë");
  await player.press("Play");
  await player.control("Board", "img").waitFor();
  // The clicks and the deal come to far less, so this is the music.
  let music = 0;
  await expect.poll(async () => (music += (await heard()) ?? 0)).toBeGreaterThan(0.06);
  test.info().annotations.push({ type: "gzipped KB", description: String(host.kilobytesSent) });
  expect(host.kilobytesSent).toBeLessThanOrEqual(4000);

  const board = await player.control("Board", "img").boundingBox();
  const hint = await player.control("Hint").boundingBox();
  if (!board || !hint) throw new Error("The game is not showing.");
  expect(hint.y > board.y + board.height).toBe(hasTouch);
  expect(Math.min(board.width / 8 + 2, hint.height)).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);

  await player.press("Music on");
  await player.control("Music off").waitFor();
  let quiet = 0;
  const staysQuiet = async () => (quiet = ((await heard()) ?? 1) < 1e-6 ? quiet + 1 : 0);
  await expect.poll(staysQuiet, { intervals: [200] }).toBe(2);
  await player.move();
  await expect.poll(heard).toBeGreaterThan(1e-3);
  const { score } = await player.view();
  expect(score).toBeGreaterThan(0);

  await player.open();
  await player.press("Zoë", "Continue");
  await expect(player.text(`Score: ${score.toLocaleString("en")}`)).toBeAttached();
  await expect(player.control("Music off")).toBeAttached();
});

test("two tabs take turns at one game, and no move is lost", async ({ page, context }) => {
  const first = await new Player(page).open();
  await first.signIn("Zoë");
  await first.press("Play");
  await first.move();

  const second = await new Player(await context.newPage()).open();
  await second.press("Zoë", "Continue");
  await second.move();

  await page.bringToFront();
  await first.press("Continue");
  await first.move();
  expect((await first.view()).moves_played).toBe(3);
  await expect(second.control("Continue")).toBeAttached();
});

test("the desktop's files open, and are saved in its format @once", async ({ page, baseURL }) => {
  const names = readdirSync(DESKTOP_FOLDER);
  const read = (name: string) => [name, readFileSync(join(DESKTOP_FOLDER, name), "utf8")] as const;
  await store(page, baseURL, Object.fromEntries(names.map(read)));
  const player = await new Player(page).open();
  await player.press("Zoë", "Continuar");
  await expect(player.text("Puntos: 300")).toBeAttached();
  await expect(page.locator("main")).toHaveAttribute("lang", "es");

  await player.press("Pausa");
  await player.control("Reanudar").waitFor();
  const files = await player.files();
  expect(Object.keys(files).sort()).toEqual(names.sort());
  const [name, before] = read("player-zo-17a3b76d1a6f5cbc.json");
  expect(files[name]?.match(/"paused":true/g)).toHaveLength(1);
  expect(files[name]?.replace('"paused":true', '"paused":false')).toBe(before);
});

test("what is damaged or newer gets a notice and stays, and saving goes on beside it", async ({
  page,
  baseURL,
}) => {
  const bad = {
    "settings.json": '{"game":"match3","kind":"settings","version":99,"state_v99":{}}',
    "player-zo-17a3b76d1a6f5cbc.json": '{"game":"match3","ki',
  };
  await store(page, baseURL, bad);
  const player = await new Player(page).open();
  for (const notice of ["A saved file is from a newer version", "A saved file cannot be read"]) {
    await expect(player.text(notice)).toBeAttached();
    await player.press("Play on");
  }
  await player.signIn("Zoë");
  await player.control("Level modes").waitFor();
  expect(await player.files()).toEqual({
    ...bad,
    "settings.2.json": expect.stringContaining('"reduced_motion":true'),
    "player-zo-17a3b76d1a6f5cbc.2.json": expect.stringContaining('"name":"Zoë"'),
  });
});

test("full storage gets a notice, and all is saved once there is room @once", async ({ page }) => {
  const player = await new Player(page).open();
  await page.evaluate(() => {
    for (let size = 1 << 23, item = 0; size > 0; item++) {
      try {
        localStorage.setItem(`filler${item}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.signIn("Zoë");
  await expect(player.text(/storage may be full or blocked/)).toBeAttached();
  await player.press("Play on");
  await page.evaluate(() => localStorage.clear());
  await player.press("Play");
  await player.control("Board", "img").waitFor();
  expect((await player.view()).moves_played).toBe(0);
  expect((await player.files())["settings.json"]).toContain("Zoë");
});

test("blocked storage gets a notice, and the game goes on @once", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    }),
  );
  const player = await new Player(page).open();
  await player.signIn("Zoë");
  await expect(player.text(/Access is denied/)).toBeAttached();
  await player.press("Play on", "Play");
  await expect(player.control("Board", "img")).toBeAttached();
});

test("a link opens its level, a bad one says why not, and there is a way back", async ({
  page,
  host,
}) => {
  const payload = await encode(LEVEL);
  const player = await new Player(page).open(`gems/#level=${payload}`);
  await expect(player.text("<b>Mine</b>")).toBeAttached();
  const isWon = () => player.text("Level complete!").isVisible();
  const hasMoved = async () => (await player.text("Moves: 3").count()) === 0 || isWon();
  await player.drag(
    [
      [2, 1],
      [2, 0],
    ],
    4,
    hasMoved,
  );
  await expect.poll(isWon).toBe(true);
  expect(page.url()).toContain(payload);

  await player.pressOn(player.control("Menu").first());
  await expect(player.text("Who is playing?")).toBeAttached();
  expect(page.url()).not.toContain("#");
  expect(await player.files()).toEqual({});

  for (const [bad, message] of [
    [payload.slice(0, -9), /link is broken/],
    ["1" + "A".repeat(20_000), /too large/],
    [await encode(LEVEL.replace("moves = 3", "moves = 0")), /cannot be opened\. Line 3/],
  ] as const) {
    await page.evaluate((hash) => (location.hash = hash), `level=${bad}`);
    await expect(notices(page)).toContainText(message);
  }
  await player.press("All games");
  await expect(page).toHaveURL(host.url);
});

test("the download shows its progress, and a browser without WebGL is told so @once", async ({
  page,
}) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const request = new Promise<Route>((resolve) => void page.route("**/*.wasm", resolve));
  await page.goto("gems/", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar", { name: "Loading Gems…" })).toBeVisible();
  await (await request).continue();
  await expect(page.getByRole("alert")).toContainText("It needs WebGL");
});
