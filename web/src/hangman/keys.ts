import type { Key, View } from "parlor-games/hangman";
import { byId, element } from "../site/dom.ts";

const group = byId("keys", HTMLElement);
const STATES = { untried: "", hit: ", right", miss: ", wrong" };
const buttons = () => Array.from(group.querySelectorAll("button"));

/** Calls `guess` for a letter that is pressed on the screen or typed. */
export function listenForLetters(guess: (letter: string) => void): void {
  group.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) guess(target.value);
  });
  group.addEventListener("keydown", moveFocus);
  group.addEventListener("focusin", ({ target }) => {
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  addEventListener("keydown", (event) => {
    // AltGr, with which many keyboards type their own letters, may show as Ctrl and Alt.
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut || event.repeat || !/^\p{L}$/u.test(event.key)) return;
    if (event.altKey && /[a-z]/i.test(event.key)) return;
    if (!document.querySelector("dialog[open]")) guess(event.key);
  });
}

/** The letters are one stop for Tab, and the arrows move among them. */
function moveFocus(event: KeyboardEvent): void {
  const all = buttons();
  const at = all.findIndex((button) => button === event.target);
  const columns = all.filter(({ offsetTop }) => offsetTop === all[0]?.offsetTop).length;
  const goals: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: Math.min(at + columns, all.length - 1),
    Home: 0,
    End: all.length - 1,
  };
  const goal = goals[event.key];
  if (goal === undefined || event.altKey) return;
  event.preventDefault();
  all[goal]?.focus();
}

export function focusKeys(): void {
  buttons()
    .find(({ tabIndex }) => tabIndex === 0)
    ?.focus({ preventScroll: true });
}

export function drawKeys(view: View): void {
  const keys = view.keys.length > 0 ? view.keys : latinKeys(view);
  const letters = keys.map(({ letter }) => letter).join("");
  // The buttons are kept while the alphabet is, so that the one with the focus keeps it.
  if (group.dataset.letters !== letters) {
    group.dataset.letters = letters;
    const make = ({ letter, capital }: Key, at: number) =>
      element("button", { type: "button", value: letter, tabindex: at === 0 ? 0 : -1 }, capital);
    group.replaceChildren(...keys.map(make));
  }
  // Three rows on a wide screen, and four on a phone.
  group.style.setProperty("--wide", String(Math.ceil(keys.length / 3)));
  group.style.setProperty("--narrow", String(Math.min(Math.ceil(keys.length / 4), 8)));
  const all = buttons();
  for (const [at, { capital, state }] of keys.entries()) {
    const button = all[at];
    if (!button) continue;
    button.className = state;
    button.ariaLabel = capital + STATES[state];
    button.ariaDisabled = String(state !== "untried");
  }
}

/** A save from the terminal may name no alphabet. Other letters can still be typed. */
function latinKeys({ hits, misses }: View): Key[] {
  return Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => ({
    letter,
    capital: letter.toUpperCase(),
    state: hits.includes(letter) ? "hit" : misses.includes(letter) ? "miss" : "untried",
  }));
}
