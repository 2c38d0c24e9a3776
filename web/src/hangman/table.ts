// Draws a view, and says what changed to a screen reader.

import type { Action, Outcome, RoundsView, View } from "parlor-games/hangman";
import { byId, element } from "../site/dom.ts";
import { announce } from "../site/notices.ts";
import { drawBoard, spokenBoard } from "./board.ts";
import type { Choices } from "./choices.ts";
import { drawKeys, focusKeys } from "./keys.ts";
import { drawScene } from "./scene.ts";
import { aboutTurn, capital, hintCost, livesLeft, summary, verdict } from "./wording.ts";

/** A save may have up to a thousand lives, which only the number shows. */
const MOST_HEARTS = 20;

const part = (id: string) => byId(id, HTMLElement);
let shown: View | undefined;

export function viewOnTable(): View | undefined {
  return shown;
}

/** Says something below the board. */
export function remark(text: string): void {
  write(text);
  announce(text);
}

/** Shows a game that is new to this tab. */
export function showGame(view: View | RoundsView, choices: Choices): void {
  draw(view, choices, []);
  const isFresh = view.status === "playing" && view.hits.length + view.misses.length === 0;
  write(
    isFresh ? (view.isEvil ? "The host has not picked a word. Corner it." : "Pick a letter.") : "",
  );
  announce(`${view.category === null ? "" : `Category: ${view.category}. `}${spokenState(view)}`);
}

export function showTurn(
  view: View | RoundsView,
  choices: Choices,
  action: Action,
  outcome: Outcome,
): void {
  draw(
    view,
    choices,
    outcome.revealed.map(({ position }) => position),
  );
  const about = aboutTurn(view, action, outcome);
  write(about, outcome.isCorrect ? "good" : "bad");
  if (!outcome.isCorrect) shake(part("board"));
  announce(action.type === "clue" ? `Clue: ${view.clue ?? ""}` : `${about} ${spokenState(view)}`);
}

function spokenState(view: View | RoundsView): string {
  if (view.status !== "playing")
    return `${verdict(view)} ${view.status === "won" ? `${spokenBoard(view)}.` : ""}`;
  return `${spokenBoard(view)} ${livesLeft(view)}.`;
}

function write(text: string, tone = ""): void {
  part("remark").textContent = text;
  part("remark").className = `remark ${tone}`;
}

function shake(board: HTMLElement): void {
  board.classList.add("shaken");
  board.addEventListener("animationend", () => board.classList.remove("shaken"), { once: true });
}

function draw(view: View | RoundsView, choices: Choices, fresh: number[]): void {
  const wasOver = shown && shown.status !== "playing";
  shown = view;
  part("table").dataset.status = view.status;
  drawScene(view);
  drawBoard(part("board"), view, fresh);
  drawKeys(view);
  drawFacts(view, choices);
  drawScore(view);

  part("clue").textContent = view.clue;
  part("clue").lang = view.language ?? "";
  part("show-clue").ariaDisabled = String(!view.canShowClue);
  part("hint").ariaDisabled = String(!view.canHint);
  part("hint-cost").textContent = hintCost(view);

  const isOver = view.status !== "playing";
  const hadFocus = part("ending").contains(document.activeElement);
  part("controls").inert = isOver;
  part("ending").hidden = !isOver;
  part("verdict").textContent = isOver ? verdict(view) : "";
  part("summary").textContent = isOver ? summary(view) : "";
  part("next").textContent = "streak" in view ? "Next word" : "Play on";
  // The control that had the focus has just gone.
  if (isOver && !wasOver) focusEnding();
  else if (!isOver && hadFocus) focusKeys();
}

export function focusEnding(): void {
  part("next").focus({ preventScroll: true });
}

function drawFacts(view: View | RoundsView, { source, difficulty }: Choices): void {
  const isOwnGame = "streak" in view;
  const lang = view.language ?? undefined;
  const tags = [
    view.category !== null && element("span", { class: "category", lang }, view.category),
    !isOwnGame && element("span", { class: "category" }, "From a friend"),
    isOwnGame && source === "own" && element("span", {}, "My list"),
    isOwnGame && difficulty && element("span", {}, difficulty),
    view.isEvil && element("span", { class: "evil" }, "Evil host"),
  ];
  part("tags").replaceChildren(...tags.filter((tag) => tag instanceof HTMLElement));

  const heart = (_: unknown, at: number) =>
    element("i", { class: at >= view.livesLeft && "spent" });
  const length = view.lives <= MOST_HEARTS ? view.lives : 0;
  part("hearts").replaceChildren(...Array.from({ length }, heart));
  part("lives").textContent = livesLeft(view);

  const missed = [...view.misses.map((letter) => capital(letter, view)), ...view.wrongGuesses];
  part("missed").textContent = missed.length > 0 ? `Missed: ${missed.join(", ")}` : "";
}

function drawScore(view: View | RoundsView): void {
  const isOwnGame = "streak" in view;
  part("score").hidden = !isOwnGame;
  part("skip").hidden = !isOwnGame;
  part("leave-friend").hidden = isOwnGame;
  if (!isOwnGame) return;
  part("streak").textContent = String(view.streak);
  part("best").textContent = String(view.bestStreak);
  part("wins").textContent = String(view.wins);
}
