import { defineConfig } from "@playwright/test";
import which from "which";

function chromium(): string {
  const setting = process.env.PARLOR_CHROMIUM;
  const names = setting ? [setting] : ["chromium", "chromium-browser", "google-chrome"];
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Error(`Found no ${names.join(" or ")}. Install Chromium, or set PARLOR_CHROMIUM.`);
}

export default defineConfig({
  testDir: "tests",
  outputDir: process.env.PARLOR_RESULTS ?? "test-results",
  forbidOnly: Boolean(process.env.CI),
  // Without a graphics card, one page of WebGL keeps two cores busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    // A service worker hides requests from `page.route`. The tests of offline use allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromium(),
      args: ["--disable-quic", "--enable-unsafe-swiftshader", "--mute-audio"],
    },
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@once/,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
  ],
});
