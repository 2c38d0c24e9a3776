// The conformance suite's files, and its Rust spellings in the package's.

import { readFileSync } from "node:fs";

import type { Action, Effect, GoalKind, Match3, Outcome, View } from "parlor-games/match3";

export function conformanceFile(path: string): string {
  return readFileSync(new URL(`../../../../conformance/${path}`, import.meta.url), "utf8");
}

export function camelCase(name: string): string {
  return name.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A variant as serde writes it: a name alone, or an object of one key. */
export function variant(json: unknown): [string, unknown] {
  const [name, fields] =
    typeof json === "string" ? [json] : (Object.entries(json as object)[0] ?? []);
  return [camelCase(name ?? ""), fields];
}

/** Cells are `[column, row]` in Rust's JSON. */
function withCells(json: unknown): unknown {
  if (Array.isArray(json)) {
    const [column, row] = json as unknown[];
    return typeof column === "number" ? { column, row } : json.map(withCells);
  }
  if (typeof json !== "object" || json === null) return json;
  return Object.fromEntries(Object.entries(json).map(([key, it]) => [key, withCells(it)]));
}

function tagged(json: unknown): { type: string } {
  const [type, fields] = variant(json);
  const rest = withCells(Array.isArray(fields) ? { cell: fields } : fields) as object | undefined;
  return { type, ...rest };
}

function effect(json: unknown): Effect {
  const [type, fields = {}] = variant(json);
  const { blast, piece, element, boosters, ...rest } = fields as Record<string, unknown>;
  const more: Record<string, unknown> = {};
  if (blast) more.blast = { type: blast };
  if (piece) {
    const [name, colour] = variant(piece)[1] as [string, string | null];
    more.piece = { type: "special", name, colour };
  }
  if (element) Object.assign(more, element, { part: undefined });
  if (boosters) {
    const singular = (key: string) => (key === "extra_moves" ? key : key.slice(0, -1));
    const counts = Object.entries(boosters).map(([key, it]) => [
      camelCase(singular(key)),
      it as number,
    ]);
    more.boosters = Object.fromEntries(counts);
  }
  return { type, ...(withCells(rest) as object), ...more } as Effect;
}

/** Plays a line of a golden playthrough, such as `> {"tick":{"millis":5}}`. */
export function play(game: Match3, line: string): Outcome {
  const step: unknown = JSON.parse(line.slice("> ".length));
  const [type, fields] = variant(step);
  if (type === "effect") return game.applyEffect(effect(fields));
  return game.apply(
    (type === "boost" ? { type, booster: tagged(fields) } : tagged(step)) as Action,
  );
}

function goalName(kind: GoalKind): string {
  if (kind.type === "element") return kind.name;
  if (kind.type === "collect") return `collect ${kind.colour}`;
  return "name" in kind ? `${kind.type} ${kind.name}` : kind.type;
}

/** The two lines that a golden playthrough has for a view. */
export function draw(view: View): [string, string] {
  const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const status = capital(view.status) + (view.loss ? `(${capital(view.loss)})` : "");
  const parts = [status, `level ${view.levelNumber}`, `score ${view.score}`];
  if (view.bar) parts.push(`bar ${view.bar.points}/${view.bar.target}`);
  if (view.movesLeft !== null) parts.push(`${view.movesLeft} moves left`);
  if (view.millisLeft !== null && !view.bar) parts.push(`${view.millisLeft} ms left`);
  parts.push(...view.goals.map((goal) => `${goalName(goal.kind)} ${goal.done}`));
  return [view.board.text, parts.join(", ")];
}
