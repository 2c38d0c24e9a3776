import type { View } from "parlor-games/hangman";
import { byId } from "../site/dom.ts";
import drawing from "./scene.svg?raw";

/** From this piece on, the figure has reason to worry. */
const WORRYING_PIECE = 7;

const scene = byId("scene", HTMLElement);
scene.append(new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement);

export function drawScene({ gallows, status, isEvil }: View): void {
  for (const piece of scene.querySelectorAll<SVGElement>("[data-piece]")) {
    piece.classList.toggle("drawn", Number(piece.dataset.piece) <= gallows);
  }
  const inPlay = gallows < WORRYING_PIECE ? "calm" : "worried";
  scene.dataset.mood = status === "playing" ? inPlay : status;
  scene.classList.toggle("against-evil", isEvil);
  scene.role = "img";
  scene.ariaLabel =
    status === "won" ? "The figure jumps for joy" : `The gallows: ${gallows} of 10 pieces`;
}
