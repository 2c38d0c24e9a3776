export type CryptoquoteCode = never;
