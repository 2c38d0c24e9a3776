import * as rust from "../../wasm/match3/index.js";

/** A cell's name, such as `c1`: its column's letter, and its row's number from the top. */
export function cellName(cell: rust.CellLike): string {
  return rust.cellName(cell);
}
