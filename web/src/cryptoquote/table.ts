import { ParlorError } from "parlor-games/cryptoquote";
import type { Cryptoquote, View } from "parlor-games/cryptoquote";
import { button, byId, element } from "../site/dom.ts";
import { announce, sentence } from "../site/notices.ts";
import { Grid } from "./grid.ts";
import { Keys } from "./keys.ts";
import { aboutCheck, aboutHelp, aboutLetter, trouble } from "./wording.ts";

const part = (id: string) => byId(id, HTMLElement);

/** One game in play: it draws the game, and turns keys and presses into its actions. */
export class Table {
  readonly #onMove: (game: Cryptoquote) => void;
  readonly #grid = new Grid(part("grid"), {
    onSelect: () => this.#describe(),
    onType: (text) => this.#type(text),
  });
  readonly #keys = new Keys(
    part("keys"),
    (letter) => this.#type(letter),
    () => this.#erase(),
  );
  #game: Cryptoquote | undefined;
  /** Typing moves on to the next blank, so Backspace there has to know where it came from. */
  #typedAt: number[] = [];

  constructor(onMove: (game: Cryptoquote) => void) {
    this.#onMove = onMove;
    part("undo").addEventListener("click", () => this.#travel("undo"));
    part("redo").addEventListener("click", () => this.#travel("redo"));
    part("hint").addEventListener("click", () => this.#hint());
    part("check").addEventListener("click", () => this.#check());
    // The puzzle keeps the focus, or Space would press the tool again.
    part("tools").addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => {
      if (this.#takesKey(event)) event.preventDefault();
    });
  }

  show(game: Cryptoquote): void {
    this.#game = game;
    this.#typedAt = [];
    this.#draw(game);
    this.#describe();
  }

  focus(): void {
    this.#grid.select(this.#grid.selected, true);
  }

  giveUp(): void {
    this.#play((game) => {
      game.giveUp();
      return "";
    });
  }

  #type(text: string): void {
    const letter = this.#grid.letter;
    const typed = Array.from(text).at(-1) ?? "";
    if (!letter || this.#grid.passes(typed)) return;
    const isPlayed = this.#play((game) => {
      const { plain } = game.guess(letter.cipher, typed);
      return trouble(game.view()) ?? `${letter.sign} is now ${plain}.`;
    });
    if (!isPlayed || this.#game?.view().status !== "playing") return;
    this.#typedAt.push(this.#grid.selected);
    this.#grid.typedOne();
  }

  #erase(): void {
    if (this.#grid.letter?.guess === null) this.#grid.select(this.#typedAt.pop());
    const letter = this.#grid.letter;
    if (!letter?.guess) return;
    this.#play((game) => {
      game.erase(letter.cipher);
      return trouble(game.view()) ?? `${letter.sign} is erased.`;
    });
  }

  #travel(way: "undo" | "redo"): void {
    this.#play((game) => {
      const before = game.view().letters;
      if (!game[way]()) return `There is nothing to ${way}.`;
      const changed = game.view().letters.find(({ guess }, at) => guess !== before[at]?.guess);
      this.#typedAt = [];
      if (!changed) return "";
      this.#grid.selectLetter(changed.cipher);
      return `${changed.sign} is ${changed.guess ?? "blank"} again.`;
    });
  }

  #hint(): void {
    this.#play((game) => {
      const { hint } = game.hint();
      if (hint.type === "wrong") this.#grid.selectLetter(hint.cipher);
      return hint.sentence;
    });
    if (this.#grid.letter?.isFixed) this.#grid.selectNextBlank();
  }

  #check(): void {
    this.#play((game) => {
      const { wrong } = game.check();
      return aboutCheck(game.view(), wrong);
    });
  }

  /** Makes a move, which gives what to say of it. Says whether the game took it. */
  #play(move: (game: Cryptoquote) => string): boolean {
    const game = this.#game;
    if (game?.view().status !== "playing") return false;
    let said: string;
    try {
      said = move(game);
    } catch (error) {
      if (!(error instanceof ParlorError)) throw error;
      this.#say(sentence(error));
      return false;
    }
    this.#draw(game);
    this.#say(said);
    if (game.view().status !== "playing") {
      part("verdict").focus({ preventScroll: true });
      part("ending").scrollIntoView({ block: "nearest" });
    }
    this.#onMove(game);
    return true;
  }

  #say(text: string): void {
    part("message").textContent = text;
    announce(text);
  }

  #describe(): void {
    const view = this.#game?.view();
    const letter = this.#grid.letter;
    if (!view || !letter) return;
    const isFresh = view.letters.every(({ guess, isFixed }) => guess === null || isFixed);
    const advice = isFresh ? "Type what you think it stands for." : (trouble(view) ?? "");
    part("message").textContent = `${aboutLetter(letter)} ${letter.isFixed ? "" : advice}`;
  }

  #takesKey(event: KeyboardEvent): boolean {
    const { key, target } = event;
    if (event.isComposing || document.querySelector("dialog[open]")) return false;
    if (this.#game?.view().status !== "playing") return false;
    const isInGrid = target instanceof Node && part("grid").contains(target);
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      const way = ({ z: event.shiftKey ? "redo" : "undo", y: "redo" } as const)[key.toLowerCase()];
      if (way) this.#travel(way);
      return way !== undefined;
    }
    if (event.altKey) return false;
    if (key === "Backspace" || key === "Delete") {
      if (key === "Backspace" || this.#grid.letter?.guess) this.#erase();
    } else if (isInGrid) {
      // A letter reaches the grid as input, after any dead key.
      if (!this.#grid.move(key)) return false;
      this.#describe();
    } else if (target === document.body && /^Arrow(Left|Right)$/.test(key)) {
      this.focus();
    } else if (/^\p{L}$/u.test(key)) {
      this.focus();
      this.#type(key);
    } else {
      return false;
    }
    return true;
  }

  #draw(game: Cryptoquote): void {
    const view = game.view();
    this.#grid.show(view);
    this.#keys.show(view);
    this.#drawCounts(view);
    drawEnding(view);
    part("dock").hidden = part("give-up").hidden = view.status !== "playing";
    part("undo").ariaDisabled = String(!game.canUndo);
    part("redo").ariaDisabled = String(!game.canRedo);
    part("author").hidden = view.author === null || view.status !== "playing";
    part("author").textContent = `— ${view.author ?? ""}`;
    part("hints-panel").hidden = view.hints.length === 0;
    part("hints").replaceChildren(...view.hints.map((hint) => element("li", {}, hint.sentence)));
  }

  #drawCounts({ letters }: View): void {
    const most = Math.max(...letters.map(({ count }) => count));
    const items = letters
      .toSorted((a, b) => b.count - a.count)
      .map((letter) => {
        const made = button("", () => {
          this.#grid.selectLetter(letter.cipher, true);
          this.#describe();
        });
        made.append(element("b", {}, letter.sign), " ", element("span", {}, String(letter.count)));
        made.classList.toggle("guessed", letter.guess !== null);
        made.style.setProperty("--share", `${(100 * letter.count) / most}%`);
        made.ariaLabel = aboutLetter(letter);
        return element("li", {}, made);
      });
    part("counts").replaceChildren(...items);
  }
}

function drawEnding(view: View): void {
  const { quotation, status } = view;
  const credit = [quotation?.author, quotation?.source].filter(Boolean).join(", ");
  part("ending").hidden = quotation === null;
  part("verdict").textContent = status === "won" ? "Solved!" : "The answer";
  part("quotation").textContent = quotation?.text ?? "";
  part("credit").textContent = credit && `— ${credit}`;
  part("summary").textContent = status === "won" ? aboutHelp(view) : "";
}
