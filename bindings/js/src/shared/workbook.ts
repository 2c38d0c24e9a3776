import { loaded } from "./module.js";

const ZIP = [0x50, 0x4b, 3, 4];

/** @internal The module that reads workbooks, if the file may be one. It is as large as a game. */
export async function workbookReader(bytes: Uint8Array) {
  if (!ZIP.every((byte, at) => bytes[at] === byte)) return undefined;
  return loaded("the reader of workbooks", import("../../wasm/workbook/index.js"));
}
