import type { Action, Outcome, RoundsView, View } from "parlor-games/hangman";
import { counted } from "../site/counted.ts";

/** A letter in its language's capitals. One with no single capital, such as ß, stays as it is. */
export function capital(text: string, { language }: View): string {
  const upper = text.toLocaleUpperCase(language ?? "en");
  return upper.length > text.length ? text : upper;
}

export function livesLeft(view: View): string {
  return `${counted(view.livesLeft, "life", "lives")} left`;
}

export function hintCost({ hintCost }: View): string {
  return hintCost === 0 ? "free" : `costs ${counted(hintCost, "life", "lives")}`;
}

export function aboutTurn(view: View, action: Action, outcome: Outcome): string {
  const letter = capital(outcome.letter ?? "", view);
  const count = outcome.revealed.length;
  const often = ["already", "once", "twice"][count] ?? `${count} times`;
  switch (action.type) {
    case "guess":
      return outcome.isCorrect ? `Yes, ${letter} is there ${often}.` : `No ${letter}.`;
    case "hint":
      return `Hint: ${letter} is there ${often}.`;
    case "solve":
      return outcome.isCorrect ? "That is the answer." : "That is not the answer.";
    case "clue":
      return "";
  }
}

export function verdict(view: View): string {
  if (view.status === "lost") return "Out of lives";
  if (view.isEvil) return "You beat the evil host!";
  if (view.livesLeft === view.lives) return "Flawless!";
  return view.livesLeft === 1 ? "Just in time!" : "You got it!";
}

export function summary(view: View | RoundsView): string {
  if (view.status === "lost") return `The answer was “${view.answer ?? ""}”.`;
  const won = `Solved with ${livesLeft(view)}.`;
  if (!("streak" in view)) return `${won} Send one back?`;
  if (view.streak < 2) return won;
  const best = view.streak === view.bestStreak ? ", your best" : "";
  return `${won} That is ${view.streak} in a row${best}.`;
}
