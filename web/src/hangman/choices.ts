import type { Difficulty } from "parlor-games/hangman";
import { Slot } from "../site/storage.ts";
import { fieldsOf } from "../site/versioned.ts";

/** The languages that have puzzles built in, each in its own words. */
export const PACKS = { en: "English", es: "Español", de: "Deutsch" };

/** What the visitor last chose to play. The game in play is a save of its own. */
export interface Choices {
  /** A language of `PACKS`, or "own" for the visitor's list. */
  source: string;
  category: string | undefined;
  difficulty: Difficulty | undefined;
  lives: number;
  evil: boolean;
}

export const USUAL: Choices = {
  source: "en",
  category: undefined,
  difficulty: undefined,
  lives: 10,
  evil: false,
};

const slot = new Slot({ key: "hangman/choices", what: "your hangman options", parse });

export function lastChoices(): Choices {
  const spoken = navigator.language.slice(0, 2);
  return slot.read() ?? (spoken in PACKS ? { ...USUAL, source: spoken } : USUAL);
}

export function keepChoices(choices: Choices): void {
  slot.write(JSON.stringify({ version: 1, ...choices }));
}

export function difficultyNamed(name: unknown): Difficulty | undefined {
  return (["easy", "medium", "hard"] as const).find((known) => known === name);
}

function parse(text: string): Choices {
  const { source, category, difficulty, lives, evil } = fieldsOf(text);
  if (typeof source !== "string" || typeof lives !== "number" || typeof evil !== "boolean") {
    throw new Error("an option is missing");
  }
  return {
    source,
    category: typeof category === "string" ? category : undefined,
    difficulty: difficultyNamed(difficulty),
    lives,
    evil,
  };
}
