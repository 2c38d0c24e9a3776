import { ParlorError } from "./error.js";
import { loaded } from "./module.js";

const ZIP = [0x50, 0x4b, 3, 4];

/** @internal The rows of a file that is a workbook. Their reader is as large as a game. */
export async function workbookRows(
  bytes: Uint8Array,
  kind: "wordRows" | "quotationRows",
): Promise<string | undefined> {
  if (!ZIP.every((byte, at) => bytes[at] === byte)) return undefined;
  const reader = await loaded("the reader of workbooks", import("../../wasm/workbook/index.js"));
  const rows = reader[kind](bytes);
  if (rows !== undefined) return rows;
  throw new ParlorError("badFile", "it is a damaged workbook, or another kind of zip archive");
}
