import { ParlorError } from "./error.js";

const ZIP = [0x50, 0x4b, 3, 4];

/** @internal The module that reads workbooks, if the file may be one. It is as large as a game. */
export async function workbookReader(bytes: Uint8Array) {
  if (!ZIP.every((byte, at) => bytes[at] === byte)) return undefined;
  try {
    return await import("../../wasm/workbook/index.js");
  } catch (cause) {
    throw new ParlorError("dataUnavailable", "cannot load the reader of workbooks", { cause });
  }
}
