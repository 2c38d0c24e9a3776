import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, type TestContext } from "node:test";

import { chromium, type Page } from "playwright-core";

function executable(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.PARLOR_CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (found === undefined) throw new Error("Install Chromium, or set PARLOR_CHROMIUM to its path.");
  return found;
}

/** Starts Chromium for the calling file. A page that logs an error fails the test that opened it. */
export async function startBrowser(): Promise<(context: TestContext) => Promise<Page>> {
  const browser = await chromium.launch({ executablePath: executable(), args: ["--disable-quic"] });
  after(() => browser.close());
  return async (context) => {
    const page = await browser.newPage();
    page.setDefaultTimeout(180_000);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    context.after(async () => {
      await page.close();
      assert.deepEqual(errors, []);
    });
    return page;
  };
}
