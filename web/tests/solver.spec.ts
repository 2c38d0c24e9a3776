import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./harness/test.ts";
import { expectAccessible, press } from "./harness/visitor.ts";

const CAT = "HQG CGJW WQG DPW MKW RS WQG NPRS PCC YPE.";
const MODEL = "**/english-model*";

const named = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const cryptogram = (page: Page) => page.getByRole("textbox", { name: "Cryptogram" });
const problem = (page: Page) => page.getByRole("alert").filter({ hasText: /./ });

test("a cryptogram is read in a worker, with unsure letters marked, and again with a pin", async ({
  page,
  context,
  host,
}) => {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route(MODEL, (route) => held.then(() => route.continue()));
  await page.goto("solver/");
  await cryptogram(page).fill(CAT);
  expect([...host.sent.keys()].filter((path) => path.includes("-model"))).toEqual([]);
  await press(named(page, "Solve"));
  const bar = page.getByRole("progressbar");
  await expect(bar).toBeVisible();
  await bar.evaluate((it: HTMLProgressElement) => {
    const note = () => (it.dataset.seen = `${it.dataset.seen ?? ""} ${it.position}`);
    new MutationObserver(note).observe(it, { attributeFilter: ["value"] });
  });
  release();

  const reading = page.locator("#reading");
  await expect(reading).toHaveText("SHE LEFT THE CAT OUT IN THE RAIN ALL DAY.");
  await expect(page.locator("#solve-work progress")).toHaveAttribute("data-seen", / 0\.\d/);
  await expect(reading.locator("mark")).toHaveText(["C", "O"]);
  await expect(page.locator("#findings")).toContainText("D = C, M = O");
  expect(page.workers().length).toBeGreaterThan(0);
  await expectAccessible(page);

  await press(reading.locator("mark").last());
  await expect(page.getByRole("textbox", { name: "M stands for (unsure)" })).toBeFocused();
  await page.keyboard.press("b");
  await expect(reading).toHaveText("SHE LEFT THE CAT BUT IN THE RAIN ALL DAY.");
  await page.getByRole("textbox", { name: "D stands for" }).fill("b");
  await expect(problem(page)).toContainText("contradicts");
  await press(named(page, "Unpin D = B"));
  await press(named(page, "Unpin M = B"));
  await expect(reading).toContainText("CAT OUT");
  await press(page.getByText("Other readings"));
  await press(named(page, "Use M = B"));
  await expect(reading).toContainText("CAT BUT");

  await cryptogram(page).fill("23-11-8 6-4-23 22-4-23 7-18-26-17");
  await press(named(page, "Solve"));
  await expect(reading).toHaveText("THE CAT SAT DOWN");
  await expect(page.locator("#findings")).toContainText("Caesar, shift 3");
  await expect(page.locator("#pins")).toBeHidden();
  await page.reload();
  await expect(cryptogram(page)).toHaveValue(/^23-11-8/);
});

test("a model that does not come can be stopped, and asked for again @once", async ({
  page,
  context,
  allowError,
}) => {
  allowError(/spanish-model/);
  const model = "**/spanish-model*";
  await context.route(model, () => undefined);
  await page.goto("solver/");
  await cryptogram(page).fill("MB DBTB EF NJ NBESF FT HSBÑEF");
  await press(page.getByText("Language and form"));
  await page.getByLabel("Language of the answer").selectOption("Spanish");
  await press(named(page, "Solve"));
  await press(named(page, "Stop"));
  await expect(page.getByRole("progressbar")).toBeHidden();

  await context.route(model, (route) => route.fulfill({ status: 503 }));
  await press(named(page, "Solve"));
  await expect(problem(page)).toContainText("503");
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await press(named(page, "Solve"));
  await expect(page.locator("#reading")).toHaveText("LA CASA DE MI MADRE ES GRANDE");
});

test("typed quotations become a worksheet to print, and stay text", async ({ page }) => {
  await page.goto("solver/");
  await press(named(page, "Make it"));
  await expect(problem(page)).toContainText("Type some quotations");
  const lines = [
    "Be brief. -- <img src=x onerror=alert(1)>",
    "Know thyself. -- Thales",
    "BE BRIEF!",
  ];
  await page.getByLabel("Your quotations").fill(lines.join("\n"));
  await page.getByLabel("Title").fill("<i>Class 5</i>");
  await press(page.getByText("Kind of puzzle"));
  await page.getByLabel("Cipher").first().selectOption("Atbash");
  await press(named(page, "Make it"));

  await expect(page.getByRole("heading", { name: "Your worksheet has 2 puzzles" })).toBeFocused();
  await expect(page.locator("#warnings")).toContainText("Line 3 repeats the quotation on line 1");
  const paper = page.frameLocator("#preview");
  await expect(paper.locator("h1").first()).toHaveText("<i>Class 5</i>");
  await expect(paper.getByRole("img").first()).toHaveAccessibleName("YV YIRVU.");
  await expect(paper.locator(".credit").first()).toContainText("<img");
  await expect(paper.locator("img, i")).toHaveCount(0);
  await expectAccessible(page);

  await paper.locator("body").evaluate((body) => {
    window.print = () => (body.dataset.printed = "yes");
  });
  await press(named(page, "Print"));
  await expect(paper.locator("body")).toHaveAttribute("data-printed", "yes");
});

test("a file becomes a book whose second answers are settled, with pages of the chosen size", async ({
  page,
  context,
}) => {
  const open = async (text: string) => {
    const chooser = page.waitForEvent("filechooser");
    await press(named(page, "Open a file"));
    await (
      await chooser
    ).setFiles({ name: "quotes.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await expect(page.locator("#file-name")).toHaveText("quotes.csv");
  };
  await page.goto("solver/");
  await open('Quote,Author\n"Open,Nobody\n');
  await press(named(page, "Make it"));
  await expect(problem(page)).toContainText("Line 2");
  await press(named(page, "Close the file"));

  await open("Quote,Author\nIt is not down in any map; true places never are.,Herman Melville\n");
  await page.locator("#product").selectOption("A book");
  await page.getByLabel("Letters given").fill("0");
  await press(page.getByLabel("Check for second answers"));
  await press(named(page, "Make it"));
  await expect(page.getByRole("heading", { name: "Your book has 1 puzzle" })).toBeVisible();
  await expect(page.frameLocator("#preview").locator(".letter b:not(:empty)")).toHaveText(["M"]);

  const download = page.waitForEvent("download");
  await press(named(page, "Download"));
  const book = await context.newPage();
  await book.setContent(readFileSync(await (await download).path(), "utf8"));
  await expect(book.getByText("Herman Melville")).toBeVisible();
  // 6 by 9 inches, in points.
  expect((await book.pdf({ preferCSSPageSize: true })).toString("latin1")).toContain(
    "[0 0 432 648]",
  );
});
