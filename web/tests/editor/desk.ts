import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../harness/test.ts";
import { storageKey } from "../harness/visitor.ts";

interface Point {
  x: number;
  y: number;
}

/** The Editor page, as a designer uses it: by finger on the phone, and by mouse on the desktop. */
export class Desk {
  readonly page: Page;
  readonly isPhone = test.info().project.use.hasTouch === true;
  /** The unseen twins of what the canvas shows. */
  readonly shown: Locator;

  constructor(page: Page) {
    this.page = page;
    this.shown = page.locator(".mirror");
  }

  static async open(page: Page): Promise<Desk> {
    const desk = new Desk(page);
    await page.goto("editor/");
    await desk.ready();
    return desk;
  }

  async ready(): Promise<void> {
    await expect(this.page.locator("main")).toHaveAttribute("data-state", "running", {
      timeout: 120_000,
    });
    await expect(this.shown).toContainText("mistake");
  }

  /** Presses the last button of each name, which is the one in a dialog if one is open. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      const button = this.shown.getByRole("button", { name, exact: true, disabled: false }).last();
      await button.waitFor();
      // A menu or a dialog finds its place in its first frames.
      await this.#frames();
      await (this.isPhone ? button.tap({ force: true }) : button.click({ force: true }));
      await this.#frames();
    }
  }

  /** Opens the menu or the tab behind which a phone has some buttons. */
  async reveal(name: string): Promise<void> {
    if (this.isPhone) await this.press(name);
  }

  async upload(name: string, text: string | Buffer): Promise<void> {
    await this.reveal("File");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press("Open"),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** Drags along a row of a square board with this side, between two columns, all counted from 0. */
  async drag(side: number, row: number, columns: [number, number]): Promise<void> {
    const box = await this.shown.getByRole("img", { name: "Board" }).boundingBox();
    if (!box) throw new Error("There is no board.");
    const at = (column: number): Point => ({
      x: box.x + ((column + 0.5) * box.width) / side,
      y: box.y + ((row + 0.5) * box.height) / side,
    });
    const [from, to] = [at(columns[0]), at(columns[1])];
    if (this.isPhone) {
      const browser = await this.page.context().newCDPSession(this.page);
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y);
      await this.page.mouse.up();
    }
  }

  get key(): string {
    return storageKey(new URL("..", this.page.url()).href, "editor/draft");
  }

  stored(): Promise<string> {
    return this.page.evaluate((key) => localStorage.getItem(key) ?? "", this.key);
  }

  async #frames(): Promise<void> {
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }
}
