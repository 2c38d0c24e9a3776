import type { Notation, SearchOptions, Solution } from "parlor-games/cryptoquote";
import { confirmFirst } from "../site/dialog.ts";
import { button, byId } from "../site/dom.ts";
import { announce } from "../site/notices.ts";
import { Desk } from "./desk.ts";
import { keepDraft } from "./draft.ts";
import { drawSolution } from "./solution.ts";

const EXAMPLE = "HQG CGJW WQG DPW MKW RS WQG NPRS PCC YPE.";

const cryptogram = byId("cryptogram", HTMLTextAreaElement);
const language = byId("solve-language", HTMLSelectElement);
const notation = byId("solve-notation", HTMLSelectElement);
const breaks = byId("solve-breaks", HTMLSelectElement);
const noSelf = byId("no-self", HTMLInputElement);
const desk = new Desk(byId("solve-work", HTMLElement));
const keep = keepDraft(cryptogram, "solver/cryptogram", "the cryptogram that you pasted");

/** From signs to plain letters. They belong to one text, read in one way. */
const pins = new Map<string, string>();
let asked: { text: string; language: string; search: SearchOptions } | undefined;
let solution: Solution | undefined;

function start(): void {
  const search = {
    notation: (notation.value || undefined) as Notation | undefined,
    wordBreaks: breaks.value === "" ? undefined : breaks.value === "yes",
    noSelf: noSelf.checked,
  };
  const now = { text: cryptogram.value, language: language.value, search };
  if (JSON.stringify(now) !== JSON.stringify(asked)) {
    pins.clear();
    solution = undefined;
  }
  asked = now;
  void solve();
}

async function solve(): Promise<void> {
  if (!asked) return;
  const { text, language, search } = asked;
  const known = Object.fromEntries(pins);
  draw();
  const found = await desk.run((clerk, report) =>
    clerk.solve(text, language, { ...search, known }, report),
  );
  if (!found) return;
  const isFirst = solution === undefined;
  solution = found;
  draw();
  announce(`Best reading: ${found.text.slice(0, 600)}`);
  // A pin leaves the page where it is.
  if (isFirst) byId("solution", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** Pins letters, or with "" unpins them, and solves again. */
function pin(letters: [sign: string, plain: string][]): void {
  for (const [sign, plain] of letters) {
    if (plain === "") pins.delete(sign);
    else pins.set(sign, plain.toUpperCase());
  }
  void solve();
}

function draw(): void {
  const unpin = ([sign, plain]: [string, string]) => {
    const made = button(`${sign} = ${plain} ×`, () => pin([[sign, ""]]), "small");
    made.ariaLabel = `Unpin ${sign} = ${plain}`;
    return made;
  };
  const list = byId("pins", HTMLElement);
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren("Pinned:", ...Array.from(pins, unpin));
  list.hidden = pins.size === 0;
  drawSolution(solution, pins, pin);
  if (hadFocus) (list.querySelector("button") ?? byId("copy", HTMLElement)).focus();
}

byId("solve", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});

async function tryExample(): Promise<void> {
  const isOwn = !["", EXAMPLE].includes(cryptogram.value.trim());
  const text = "It takes the place of the cryptogram that is there.";
  if (isOwn && !(await confirmFirst("Try the example?", text, "Replace it"))) return;
  byId("solve", HTMLFormElement).reset();
  cryptogram.value = EXAMPLE;
  keep();
  start();
}

byId("example", HTMLElement).addEventListener("click", () => void tryExample());

byId("copy", HTMLElement).addEventListener("click", () => {
  const copy = async () => navigator.clipboard.writeText(solution?.text ?? "");
  copy().then(
    () => {
      byId("copy", HTMLElement).textContent = "Copied";
      announce("Copied.");
    },
    () => desk.complain("This browser would not copy it: select the reading and copy it yourself."),
  );
});
