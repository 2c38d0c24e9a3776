export type Match3Code = never;
