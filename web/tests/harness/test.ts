import { test as base, expect } from "@playwright/test";
import { Host } from "./host.ts";

export { expect };

interface Fixtures {
  host: Host;
  /** Lets the test pass despite errors that match: those that it provokes, such as a failed request. */
  allowError: (pattern: RegExp) => void;
}

/** A test that fails on any console error, uncaught error or request to another host, in any tab. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  allowError: [
    async ({ context, host }, use) => {
      const faults: string[] = [];
      const allowed: RegExp[] = [];
      const { origin } = new URL(host.url);
      context.on("console", (message) => {
        if (message.type() === "error")
          faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (/^(http|ws)/.test(url.protocol) && url.origin !== origin) {
          faults.push(`A request to another host: ${url.href}`);
        }
      });
      await use((pattern) => allowed.push(pattern));
      expect(faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});
