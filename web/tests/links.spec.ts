import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { decode, encode, MAX_PAYLOAD_CHARS, MAX_TEXT_BYTES } from "../src/site/link-codec.ts";
import { Table } from "./hangman/table.ts";
import { expect, test } from "./harness/test.ts";
import { notices } from "./harness/visitor.ts";

const payloadOf = (bytes: Buffer) => `1${deflateSync(bytes).toString("base64url")}`;

test("any text within the limit survives a link, in characters that need no escaping @once", async () => {
  for (const text of ["", "\ufeffgröße 😀\r\n\0#=%", "é".repeat(MAX_TEXT_BYTES / 2)]) {
    const payload = await encode(text);
    expect(payload).toMatch(/^[\w-]+$/);
    expect(await decode(payload)).toBe(text);
  }
});

test("a link of the first format keeps opening @once", async () => {
  expect(await decode("1eJwLSCzKyS9SSC86vO3w_FQALL8Gqg")).toBe("Parlor größe");
});

test("no link is made that could not be opened @once", async () => {
  for (const text of [
    "a".repeat(MAX_TEXT_BYTES + 1),
    randomBytes(MAX_PAYLOAD_CHARS).toString("hex"),
  ]) {
    await expect(encode(text)).rejects.toThrow("too large to fit in a link");
  }
});

test("a broken, oversized or newer link gets its own message, and the game goes on @once", async ({
  page,
}) => {
  const whole = await encode(
    JSON.stringify({ version: 1, answer: "cat", clue: "", language: "en" }),
  );
  const table = await Table.open(page, "hangman/#word=%E0%A4%A");
  await expect(notices(page)).toContainText("This link is broken");
  const game = await table.stored();
  for (const [payload, message] of [
    ["1".repeat(MAX_PAYLOAD_CHARS + 1), "too large to open"],
    [whole.slice(0, -2), "is broken"],
    [payloadOf(Buffer.alloc(10_000_000)), "too large to open"],
    [payloadOf(Buffer.from([0xff, 0xfe])), "is broken"],
    [`2${whole.slice(1)}`, "newer release"],
    ["", "is broken"],
  ] as const) {
    await page.goto(`hangman/#word=${payload}`);
    await expect(notices(page)).toContainText(message);
  }
  expect(await table.stored()).toBe(game);

  await page.goto(`hangman/#word=${whole}`);
  await table.expectBoard("___");
  await expect(notices(page)).toBeEmpty();
});

test("a link is copied, or else shown for the visitor to copy @once", async ({ page, context }) => {
  const table = await Table.open(page);
  await table.press("Send a word");
  await table.dialog.getByLabel("Word or phrase").fill("cat");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await table.press("Make the link");
  const dialog = page.locator("dialog.share");
  await expect(dialog).toContainText("copy it yourself");
  await expect(dialog.getByLabel("Link")).toBeFocused();

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => Reflect.deleteProperty(navigator.clipboard, "writeText"));
  await table.press("Copy");
  await expect(dialog).toContainText("Copied");
  await expect(dialog.getByLabel("Link")).toHaveValue(
    await page.evaluate(() => navigator.clipboard.readText()),
  );
});
