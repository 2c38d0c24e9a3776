import type { Visit } from "./protocol.ts";
import * as shelf from "./shelf.ts";

declare const self: ServiceWorkerGlobalScope;

/** How long a page that is kept waits for the network, in milliseconds. */
const PATIENCE = 4000;

// If this fails, the release before stays whole, and the browser tries again on a later visit.
self.addEventListener("install", (event) => {
  event.waitUntil(shelf.carryOver().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  const page = mode === "navigate" ? shelf.pageAt(url) : undefined;
  if (page !== undefined) event.respondWith(openPage(page, event.request));
  else if (shelf.isAsset(url)) event.respondWith(loadAsset(event));
});

self.addEventListener("message", (event) => {
  const answer = (isKept: boolean) => event.ports[0]?.postMessage({ isKept, id: shelf.releaseId });
  event.waitUntil(keep(event.data as Visit).then(answer, () => answer(false)));
});

/** The network comes first, so that a reload always brings the latest release. */
async function openPage(page: string, request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const kept = await shelf.keptPage(page);
  if (!kept) return (await fresh) ?? notKept();
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]);
  return response && response.status < 500 ? response : kept;
}

async function loadAsset(event: FetchEvent): Promise<Response> {
  const { url } = event.request;
  const kept = await shelf.keptAsset(url);
  if (kept) return kept;
  const response = await fetch(event.request);
  // A file that has gone means a new release, of which the page is then told.
  const after =
    response.status === 404 ? self.registration.update() : shelf.putAsset(url, response.clone());
  // With storage that is full, the site still works online.
  event.waitUntil(after.catch(() => undefined));
  return response;
}

async function keep(visit: Visit): Promise<boolean> {
  await Promise.allSettled(visit.used.filter(shelf.isAsset).map(shelf.keepAsset));
  const page = shelf.pageAt(visit.page);
  if (page === undefined || visit.release !== shelf.releaseId) return false;
  await shelf.keepPage(page);
  // Another tab may be running an earlier release, and a later one may be moving in.
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await shelf.dropOtherReleases();
  return true;
}

function notKept(): Response {
  const html = `<!doctype html>
    <html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Offline · Parlor</title>
    <link rel="icon" href="data:," />
    <body style="margin: 20vh 1rem; background: #0c0728; color: #fff8ff; font: 1.1rem system-ui; text-align: center">
    <h1 style="color: #ffd666">You are offline</h1>
    <p>This page will work offline once you have opened it online. Those that you have opened already do.</p>
    <p><a href="${self.registration.scope}" style="color: #ffd666">The front page</a></p>`;
  return new Response(html, {
    status: 503,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}
