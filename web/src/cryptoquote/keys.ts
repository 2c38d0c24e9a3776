import type { View } from "parlor-games/cryptoquote";
import { button, element } from "../site/dom.ts";

const TYPEWRITER = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const MOST_IN_A_ROW = 11;

/** The typewriter's rows, with a language's few extra letters at their ends; else in order. */
function rowsOf(alphabet: readonly string[]): string[][] {
  const rows = TYPEWRITER.map((row) => Array.from(row).filter((key) => alphabet.includes(key)));
  const others = alphabet.filter((letter) => !rows.flat().includes(letter));
  if (others.length <= 3) {
    for (const [index, letter] of others.entries()) rows[index === 0 ? 1 : 2]?.push(letter);
    return rows;
  }
  return Array.from({ length: Math.ceil(alphabet.length / MOST_IN_A_ROW) }, (_, row) =>
    alphabet.slice(row * MOST_IN_A_ROW, (row + 1) * MOST_IN_A_ROW),
  );
}

/** The on-screen letters. Those in use are dimmed, and can still be pressed. */
export class Keys {
  readonly #root: HTMLElement;
  readonly #type: (letter: string) => void;
  readonly #erase: () => void;
  #keys = new Map<string, HTMLButtonElement>();
  #alphabet = "";

  constructor(root: HTMLElement, type: (letter: string) => void, erase: () => void) {
    this.#root = root;
    this.#type = type;
    this.#erase = erase;
    // The puzzle keeps the focus, so that typing can go on there.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.addEventListener("keydown", (event) => this.#move(event));
  }

  show({ alphabet, unused }: View): void {
    if (alphabet.join("") !== this.#alphabet) this.#build(alphabet);
    for (const [letter, key] of this.#keys) {
      const isUsed = !unused.includes(letter);
      key.classList.toggle("used", isUsed);
      key.ariaLabel = isUsed ? `${letter}, used` : letter;
    }
  }

  #build(alphabet: readonly string[]): void {
    this.#alphabet = alphabet.join("");
    this.#keys = new Map(alphabet.map((it) => [it, button(it, () => this.#type(it))]));
    const erase = button("⌫", this.#erase, "erase");
    erase.ariaLabel = "Erase";
    const rows = rowsOf(alphabet).map((row) =>
      element("div", {}, ...row.flatMap((letter) => this.#keys.get(letter) ?? [])),
    );
    rows.at(-1)?.append(erase);
    this.#root.replaceChildren(...rows);
    for (const [index, key] of this.#all().entries()) key.tabIndex = index === 0 ? 0 : -1;
  }

  #all(): HTMLButtonElement[] {
    return Array.from(this.#root.querySelectorAll("button"));
  }

  /** The letters are one tab stop, with the arrow keys within it. */
  #move(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const all = this.#all();
    const next = all.at((all.findIndex((key) => key === event.target) + step) % all.length);
    for (const key of all) key.tabIndex = key === next ? 0 : -1;
    next?.focus();
  }
}
