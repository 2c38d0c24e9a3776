// What every page does about storage, seen through Hangman.

import { readFile } from "node:fs/promises";
import { Table } from "./hangman/table.ts";
import { expect, test } from "./harness/test.ts";
import { expectAccessible, notices } from "./harness/visitor.ts";

test("full storage keeps the last save, and takes the latest once there is room @once", async ({
  page,
}) => {
  const table = await Table.open(page);
  await table.playList("jukebox");
  const before = await table.stored();
  await page.evaluate(() => {
    let filler = "";
    for (let more = 1 << 23; more >= 1; more >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(more));
        filler += "x".repeat(more);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await page.keyboard.type("jk");
  await table.expectBoard("J_K____");
  await expect(notices(page)).toContainText("storage is full");
  expect(await table.stored()).toBe(before);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await table.press("Try again");
  await expect(notices(page)).not.toContainText("storage is full");
  await table.reload();
  await table.expectBoard("J_K____");
});

test("blocked storage gets one notice, and the game goes on @once", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  const table = await Table.open(page);
  await table.playList("jukebox");
  await page.keyboard.type("jk");
  await table.expectBoard("J_K____");
  await expect(notices(page).getByText("storage is blocked")).toHaveCount(1);
});

test("a damaged save stays until the visitor sets it aside, and can be downloaded", async ({
  page,
}) => {
  const table = await Table.open(page);
  const damaged = (await table.stored()).slice(0, 40);
  await table.store(damaged);
  await table.reload();
  await table.playList("jukebox");
  await page.keyboard.type("j");
  await table.expectBoard("J______");
  await expect(notices(page)).toContainText("is damaged");
  await expectAccessible(page);
  expect(await table.stored()).toBe(damaged);

  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Download it")]);
  expect(await readFile(await download.path(), "utf8")).toBe(damaged);
  await table.press("Set it aside and save again");
  await table.reload();
  await table.expectBoard("J______");
  expect(await page.evaluate(() => Object.values(localStorage) as string[])).toContain(damaged);
});
