import type { Visit } from "../service-worker/protocol.ts";
import { notify } from "./notices.ts";
import { ROOT } from "./root.ts";

/** The longest that a first visit waits for the service worker, in milliseconds. */
const PATIENCE = 2500;

/**
 * Has the service worker keep this page and all that it loads. On a first visit this waits for it to
 * take charge, since nothing else sees what a page's workers fetch.
 */
export async function keepForOffline(): Promise<void> {
  const { release } = document.documentElement.dataset;
  // There is no release in development, and no service worker without HTTPS.
  if (release === undefined || !("serviceWorker" in navigator)) return;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  // A browser that refuses it, as for blocked storage, still has the site online.
  await Promise.race([register(release).catch(() => undefined), late]);
}

async function register(release: string): Promise<void> {
  const workers = navigator.serviceWorker;
  const inCharge = new Promise<void>((resolve) => {
    workers.addEventListener("controllerchange", () => {
      resolve();
      void report(release, true);
    });
  });
  // What was loaded past the service worker, as after a forced reload, must be reported.
  new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    if (entries.some(({ workerStart }) => workerStart === 0)) void report(release, false);
  }).observe({ type: "resource" });
  void report(release, false);

  const registered = workers.register(new URL("service-worker.js", ROOT));
  // The one in charge may be that of another copy of the site, in a folder above.
  if (workers.controller?.scriptURL === new URL("service-worker.js", ROOT).href) {
    registered.catch(() => undefined);
  } else if (!(await registered).active) {
    await inCharge;
  }
}

/** Afterwards `<html data-offline>` says that the page is kept. */
async function report(release: string, isNewWorker: boolean): Promise<void> {
  const registration = await navigator.serviceWorker.ready.catch(() => undefined);
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<{ isKept: boolean; id: string }>) => {
    if (data.isKept) document.documentElement.dataset.offline = "";
    if (data.id === release) return;
    if (!isNewWorker) {
      // This page may be the newer of the two, and the browser is in no hurry to look.
      registration?.update().catch(() => undefined);
    } else {
      notify("A new release of the site is ready. Your progress will carry over.", {
        actions: [{ label: "Reload", run: () => location.reload() }],
      });
    }
  };
  const visit: Visit = { release, page: location.href, used };
  (navigator.serviceWorker.controller ?? registration?.active)?.postMessage(visit, [port2]);
}
