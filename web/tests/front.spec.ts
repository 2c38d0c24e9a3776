import { execFileSync } from "node:child_process";
import { WEB } from "../scripts/folders.ts";
import { expect, test } from "./harness/test.ts";
import { expectAccessible, press } from "./harness/visitor.ts";

test("the front page shows the five things, and each opens", async ({ page, baseURL }) => {
  await page.goto("./");
  await expectAccessible(page);
  const widths = await page
    .locator("img")
    .evaluateAll((all: HTMLImageElement[]) => all.map((image) => image.naturalWidth));
  expect(Math.min(...widths)).toBeGreaterThan(0);

  // Each page's own tests run its program.
  await page.route("**/*.js", (route) =>
    route.fulfill({ body: "", contentType: "text/javascript" }),
  );
  for (const [card, folder, label] of [
    ["Hangman", "hangman/", "Hangman"],
    ["Cryptoquote", "cryptoquote/", "Cryptoquote"],
    ["Gems", "gems/", "Gems"],
    ["Solver and maker", "solver/", "Solver"],
    ["Level editor", "editor/", "Editor"],
  ] as const) {
    await press(page.getByRole("listitem").filter({ has: page.getByRole("link", { name: card }) }));
    await expect(page).toHaveURL(new URL(folder, baseURL).href);
    const navigation = page.getByRole("navigation", { name: "Parlor" });
    await expect(navigation.locator("[aria-current=page]")).toHaveText(label);
    await press(navigation.getByRole("link", { name: "Parlor" }));
  }
});

test("its example in JavaScript prints what it says @once", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#rust-example")).toContainText("use hangman_core::");
  const input = await page.locator("#js-example").innerText();
  const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd: WEB, input });
  expect(`// ${printed.toString().trim()}`).toBe(/\/\/ .*/.exec(input)?.[0]);
});

test("it leads to the notices of the data, the typefaces and the code @once", async ({
  page,
  allowError,
}) => {
  // A text file cannot name an icon, so the browser looks for one at the root of the host.
  allowError(/favicon\.ico/);
  await page.goto("./");
  await page.getByRole("link", { name: "All licences and notices" }).click();
  for (const part of ["Kevin Atkinson", "Princeton", "SIL OPEN FONT", "UBUNTU FONT", "tiny-skia"]) {
    await expect(page.locator("body")).toContainText(part);
  }
});
