import type { Contents, FileOptions } from "../../wasm/hangman-files/index.js";
import { bytesOf, copy } from "../shared/boundary.js";
import { ParlorError } from "../shared/error.js";
import { workbookReader } from "../shared/workbook.js";

/** @internal Reads a user's file, with modules that a game alone does not need. */
export async function readFile(source: unknown, options: FileOptions): Promise<Contents> {
  const bytes = new Uint8Array(bytesOf("source", source));
  const given = copy("options", options);
  const reader = await import("../../wasm/hangman-files/index.js").catch((cause: unknown) => {
    throw new ParlorError("dataUnavailable", "cannot load the reader of files", { cause });
  });
  const rows = (await workbookReader(bytes))?.wordRows(bytes);
  return rows === undefined ? reader.readFile(bytes, given) : reader.readRows(rows, given);
}
