import { Slot } from "../site/storage.ts";
import { fieldsOf } from "../site/versioned.ts";

/** The places where a game is kept, so that starting one kind of puzzle loses no other. */
export const SHELVES = ["daily", "random", "received"] as const;
export type Shelf = (typeof SHELVES)[number];

export const LANGUAGES = { en: "English", es: "Spanish", de: "German" };
export const DIFFICULTIES = { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" };
export const GIVENS = { 0: "None", 1: "One", 2: "Two", 3: "Three" };
export const FORMS = { aristocrat: "Shown", patristocrat: "Hidden, for experts" };

/** What the visitor last chose. All but `shelf` is about random puzzles. */
export interface Choices {
  shelf: Shelf;
  language: keyof typeof LANGUAGES;
  difficulty: keyof typeof DIFFICULTIES;
  given: `${keyof typeof GIVENS}`;
  form: keyof typeof FORMS;
}

const FIRST: Choices = {
  shelf: "daily",
  language: "en",
  difficulty: "any",
  given: "0",
  form: "aristocrat",
};

const ALLOWED: Record<keyof Choices, readonly unknown[]> = {
  shelf: SHELVES,
  language: Object.keys(LANGUAGES),
  difficulty: Object.keys(DIFFICULTIES),
  given: Object.keys(GIVENS),
  form: Object.keys(FORMS),
};

const slot = new Slot({
  key: "cryptoquote/choices",
  what: "your choice of cryptoquotes",
  parse(text) {
    const fields = fieldsOf(text);
    for (const [name, allowed] of Object.entries(ALLOWED)) {
      if (!allowed.includes(fields[name])) throw new Error(`Its ${name} is unknown.`);
    }
    return fields as unknown as Choices;
  },
});

export function choices(): Choices {
  return slot.read() ?? FIRST;
}

export function choose(changes: Partial<Choices>): void {
  slot.update((latest = FIRST) => JSON.stringify({ version: 1, ...latest, ...changes }));
}
