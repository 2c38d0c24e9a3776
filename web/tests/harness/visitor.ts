import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./test.ts";

/** Taps on the phone, and clicks on the desktop. */
export async function press(target: Locator, position?: { x: number; y: number }): Promise<void> {
  await (test.info().project.use.hasTouch ? target.tap({ position }) : target.click({ position }));
}

/** Checks that axe-core finds nothing serious, and that the page needs no scrolling sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // A colour halfway through an animation is not one that anybody has to read.
  await page.evaluate(async () => {
    const ending = document.getAnimations().filter((it) => it.effect?.getTiming().iterations === 1);
    await Promise.allSettled(ending.map((it) => it.finished));
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
  expect(serious).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** The notices at the top of the page. */
export function notices(page: Page): Locator {
  return page.locator("#notices");
}

/** Takes the link from the dialog that sharing opens, and closes it. */
export async function sharedLink(page: Page): Promise<string> {
  const dialog = page.locator("dialog.share");
  const link = await dialog.getByLabel("Link").inputValue();
  await press(dialog.getByRole("button", { name: "Done" }));
  return link;
}

/** The name in `localStorage` of the slot with this key. */
export function storageKey(baseURL: string | undefined, key: string): string {
  return `parlor:${new URL(baseURL ?? "").pathname}:${key}`;
}
