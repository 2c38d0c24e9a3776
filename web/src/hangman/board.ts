import type { Tile, View } from "parlor-games/hangman";
import { element } from "../site/dom.ts";
import { counted } from "../site/counted.ts";
import { capital } from "./wording.ts";

/** The places of each word, by their positions. */
function words(tiles: readonly Tile[]): [number, Tile][][] {
  const found: [number, Tile][][] = [[]];
  for (const [position, tile] of tiles.entries()) {
    if (tile.type === "given" && tile.text === " ") found.push([]);
    else found.at(-1)?.push([position, tile]);
  }
  return found;
}

/** The board for a screen reader: "2 words. 3 letters: C, blank, T. 4 letters, all blank." */
export function spokenBoard(view: View): string {
  if (view.answer !== null) return `The answer: ${view.answer}`;
  const all = words(view.tiles).map((word) => {
    const tiles = word.map(([, tile]) => tile);
    const length = counted(tiles.filter(({ type }) => type !== "given").length, "letter");
    if (tiles.every(({ type }) => type === "hidden")) return `${length}, all blank.`;
    const names = tiles.map((tile) => ("text" in tile ? capital(tile.text, view) : "blank"));
    return `${length}: ${names.join(", ")}.`;
  });
  return (all.length > 1 ? [`${all.length} words.`, ...all] : all).join(" ");
}

/** Draws the board, and turns over the places that are fresh. */
export function drawBoard(board: HTMLElement, view: View, fresh: readonly number[] = []): void {
  const all = words(view.tiles);
  const longest = Math.max(...all.map((word) => word.length));
  // The places that a line has room for: the longest word, or a good part of a phrase.
  const span = Math.max(longest + 0.8, 7, Math.min(view.tiles.length * 0.62, 16));
  board.style.setProperty("--span", String(span));
  board.ariaLabel = spokenBoard(view);
  const place = ([position, tile]: [number, Tile]) => {
    const text = "text" in tile ? capital(tile.text, view) : "";
    return element(
      "span",
      { class: `tile ${tile.type}${fresh.includes(position) ? " fresh" : ""}` },
      text,
    );
  };
  const lang = view.language ?? undefined;
  board.replaceChildren(
    ...all.map((word) => element("span", { class: "word", lang }, ...word.map(place))),
  );
}
