// The pictures. Nothing here knows a rule, or how anything moves.

import type { Actor, Board, Colour, Frame, View } from "parlor-games/match3";

export const CELL = 96;

/** Each colour has a shape too, for players who cannot tell the colours apart. */
const GEMS: Record<Colour, [fill: string, corners: number]> = {
  A: ["#f0506e", 4],
  B: ["#4aa8ff", 40],
  C: ["#4cd787", 6],
  D: ["#ffd23f", 3],
  E: ["#b57bff", 5],
  F: ["#ff9142", 8],
  G: ["#45e0dc", 7],
  H: ["#f2f2f2", 10],
};
const MARKS: Record<string, string> = { row: "↔", column: "↕" };
const LAYERS = { under: "#ff8fd066", in: "#a9744a", over: "#dfe6ff55" };

export function draw(canvas: HTMLCanvasElement, board: Board, frame: Frame): void {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.reset();
  pen.setTransform(CELL, 0, 0, CELL, CELL / 2, CELL / 2);
  pen.fillStyle = "#2b2750";
  for (const [row, tiles] of board.tiles.entries()) {
    for (const [column, tile] of tiles.entries()) {
      if (tile) pen.fillRect(column - 0.48, row - 0.48, 0.96, 0.96);
    }
  }
  for (const actor of frame.actors) {
    pen.save();
    if (actor.clip) {
      pen.beginPath();
      pen.rect(actor.clip.column - 0.5, actor.clip.row - 0.5, 1, 1);
      pen.clip();
    }
    pen.translate(actor.x, actor.y);
    pen.rotate(actor.angle);
    pen.scale(actor.scaleX, actor.scaleY);
    pen.globalAlpha = actor.opacity;
    paint(pen, actor);
    pen.restore();
  }
}

function paint(pen: CanvasRenderingContext2D, { thing, place, width, height }: Actor): void {
  let mark = "✦";
  pen.beginPath();
  if (thing.type === "element") {
    pen.fillStyle = LAYERS[place];
    pen.roundRect(0.03 - width / 2, 0.03 - height / 2, width - 0.06, height - 0.06, 0.12);
    mark = place === "in" ? String(thing.element.layers ?? "") : "";
  } else if (thing.type === "piece") {
    const { piece } = thing;
    const [fill, corners] = "colour" in piece && piece.colour ? GEMS[piece.colour] : ["#fff", 40];
    pen.fillStyle = fill;
    for (let corner = 0; corner < corners; corner++) {
      const angle = (2 * Math.PI * corner) / corners;
      pen.lineTo(0.4 * Math.sin(angle), -0.4 * Math.cos(angle));
    }
    if (piece.type === "special") mark = MARKS[piece.name] ?? "✦";
    else mark = piece.type === "item" ? "▼" : "";
  }
  pen.fill();
  pen.scale(1 / CELL, 1 / CELL);
  pen.fillStyle = "#191631";
  pen.font = "bold 40px system-ui";
  pen.textAlign = "center";
  pen.fillText(mark, 0, 14);
}

export function standing(view: View): string {
  if (view.status !== "playing") return `You ${view.status}, with ${view.score} points`;
  const goals = view.goals.map(({ kind, done, target }) => {
    return `${"name" in kind ? kind.name : kind.type} ${done}/${target}`;
  });
  const { millisLeft, movesLeft } = view;
  const left =
    millisLeft === null ? `${movesLeft ?? "∞"} moves` : `${Math.ceil(millisLeft / 1000)} s`;
  return [`${view.score} points`, left, ...goals].join(" · ");
}
