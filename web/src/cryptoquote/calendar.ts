import { Slot } from "../site/storage.ts";
import { fieldsOf } from "../site/versioned.ts";

const MILLIS_A_DAY = 86_400_000;

/** The visitor's own date, as days since 1970: the puzzle changes at their midnight. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLIS_A_DAY;
}

export function nameOfDay(day: number): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day * MILLIS_A_DAY).toLocaleDateString("en-GB", format);
}

const solvedDays = new Slot({
  key: "cryptoquote/days",
  what: "your streak of daily puzzles",
  parse(text): number[] {
    const { solved } = fieldsOf(text);
    if (Array.isArray(solved) && solved.every(Number.isInteger)) return solved as number[];
    throw new Error("It has no list of days.");
  },
});

export function markSolved(day: number): void {
  solvedDays.update((days = []) =>
    JSON.stringify({ version: 1, solved: [...new Set([...days, day])] }),
  );
}

/** How many days in a row are solved. Today's puzzle breaks no streak until tomorrow. */
export function streak(): number {
  const solved = new Set(solvedDays.read());
  const last = solved.has(today()) ? today() : today() - 1;
  let length = 0;
  while (solved.has(last - length)) length++;
  return length;
}
