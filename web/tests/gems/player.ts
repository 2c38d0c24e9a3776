import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../harness/test.ts";

/** What these tests read of a saved profile. */
interface Profile {
  game: string;
  kind: string;
  version: number;
  state_v1: { name: string; current: { game: { view: View } } | null };
}

interface View {
  board: string;
  score: number;
  moves_played: number;
}

type Cell = [column: number, row: number];

/** Plays Gems in one tab, by mouse on the desktop and by finger on the phone. */
export class Player {
  readonly page: Page;
  readonly #byTouch = Boolean(test.info().project.use.hasTouch);

  constructor(page: Page) {
    this.page = page;
  }

  async open(address = "gems/?seed=7"): Promise<this> {
    await this.page.goto(address);
    await expect(this.page.locator("main")).toHaveAttribute("data-state", "running", {
      timeout: 120_000,
    });
    return this;
  }

  /** The twin of a control, which lies over its picture and lets the pointer through. */
  control(name: string, role: "button" | "checkbox" | "img" | "textbox" = "button"): Locator {
    return this.page.locator("main").getByRole(role, { name, exact: true });
  }

  text(text: string | RegExp): Locator {
    return this.page.locator("main").getByText(text, { exact: true });
  }

  /** Presses each button in turn, as soon as it is there. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.pressOn(this.control(name));
  }

  async pressOn(control: Locator): Promise<void> {
    await (this.#byTouch ? control.tap({ force: true }) : control.click({ force: true }));
  }

  async signIn(name: string): Promise<void> {
    await this.pressOn(this.control("Your name", "textbox"));
    // A phone's keyboard comes up for a focused field, and sends text instead of keys.
    await expect(this.page.locator("main input")).toBeFocused();
    await this.page.keyboard.insertText(name);
    await this.press("Start");
  }

  /** Drags a gem onto a neighbour, on a board of this size, until the game has taken the move. */
  async drag(swap: [Cell, Cell], columns: number, isTaken: () => Promise<boolean>): Promise<void> {
    const board = this.control("Board", "img");
    // The board takes no input while gems are falling.
    await expect(async () => {
      const box = await board.boundingBox();
      if (!box) throw new Error("There is no board.");
      const pitch = box.width / columns;
      const point = ([column, row]: Cell) => ({
        x: box.x + (column + 0.5) * pitch,
        y: box.y + (row + 0.5) * pitch,
      });
      if (!(await isTaken())) await this.#dragBetween(point(swap[0]), point(swap[1]));
      await expect.poll(isTaken, { timeout: 700, intervals: [50] }).toBe(true);
    }).toPass({ intervals: [0] });
  }

  /** Makes a move of the one saved game, which must be a plain one. */
  async move(): Promise<void> {
    await this.control("Board", "img").waitFor();
    const { board, moves_played: before } = await this.view();
    const isTaken = async () => (await this.view()).moves_played > before;
    await this.drag(runAcross(board), 8, isTaken);
  }

  /** The items of the browser's storage, by the desktop's names for them. */
  files(): Promise<Record<string, string>> {
    return this.page.evaluate(() =>
      Object.fromEntries(
        Object.keys(localStorage).map((key) => [
          key.replace(/^.*:gems\//, ""),
          localStorage.getItem(key) ?? "",
        ]),
      ),
    );
  }

  async view(): Promise<View> {
    const files = Object.entries(await this.files());
    const [, text = "null"] = files.find(([name]) => name.startsWith("player-zo-")) ?? [];
    const view = (JSON.parse(text) as Profile | null)?.state_v1.current?.game.view;
    if (!view) throw new Error("Zoë has no saved game.");
    return view;
  }

  async #dragBetween(from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
    if (this.#byTouch) {
      // Playwright can tap, but not drag a finger.
      const session = await this.page.context().newCDPSession(this.page);
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await session.detach();
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y);
      await this.page.mouse.up();
    }
  }
}

/** A swap up or down that a player would see makes three in a row. */
function runAcross(board: string): [Cell, Cell] {
  const rows = board.split("/").map((row) => row.replace(/[^A-H]/g, ""));
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      for (const other of [y - 1, y + 1]) {
        const swapped = row.slice(0, x) + (rows[other]?.[x] ?? "?") + row.slice(x + 1);
        if (/(.)\1\1/.test(swapped)) {
          return [
            [x, other],
            [x, y],
          ];
        }
      }
    }
  }
  throw new Error(`No swap makes a run across ${board}.`);
}
