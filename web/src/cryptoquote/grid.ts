import type { Letter, View } from "parlor-games/cryptoquote";
import { element } from "../site/dom.ts";

/** A longer word would not fit a phone's width even with narrow boxes, so it may break. */
const LONGEST_UNBROKEN = 17;

/** An emoji of several characters is one mark. */
const GRAPHEMES = new Intl.Segmenter();

interface Box {
  cipher: string;
  /** Where it is, for a screen reader: "word 2, letter 3". */
  place: string;
  opensWord: boolean;
  label: HTMLElement;
  input: HTMLInputElement;
}

export interface GridListeners {
  onSelect: () => void;
  onType: (text: string) => void;
}

/**
 * The puzzle, with a text field for each letter: a screen reader hands such a field every key, and
 * a dead key or an input method works in it. Only the selected one is a tab stop.
 */
export class Grid {
  readonly #root: HTMLElement;
  readonly #listeners: GridListeners;
  #boxes: Box[] = [];
  #letters = new Map<string, Letter>();
  #view: View | undefined;
  /** The place of the selected box among all of them. */
  selected = 0;
  /** Typing moves to the next blank. This is the box that the text itself has come to. */
  #inText: number | undefined;
  /** The word before which a space was taken as part of the text. A second one moves. */
  #spacedAt: number | undefined;

  constructor(root: HTMLElement, listeners: GridListeners) {
    this.#root = root;
    this.#listeners = listeners;
  }

  /** The letter of the selected box. */
  get letter(): Letter | undefined {
    return this.#letters.get(this.#boxes[this.selected]?.cipher ?? "");
  }

  show(view: View): void {
    const isNew = view.printedText !== this.#view?.printedText;
    if (isNew) this.#inText = undefined;
    this.#view = view;
    this.#letters = new Map(view.letters.map((letter) => [letter.cipher, letter]));
    if (isNew) {
      this.#build(view);
      this.selected = this.#nextBlank(-1) ?? 0;
    }
    this.#paint();
  }

  select(place: number | undefined, focus = this.#root.contains(document.activeElement)): void {
    const box = this.#boxes[place ?? -1];
    if (place === undefined || !box) return;
    this.selected = place;
    this.#inText = this.#spacedAt = undefined;
    this.#paint();
    if (focus) box.input.focus({ preventScroll: true });
    box.label.scrollIntoView({ block: "nearest" });
  }

  selectLetter(cipher: string, focus?: boolean): void {
    if (cipher === this.letter?.cipher) this.select(this.selected, focus);
    else
      this.select(
        this.#boxes.findIndex((box) => box.cipher === cipher),
        focus,
      );
  }

  selectNextBlank(): void {
    this.select(this.#nextBlank(this.selected));
  }

  /** Moves on from a letter that was typed. */
  typedOne(): void {
    const next = this.selected + 1;
    this.selectNextBlank();
    this.#inText = next;
  }

  /** Whether this only spells out a box that typing has jumped over, which it then passes. */
  passes(letter: string): boolean {
    const place = this.#inText ?? -1;
    const guess = this.#letters.get(this.#boxes[place]?.cipher ?? "")?.guess;
    if (guess?.toUpperCase() !== letter.toUpperCase()) return false;
    this.#inText = place + 1;
    return true;
  }

  /** Moves as a key asks, and says whether it is a key that moves. */
  move(key: string): boolean {
    const isBetweenWords = this.#boxes[this.#inText ?? -1]?.opensWord === true;
    if (key === " " && isBetweenWords && this.#spacedAt !== this.#inText) {
      this.#spacedAt = this.#inText;
      return true;
    }
    const places: Record<string, (() => number | undefined) | undefined> = {
      ArrowLeft: () => this.selected - 1,
      ArrowRight: () => this.selected + 1,
      ArrowUp: () => this.#inNextRow(-1),
      ArrowDown: () => this.#inNextRow(1),
      Home: () => 0,
      End: () => this.#boxes.length - 1,
      " ": () => this.#nextBlank(this.selected),
    };
    const place = places[key];
    if (place) this.select(place());
    return place !== undefined;
  }

  #nextBlank(after: number): number | undefined {
    const isBlank = ({ cipher }: Box) => this.#letters.get(cipher)?.guess === null;
    const later = this.#boxes.findIndex((box, place) => place > after && isBlank(box));
    const place = later >= 0 ? later : this.#boxes.findIndex(isBlank);
    return place >= 0 ? place : undefined;
  }

  /** The nearest box in the row above or below, as the rows happen to wrap. */
  #inNextRow(direction: 1 | -1): number | undefined {
    const corners = this.#boxes.map(({ label }, place) => {
      const { x, y } = label.getBoundingClientRect();
      return { x, y: Math.round(y), place };
    });
    const here = corners[this.selected];
    if (!here) return undefined;
    const beyond = corners.filter(({ y }) => (y - here.y) * direction > 2);
    const away = (a: number, b: number, from: number) => Math.abs(a - from) - Math.abs(b - from);
    return beyond.sort((a, b) => away(a.y, b.y, here.y) || away(a.x, b.x, here.x))[0]?.place;
  }

  #build(view: View): void {
    this.#boxes = [];
    const unit = view.form === "patristocrat" ? "group" : "word";
    let count = 0;
    const word = (text: string) => {
      const characters = Array.from(GRAPHEMES.segment(text), ({ segment }) => segment).flatMap(
        (it) => (Array.from(it).some((part) => this.#letters.has(part)) ? Array.from(it) : [it]),
      );
      const length = characters.filter((character) => this.#letters.has(character)).length;
      if (length > 0) count++;
      let position = 0;
      const parts = characters.map((character) => {
        const letter = this.#letters.get(character);
        if (!letter) return element("span", { class: "mark" }, character);
        position++;
        return this.#box(
          letter,
          `${unit} ${count}, letter ${position} of ${length}`,
          position === 1,
        );
      });
      const kind = characters.length > LONGEST_UNBROKEN ? "word long" : "word";
      return element("span", { class: kind }, ...parts);
    };
    const line = (text: string) => element("div", { class: "line" }, ...text.split(" ").map(word));
    this.#root.replaceChildren(...view.cipherText.split("\n").map(line));
  }

  #box({ cipher, sign }: Letter, where: string, opensWord: boolean): HTMLElement {
    const place = this.#boxes.length;
    // The page has its own keys, which leave more of the puzzle in sight than a phone's do.
    const input = element("input", {
      inputmode: "none",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    const shown = element("span", { "aria-hidden": "true" }, sign);
    const label = element("label", { class: "box", style: `--place: ${place}` }, input, shown);
    const type = (text: string | null) => {
      if (text) this.#listeners.onType(text);
      this.#paint();
    };
    input.addEventListener("focus", () => {
      if (this.selected === place) return;
      this.select(place, false);
      this.#listeners.onSelect();
    });
    input.addEventListener("input", (event) => {
      if (event instanceof InputEvent && !event.isComposing) type(event.data);
    });
    input.addEventListener("compositionend", (event) => type(event.data));
    this.#boxes.push({ cipher, place: where, opensWord, label, input });
    return label;
  }

  #paint(): void {
    if (!this.#view) return;
    const { status, conflicts, hints } = this.#view;
    const isPlaying = status === "playing";
    const inConflict = new Set(conflicts.flatMap(({ ciphers }) => ciphers));
    const lastHint = hints.at(-1);
    const pointedAt = this.#runsOf(isPlaying && lastHint?.type === "reason" ? lastHint.cipher : "");
    const selected = isPlaying ? this.letter : undefined;
    this.#root.dataset.status = status;
    for (const [index, { cipher, place, label, input }] of this.#boxes.entries()) {
      const letter = this.#letters.get(cipher);
      if (!letter) continue;
      const states = {
        known: letter.isFixed,
        wrong: letter.isRuledOut,
        conflict: inConflict.has(cipher),
      };
      const looks = {
        ...states,
        selected: isPlaying && index === this.selected,
        twin: letter === selected && index !== this.selected,
        hinted: pointedAt.has(index) && letter.guess === null,
      };
      for (const [name, holds] of Object.entries(looks)) label.classList.toggle(name, holds);
      const said = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
      input.ariaLabel = [letter.sign, ...said, place].join(", ");
      input.value = letter.guess ?? "";
      input.readOnly = !isPlaying;
      input.tabIndex = index === this.selected ? 0 : -1;
    }
  }

  /** The places of the boxes that spell a hint's piece of cipher text. */
  #runsOf(piece: string): Set<number> {
    const ciphers = Array.from(piece).filter((character) => this.#letters.has(character));
    const places = this.#boxes.flatMap((_, start) =>
      ciphers.every((cipher, offset) => this.#boxes[start + offset]?.cipher === cipher)
        ? ciphers.map((_, offset) => start + offset)
        : [],
    );
    return new Set(places);
  }
}
