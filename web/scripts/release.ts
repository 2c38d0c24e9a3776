import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import type { Release } from "../src/service-worker/protocol.ts";
import { WEB } from "./folders.ts";
import { PAGES } from "./pages.ts";

export function release(): Plugin {
  return {
    name: "parlor:release",
    apply: "build",
    writeBundle: ({ dir }) => (dir ? makeRelease(dir) : undefined),
  };
}

/** Marks the pages of a built site with an id of its contents, and writes its service worker. */
export async function makeRelease(site: string): Promise<void> {
  const assets = (await readdir(join(site, "assets"))).sort().map((name) => `assets/${name}`);
  const fileOf = (page: string) => join(site, page, "index.html");
  const pages = PAGES.map(({ folder }) => folder).filter((page) => existsSync(fileOf(page)));
  const texts = new Map<string, string>();
  for (const page of pages) {
    texts.set(page, (await readFile(fileOf(page), "utf8")).replace(/ data-release="\w+"/, ""));
  }
  // An asset's name stands for its content.
  const id = createHash("sha256")
    .update(JSON.stringify([assets, ...texts]))
    .digest("hex")
    .slice(0, 16);
  for (const [page, html] of texts) {
    await writeFile(fileOf(page), html.replace("<html", `<html data-release="${id}"`));
  }

  // The files themselves are searched, since the bundler's own graph stops at a worker.
  for (const file of assets.filter((file) => /\.(js|css)$/.test(file))) {
    texts.set(file, await readFile(join(site, file), "utf8"));
  }
  const named = (text = "") => assets.filter((file) => text.includes(file.slice("assets/".length)));
  const mentions = new Map([...texts].map(([file, text]) => [file, named(text)]));
  const reach = (page: string) => {
    const files = new Set(mentions.get(page));
    for (const file of files) for (const next of mentions.get(file) ?? []) files.add(next);
    return [...files];
  };
  const imports = (script: string) => script.match(/\b(from|import)\s*["']\.[^"']+/g)?.join();
  const needs = [...texts].map(
    ([file, text]) => [file, named(file.endsWith(".js") ? imports(text) : text)] as const,
  );
  await writeServiceWorker(site, {
    id,
    pages: Object.fromEntries(pages.map((page) => [page, reach(page)])),
    needs: Object.fromEntries(needs),
  });
}

async function writeServiceWorker(site: string, release: Release): Promise<void> {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    define: { BUILT_RELEASE: JSON.stringify(release) },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(WEB, "src/service-worker/main.ts"),
        output: { format: "iife", entryFileNames: "service-worker.js" },
      },
    },
  });
}
