import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";

import { transformSync } from "esbuild";
import { Level, Match3 } from "parlor-games/match3";
import * as vite from "vite";

import { PACKAGE } from "../scripts/files.js";
import { startBrowser } from "./browser.js";
import { installedProject } from "./installed.js";
import { play } from "./project/play.js";

const PLAYED = play();
const PLAYED_WITH_DATA = [["walrus"], "The only thing we have to fear is fear itself.", 5];

const root = installedProject();
const openPage = await startBrowser();
const local = { host: "127.0.0.1", port: Number(process.env.PARLOR_PORT ?? 5220) };
const settings = {
  root,
  configFile: false,
  logLevel: "warn",
  server: local,
  preview: local,
} as const;

/** Writes test/project as JavaScript. A page without a bundler names the package by its path. */
function writeProject(folder: string, edit = (script: string) => script): void {
  cpSync(join(PACKAGE, "test", "project"), folder, { recursive: true });
  for (const name of readdirSync(folder).filter((it) => it.endsWith(".ts"))) {
    const { code } = transformSync(readFileSync(join(folder, name), "utf8"), { loader: "ts" });
    writeFileSync(join(folder, name.replace(/ts$/, "js")), edit(code));
  }
}

writeProject(root);

function address(context: TestContext, server: vite.PreviewServer | vite.ViteDevServer): string {
  context.after(() => server.close());
  return server.resolvedUrls?.local[0] ?? assert.fail("the server has no address");
}

async function checkPage(context: TestContext, url: string): Promise<void> {
  const page = await openPage(context);
  const data: string[] = [];
  page.on("request", (request) => request.url().includes(".bin") && data.push(request.url()));
  await page.goto(url);
  await page.waitForFunction("globalThis.play !== undefined");
  assert.deepEqual(await page.evaluate("play()"), PLAYED);
  assert.deepEqual(await page.evaluate("inWorker('play')"), PLAYED);
  assert.equal(data.length, 0);
  assert.deepEqual(await page.evaluate("playWithData()"), PLAYED_WITH_DATA);
  assert.deepEqual(
    data.map((it) => /english-[a-z]+/.exec(it)?.[0]),
    ["english-words", "english-model"],
  );
  assert.deepEqual(await page.evaluate("inWorker('playWithData')"), PLAYED_WITH_DATA);
}

test("it plays in Node, and in one of Node's workers", () => {
  const script = `import { isMainThread, Worker } from "node:worker_threads";
    import { play, playWithData } from "./play.js";
    console.log(JSON.stringify([play(), await playWithData()]));
    if (isMainThread) new Worker(new URL(import.meta.url));`;
  writeFileSync(join(root, "node.js"), script);
  const printed = execFileSync(process.execPath, [join(root, "node.js")], { encoding: "utf8" });
  assert.equal(printed, `${JSON.stringify([PLAYED, PLAYED_WITH_DATA])}\n`.repeat(2));
});

test("it plays from a plain script and its worker, and fetches data only when asked", async (context) => {
  const path = '"../node_modules/parlor-games/dist/$1/index.js"';
  writeProject(join(root, "plain"), (code) => code.replaceAll(/"parlor-games\/(\w+)"/g, path));
  // Vite's preview serves files as they are.
  const files = await vite.preview({
    ...settings,
    logLevel: "error",
    appType: "mpa",
    build: { outDir: "." },
  });
  await checkPage(context, `${address(context, files)}plain/`);
});

test("it plays under Vite's server, which bundles it ahead", async (context) => {
  const server = await vite.createServer({ ...settings, optimizeDeps: { entries: "index.html" } });
  await checkPage(context, address(context, await server.listen()));
  assert.ok(readdirSync(join(root, "node_modules/.vite/deps")).includes("parlor-games_match3.js"));
});

test("it plays when Vite has built it for a sub-folder", async (context) => {
  await vite.build({ ...settings, base: "./", logLevel: "error" });
  await checkPage(context, address(context, await vite.preview({ ...settings, base: "/games/" })));
});

test("the canvas example plays a dragged gem, and runs a clock to its end", async (context) => {
  const example = { ...settings, root: join(root, "canvas") };
  cpSync(join(PACKAGE, "examples", "canvas"), example.root, { recursive: true });
  await vite.build({ ...example, logLevel: "error" });
  const page = await openPage(context);
  const url = address(context, await vite.preview(example));
  await page.goto(`${url}?level=8&seed=1`);
  await page.getByText(/^0 points/).waitFor();
  const canvas = page.locator("canvas");
  const before = await canvas.screenshot();

  const game = new Match3({ level: Level.shipped(8), seed: 1 });
  const { board, legalSwaps } = game.view();
  const swap = legalSwaps[0] ?? assert.fail();
  const box = (await canvas.boundingBox()) ?? assert.fail();
  const size = box.width / board.width;
  for (const [{ column, row }, button] of [
    [swap.from, "down"],
    [swap.to, "up"],
  ] as const) {
    await page.mouse.move(box.x + (column + 0.5) * size, box.y + (row + 0.5) * size, { steps: 3 });
    await page.mouse[button]();
  }
  game.swap(swap);
  const { score, movesLeft } = game.view();
  await page.getByText(`${score} points · ${String(movesLeft)} moves`).waitFor();
  assert.ok(!before.equals(await canvas.screenshot()));

  await page.clock.install();
  await page.goto(`${url}?level=54&seed=1`);
  await page.getByText(/^0 points · \d+ s/).waitFor();
  await page.clock.fastForward("10:00");
  await page.getByText("You lost").waitFor();
  // A tick in any of these frames would throw, and so fail the page.
  await page.clock.runFor(100);
});
