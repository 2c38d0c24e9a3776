// What is kept for use offline. A file in `assets/` is named after its content, so all releases share
// one cache of those, and a page that is open goes on finding its own. Pages are kept by release.

import type { Release } from "./protocol.ts";

declare const self: ServiceWorkerGlobalScope;
declare const BUILT_RELEASE: Release;

const RELEASE = BUILT_RELEASE;

const ROOT = self.registration.scope;
// Caches belong to a whole host, which may have several copies of the site.
const PREFIX = `parlor ${new URL(ROOT).pathname} `;
const ASSETS = `${PREFIX}assets`;
const PAGES = `${PREFIX}pages ${RELEASE.id}`;

export const releaseId = RELEASE.id;

export function isAsset(url: string): boolean {
  return url.startsWith(`${ROOT}assets/`);
}

/** The page of this site at an address, if there is one. */
export function pageAt(url: string): string | undefined {
  const bare = url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return Object.keys(RELEASE.pages).find((page) => ROOT + page === bare);
}

export function keptAsset(url: string): Promise<Response | undefined> {
  return kept(ASSETS, url);
}

export function keptPage(page: string): Promise<Response | undefined> {
  return kept(PAGES, ROOT + page);
}

function kept(cacheName: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

export async function putAsset(url: string, response: Response): Promise<void> {
  // Some hosts answer with a page for any file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.status !== 200 || isPage) throw new Error(`The host has no ${url}`);
  await (await caches.open(ASSETS)).put(url, response);
}

export async function keepAsset(url: string): Promise<void> {
  if (!(await keptAsset(url))) await putAsset(url, await fetch(url));
}

/** Keeps the page last, so that one that is kept is whole. */
export async function keepPage(page: string, extras: string[] = []): Promise<void> {
  const files = new Set([page, ...extras]);
  for (const file of files) for (const needed of RELEASE.needs[file] ?? []) files.add(needed);
  files.delete(page);
  await Promise.all([...files].map((file) => keepAsset(ROOT + file)));
  if (await keptPage(page)) return;
  const response = await fetch(ROOT + page, { cache: "no-cache" });
  const html = await response.clone().text();
  if (!html.includes(RELEASE.id)) throw new Error(`The host has another release of /${page}`);
  await (await caches.open(PAGES)).put(ROOT + page, response);
}

/** Keeps this release's form of all that the visitor has used of earlier ones. */
export async function carryOver(): Promise<void> {
  const urls = (await Promise.all((await cacheNames()).map(urlsIn))).flat();
  const used = new Set(urls.map((url) => withoutHash(url.slice(ROOT.length))));
  for (const [page, files] of Object.entries(RELEASE.pages)) {
    if (used.has(page))
      await keepPage(
        page,
        files.filter((file) => used.has(withoutHash(file))),
      );
  }
}

export async function dropOtherReleases(): Promise<void> {
  for (const name of await cacheNames()) {
    if (name !== ASSETS && name !== PAGES) await caches.delete(name);
  }
  const own = new Set(Object.values(RELEASE.pages).flat());
  const assets = await caches.open(ASSETS);
  for (const url of await urlsIn(ASSETS)) {
    if (!own.has(url.slice(ROOT.length))) await assets.delete(url, { ignoreVary: true });
  }
}

async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function urlsIn(cacheName: string): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

function withoutHash(file: string): string {
  return file.replace(/-[\w-]{8}(\.\w+)$/, "$1");
}
