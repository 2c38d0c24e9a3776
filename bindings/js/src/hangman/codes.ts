export type HangmanCode = never;
