import type { Contents, FileOptions } from "../../wasm/hangman-files/index.js";
import { bytesOf, copy } from "../shared/boundary.js";
import { loaded } from "../shared/module.js";
import { workbookRows } from "../shared/workbook.js";

/** @internal Reads a user's file, with modules that a game alone does not need. */
export async function readFile(source: unknown, options: FileOptions): Promise<Contents> {
  const bytes = new Uint8Array(bytesOf("source", source));
  const given = copy("options", options);
  const reader = await loaded("the reader of files", import("../../wasm/hangman-files/index.js"));
  const rows = await workbookRows(bytes, "wordRows");
  return rows === undefined ? reader.readFile(bytes, given) : reader.readRows(rows, given);
}
