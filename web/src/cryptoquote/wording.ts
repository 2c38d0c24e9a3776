import type { Letter, View } from "parlor-games/cryptoquote";
import { counted } from "../site/counted.ts";

const list = new Intl.ListFormat("en-GB");

function signOf({ letters }: View, cipher: string): string {
  return letters.find((letter) => letter.cipher === cipher)?.sign ?? cipher;
}

export function aboutLetter({ sign, count, guess, isFixed, isRuledOut }: Letter): string {
  const times = `${sign} appears ${["once", "twice"][count - 1] ?? `${count} times`}`;
  if (isFixed) return `${times}, and is known to be ${guess ?? ""}.`;
  return isRuledOut ? `${times}, and is not ${guess ?? ""}.` : `${times}.`;
}

/** What is plainly amiss, if anything is. */
export function trouble(view: View): string | undefined {
  const conflict = view.conflicts[0];
  if (conflict) {
    const signs = conflict.ciphers.map((cipher) => signOf(view, cipher));
    return `Conflict: ${conflict.plain} is given to ${list.format(signs)}.`;
  }
  return view.isFull ? "The grid is full, but something is wrong. Check shows what." : undefined;
}

export function aboutCheck(
  view: View,
  wrong: readonly { cipher: string; plain: string }[],
): string {
  if (wrong.length === 0) return "No wrong guesses so far.";
  if (wrong.length > 4) return `${wrong.length} guesses are wrong. They are struck out.`;
  return `${list.format(wrong.map(({ cipher, plain }) => `${signOf(view, cipher)} is not ${plain}`))}.`;
}

export function aboutHelp({ hints, checks }: View): string {
  const help = [
    ...(hints.length > 0 ? [counted(hints.length, "hint")] : []),
    ...(checks > 0 ? [counted(checks, "check")] : []),
  ];
  return `Solved with ${help.length > 0 ? list.format(help) : "no help at all"}.`;
}
