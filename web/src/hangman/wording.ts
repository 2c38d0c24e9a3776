import type { Action, Outcome, RoundsView, View } from "parlor-games/hangman";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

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
      return outcome.correct ? `Yes, ${letter} is there ${often}.` : `No ${letter}.`;
    case "hint":
      return `Hint: ${letter} is there ${often}.`;
    case "solve":
      return outcome.correct ? "That is the answer." : "That is not the answer.";
    case "clue":
      return "";
  }
}

export function verdict(view: View): string {
  if (view.status === "lost") return "Out of lives";
  if (view.evil) return "You beat the evil host!";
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
