import { NewerError } from "../site/storage.ts";

const VERSION = 1;
/** The most that a level's file may have, in bytes, as in `Level::MAX_FILE_BYTES`. */
export const MAX_FILE_BYTES = 256 * 1024;

/** The work in progress: the text of a level file, as on the desktop, and the file's name. */
export interface Draft {
  name: string | undefined;
  text: string;
  isSaved: boolean;
}

export function writeDraft(draft: Draft): string {
  return JSON.stringify({ version: VERSION, ...draft });
}

export function readDraft(stored: string): Draft {
  const { version, name, text, isSaved } = Object(JSON.parse(stored)) as Record<string, unknown>;
  if (typeof version === "number" && version > VERSION) throw new NewerError();
  const isName = name === undefined || typeof name === "string";
  if (version !== VERSION || !isName || typeof text !== "string" || typeof isSaved !== "boolean") {
    throw new Error("it is not a draft of a level");
  }
  if (new Blob([text]).size > MAX_FILE_BYTES) throw new Error("it is too large for a level");
  return { name, text, isSaved };
}
