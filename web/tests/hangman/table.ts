import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness/test.ts";
import { press, storageKey } from "../harness/visitor.ts";

/** The Hangman page, as a visitor uses it. */
export class Table {
  readonly page: Page;
  readonly board: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.board = page.locator("#board");
    this.dialog = page.locator("dialog[open]").last();
  }

  static async open(page: Page, address = "hangman/"): Promise<Table> {
    const table = new Table(page);
    await page.goto(address);
    await table.ready();
    return table;
  }

  async ready(): Promise<void> {
    await expect(this.board.locator(".tile").first()).toBeVisible();
    await expect(this.page.locator("#table")).toHaveAttribute("aria-busy", "false");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await press(this.button(name));
  }

  /** Presses the main button of the open dialog, and waits for it to close. */
  async submit(name = "Play"): Promise<void> {
    await this.press(name);
    await expect(this.dialog).toHaveCount(0);
    await this.ready();
  }

  async choose(options: Record<string, string>, evil = false): Promise<void> {
    await this.press("Options");
    for (const [name, label] of Object.entries(options)) {
      await this.dialog.getByRole("combobox", { name }).selectOption({ label });
    }
    await this.dialog.getByLabel("Evil host").setChecked(evil);
    await this.submit();
  }

  async playList(text: string, language = "English"): Promise<void> {
    await this.press("My own list");
    await this.dialog.getByLabel("Paste").fill(text);
    await this.dialog.getByLabel("Language").selectOption({ label: language });
    await this.submit();
  }

  async solve(answer: string): Promise<void> {
    await this.press("Solve");
    await this.dialog.getByLabel("The whole answer").fill(answer);
    await this.submit("Guess");
  }

  /** The board as it is drawn, with `_` for a blank. */
  async expectBoard(text: string): Promise<void> {
    const drawn = () =>
      this.board.locator(".word").evaluateAll((words) => {
        const spell = (word: Element) =>
          Array.from(word.children, (tile) => tile.textContent || "_");
        return words.map((word) => spell(word).join("")).join(" ");
      });
    await expect.poll(drawn).toBe(text);
  }

  get key(): string {
    return storageKey(new URL("..", this.page.url()).href, "hangman/game");
  }

  stored(): Promise<string> {
    return this.page.evaluate((key) => localStorage.getItem(key) ?? "", this.key);
  }

  async store(text: string): Promise<void> {
    await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [
      this.key,
      text,
    ] as const);
  }

  /** The answer, or the words that an evil host still has. */
  async answers(): Promise<string[]> {
    const save = JSON.parse(await this.stored()) as {
      state_v1: { game: { setup: { answers: string } } };
    };
    return save.state_v1.game.setup.answers.split("\n");
  }
}
