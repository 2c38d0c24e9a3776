import { expect, test } from "./harness/test.ts";
import { expectAccessible } from "./harness/visitor.ts";

test("the front page is accessible", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expectAccessible(page);
});
