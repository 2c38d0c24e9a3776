// Match-3 on a canvas: `npx vite examples/canvas`. Drag a gem. `?level=12&seed=1` picks a game.

import { Level, Match3, ParlorError, Timeline, type Cell, type Swap } from "parlor-games/match3";

import { CELL, draw, standing } from "./draw.js";

const query = new URLSearchParams(location.search);
const level = Level.shipped(Number(query.get("level") ?? 8));
const game = new Match3({ level, seed: query.has("seed") ? Number(query.get("seed")) : undefined });
let view = game.view();

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const status = document.querySelector("p") as HTMLElement;
canvas.width = view.board.width * CELL;
canvas.height = view.board.height * CELL;
document.querySelector("h1")?.append(level.name);

const reducedMotion = matchMedia("(prefers-reduced-motion)").matches;
let timeline = Timeline.dealing(view.board, { reducedMotion });
let began = performance.now();
let held: { swap: Swap; share: number } | undefined;

const seconds = () => (performance.now() - began) / 1000;

/** Where the pointer is, in cells. The middle of a cell is at its column and row. */
function place(event: PointerEvent): Cell {
  const size = canvas.clientWidth / view.board.width;
  return { column: event.offsetX / size - 0.5, row: event.offsetY / size - 0.5 };
}

canvas.onpointerdown = (event) => {
  if (seconds() < timeline.duration || view.status !== "playing") return;
  const { column, row } = place(event);
  const from = { column: Math.floor(column + 0.5), row: Math.floor(row + 0.5) };
  held = { swap: { from, to: from }, share: 0 };
  canvas.setPointerCapture(event.pointerId);
};

canvas.onpointermove = (event) => {
  if (!held) return;
  const [{ from }, now] = [held.swap, place(event)];
  const [right, down] = [now.column - from.column, now.row - from.row];
  const [axis, way] = Math.abs(right) > Math.abs(down) ? ["column", right] : ["row", down];
  const to = { ...from, [axis]: Math.max(0, from[axis as keyof Cell] + Math.sign(way)) };
  held = { swap: { from, to }, share: Math.min(1, Math.abs(way)) };
};

canvas.onpointerup = () => {
  if (held && held.share > 0.4) play(held.swap, held.share);
  held = undefined;
};

function play(swap: Swap, dragged: number): void {
  try {
    timeline = new Timeline(game.swap(swap), { dragged, reducedMotion });
  } catch (error) {
    if (!(error instanceof ParlorError)) throw error;
    timeline = Timeline.refusal(view.board, swap, { dragged, reducedMotion });
  }
  began = performance.now();
  view = game.view();
}

let ticked = Math.round(performance.now());

/** Runs a level's clock. A game that has ended refuses a tick. */
function tick(): void {
  const millis = Math.round(performance.now()) - ticked;
  ticked += millis;
  if (view.status !== "playing" || view.millisLeft === null) return;
  game.tick(millis);
  view = game.view();
}

requestAnimationFrame(function show() {
  tick();
  const now = seconds();
  draw(
    canvas,
    view.board,
    held ? timeline.draggedFrame(held.swap, held.share) : timeline.frame(now),
  );
  status.ariaBusy = String(now < timeline.duration);
  if (now >= timeline.duration && status.textContent !== standing(view)) {
    status.textContent = standing(view);
  }
  requestAnimationFrame(show);
});
