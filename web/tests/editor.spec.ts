import { readFile } from "node:fs/promises";
import { decode } from "../src/site/link-codec.ts";
import { Desk } from "./editor/desk.ts";
import { expect, test } from "./harness/test.ts";
import { notices, sharedLink } from "./harness/visitor.ts";

const LEVEL = `# Mine, with a comment.
version = 1
name = "<b>Tiny</b>"
moves = 2

board = """
......
......
......
......
......
......
"""

[goals]
score = 600
`;

test("a level is opened, painted, tuned, kept, downloaded and shared with Gems", async ({
  page,
}) => {
  const desk = await Desk.open(page);
  await desk.upload("tiny.toml", LEVEL);
  await expect(desk.shown).toContainText("Opened tiny.toml.");
  await desk.press("Hole");
  await desk.drag(6, 5, [0, 2]);
  await expect.poll(() => desk.stored()).toContain("###...");

  await desk.reveal("Test");
  await desk.press("Tune to 40%");
  await expect(desk.shown).toContainText(/Tuned to \d+ move/);
  await expect(desk.shown).toContainText("from 4000 games");

  await page.reload();
  await desk.ready();
  const [download] = await Promise.all([page.waitForEvent("download"), desk.press("Download")]);
  const text = await readFile(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe("tiny.toml");
  expect(text).toMatch(/^# Mine, with a comment.\n.*stars = .*\n###\.\.\.\n/s);

  await desk.press("Share");
  const link = await sharedLink(page);
  expect(await decode(link.split("gems/#level=")[1] ?? "")).toBe(text);
  await page.goto(link);
  await expect(page.locator(".mirror")).toContainText("<b>Tiny</b>", { timeout: 120_000 });
});

test("a level is generated, and a bot's game of it is watched", async ({ page }) => {
  const desk = await Desk.open(page);
  await desk.reveal("File");
  await desk.press("Generate", "crates", "Make it");
  await expect(desk.shown).toContainText("Generated from seed 1.", { timeout: 120_000 });
  expect(await desk.stored()).toContain("jelly");
  await desk.reveal("Test");
  await desk.press("Watch a win");
  await expect(desk.shown).toContainText(/Seed \d+.*Moves left/);
});

test("editing never waits for the worker, and a file that is too large is refused @once", async ({
  page,
}) => {
  await page.route(/worker-.*\.js/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "// It never answers." }),
  );
  const desk = await Desk.open(page);
  await desk.press("Tune to 40%");
  await desk.drag(9, 8, [0, 1]);
  await expect(desk.shown).toContainText("Tuning stopped");
  // The page has played no game of its own.
  await expect(desk.shown).toContainText("Playing the first games");
  await expect(desk.shown).not.toContainText("% won");

  await desk.press("Undo");
  await desk.upload("huge.toml", "#".repeat(300_000));
  await expect(notices(page)).toContainText(/Cannot open huge.toml.*256/);
});

test("two tabs share one draft, and a newer one is left alone @once", async ({ page, context }) => {
  const desk = await Desk.open(page);
  const other = await context.newPage();
  await other.goto("./");
  const store = (draft: object) =>
    other.evaluate(([key, text]) => localStorage.setItem(key, text), [
      desk.key,
      JSON.stringify(draft),
    ] as const);
  await desk.drag(9, 8, [0, 1]);
  await expect.poll(() => desk.stored()).toContain("##.......");

  await store({ version: 1, name: "theirs.toml", text: LEVEL, isSaved: false });
  await expect(desk.shown).toContainText(/theirs.toml.*Changed in another tab/);
  await desk.press("Undo");
  await expect.poll(() => desk.stored()).toContain("##.......");

  await store({ version: 2 });
  await expect(notices(page)).toContainText("A newer release of this site saved your level");
  await desk.press("Redo");
  await expect(desk.shown.getByRole("spinbutton", { name: "Rows" })).toHaveAttribute(
    "aria-valuenow",
    "6",
  );
  expect(await desk.stored()).toBe('{"version":2}');
});

test("a download that fails says so, and offers to try again @once", async ({
  page,
  allowError,
}) => {
  allowError(/editor_bg.*\.wasm/);
  await page.route("**/*.wasm", async (route) => {
    await expect(page.getByRole("progressbar", { name: "Loading the editor" })).toBeVisible();
    await route.abort();
  });
  await page.goto("editor/");
  await expect(page.getByRole("alert")).toHaveText(
    /Could not start the editor.*check your connection/,
  );
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
});
