// Hangman stands for every page here: it has a worker, which loads its word list only when asked.

import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../scripts/folders.ts";
import { makeRelease } from "../scripts/release.ts";
import { Table } from "./hangman/table.ts";
import { expect, test } from "./harness/test.ts";
import { notices } from "./harness/visitor.ts";

test.use({ serviceWorkers: "allow" });

async function kept(page: Page): Promise<void> {
  await expect(page.locator("html[data-offline]")).toBeAttached();
}

/** Starts a game against the evil host, which takes the English word list. */
async function playEvil(table: Table, lives = "10"): Promise<void> {
  await table.choose({ Lives: lives }, true);
  await expect(table.page.locator("#tags")).toHaveText("Evil host");
  await expect(table.page.locator("#lives")).toHaveText(`${lives} lives left`);
}

function cachedFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
}

/** A copy of the site in which every asset has another name, and every title ends in "2". */
async function nextRelease(): Promise<string> {
  const site = test.info().outputPath("next");
  const assets = await readdir(join(DIST, "assets"));
  const hashes = assets.map((name) => /-[\w-]{8}\.\w+$/.exec(name)?.[0] ?? name);
  const rename = (text: string) =>
    hashes.reduce((all, hash) => all.replaceAll(hash, `-NEXT${hash.slice(5)}`), text);
  for (const entry of await readdir(DIST, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const copy = join(site, rename(relative(DIST, path)));
    const bytes = await readFile(path);
    const isText = /\.(html|js|css)$/.test(path);
    await mkdir(dirname(copy), { recursive: true });
    await writeFile(copy, isText ? rename(bytes.toString()).replace("</title>", " 2$&") : bytes);
  }
  await makeRelease(site);
  return site;
}

test("after one visit a page works offline, with the data that it used @once", async ({
  page,
  host,
  allowError,
}) => {
  const table = await Table.open(page);
  await playEvil(table);
  await kept(page);
  expect([...host.sent.keys()].filter((path) => /gems|editor|model|german/.test(path))).toEqual([]);

  host.reachable = false;
  await page.goto("about:blank");
  await playEvil(await Table.open(page, "hangman/index.html?from=a-friend"), "6");

  allowError(/status of 503/);
  await page.getByRole("link", { name: "Parlor" }).click();
  await expect(page.getByRole("heading")).toHaveText("You are offline");
});

test("a new release replaces all that was visited, and an open page plays on @once", async ({
  page,
  context,
  host,
}) => {
  const old = await Table.open(page);
  await old.playList("zebra");
  await kept(page);
  const words =
    (await readdir(join(DIST, "assets"))).find((name) => name.startsWith("english-words")) ?? "";
  const canLoad = (name: string) =>
    page.evaluate(async (url) => {
      const response = await fetch(url);
      // A body that is left unread keeps the old service worker busy, and so in charge.
      await response.arrayBuffer();
      return response.ok;
    }, `../assets/${name}`);
  expect(await canLoad(words)).toBe(true);

  host.sites.set(new URL(host.url).pathname, await nextRelease());
  const front = await context.newPage();
  await front.goto("./");
  await expect(front).toHaveTitle(/ 2$/);
  await kept(front);
  await expect(notices(front)).toBeEmpty();
  await page.bringToFront();
  await expect(notices(page)).toContainText("A new release");
  // The host no longer has this page's word list.
  expect(await canLoad(words)).toBe(true);
  await old.playList("cat");
  await front.close();

  host.reachable = false;
  await old.press("Reload");
  await expect(page).toHaveTitle(/ 2$/);
  await old.expectBoard("___");
  // The reader of lists is loaded only when asked for, and has been carried over too.
  await old.playList("lynx");
  await old.expectBoard("____");
  expect(await canLoad(words.replace(/.{4}(.{4}\.bin)$/, "NEXT$1"))).toBe(true);
  await kept(page);
  const files = await cachedFiles(page);
  expect(files.filter((url) => !url.includes("-NEXT")).sort()).toEqual([
    host.url,
    `${host.url}hangman/`,
  ]);
});

test("a release that cannot be fetched whole leaves the one before @once", async ({
  page,
  host,
}) => {
  const table = await Table.open(page);
  await kept(page);
  const next = await nextRelease();
  await writeFile(
    join(next, "hangman/index.html"),
    await readFile(join(DIST, "hangman/index.html")),
  );
  host.sites.set(new URL(host.url).pathname, next);
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker?.addEventListener("statechange", resolve));
    return worker?.state;
  });
  expect(state).toBe("redundant");

  host.reachable = false;
  await table.reload();
  await expect(page).not.toHaveTitle(/ 2$/);
});

test("two copies of the site on one host keep their own files and progress @once", async ({
  page,
  host,
}) => {
  const inner = `${host.url}preview/`;
  host.sites.set(new URL(inner).pathname, await nextRelease());
  const games = [
    [host.url, "cat", "___"],
    [inner, "zebra", "_____"],
  ] as const;
  for (const [site, word] of games) {
    await (await Table.open(page, `${site}hangman/`)).playList(word);
    await kept(page);
  }
  host.reachable = false;
  for (const [site, , board] of games) {
    await (await Table.open(page, `${site}hangman/`)).expectBoard(board);
    await expect(notices(page)).toBeEmpty();
  }
});
