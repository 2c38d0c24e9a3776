import type { Reading, Solution } from "parlor-games/cryptoquote";
import { button, byId, element } from "../site/dom.ts";

type Pins = ReadonlyMap<string, string>;
type Pin = (letters: [sign: string, plain: string][]) => void;

const part = (id: string) => byId(id, HTMLElement);
const inOrder = new Intl.Collator("en", { numeric: true });

/** The key's fields outlive a new solution, so that the focus and a phone's keyboard stay. */
const fields = new Map<string, HTMLInputElement>();

export function drawSolution(solution: Solution | undefined, pins: Pins, pin: Pin): void {
  const [best, ...others] = solution?.readings ?? [];
  part("solution").hidden = !best;
  if (!solution || !best) return;
  part("copy").textContent = "Copy";
  part("findings").textContent = findings(solution, best);
  drawReading(solution, pins);
  drawKey(solution, best, pins, pin);
  const hadFocus = part("others").contains(document.activeElement);
  part("others-part").hidden = others.length === 0;
  part("others").replaceChildren(...others.map((other) => rival(other, best, pin)));
  if (hadFocus) part("copy").focus();
}

function drawReading({ pieces, unsure }: Solution, pins: Pins): void {
  const drawn = pieces.map(({ text, sign }) => {
    if (sign === null) return text;
    const tag = pins.has(sign) ? "b" : unsure.includes(sign) ? "mark" : "span";
    const made = element(tag, {}, text);
    // A short cut for a pointer. A keyboard has the key's own fields.
    made.addEventListener("click", () => {
      if (getSelection()?.isCollapsed ?? true) fields.get(sign)?.focus();
    });
    return made;
  });
  part("reading").replaceChildren(...drawn);
}

function drawKey({ unsure }: Solution, { letters }: Reading, pins: Pins, pin: Pin): void {
  const signs = Object.keys(letters).sort(inOrder.compare);
  if (signs.join(" ") !== [...fields.keys()].join(" ")) {
    fields.clear();
    part("key").replaceChildren(...signs.map((sign) => keyField(sign, pin)));
  }
  for (const [sign, field] of fields) {
    const state = pins.has(sign) ? "pinned" : unsure.includes(sign) ? "unsure" : "";
    field.className = state;
    field.ariaLabel = `${sign} stands for${state && ` (${state})`}`;
    field.value = pins.get(sign) ?? letters[sign] ?? "";
    if (field === document.activeElement) field.select();
  }
}

function keyField(sign: string, pin: Pin): HTMLElement {
  const field = element("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const take = (text: string | null) => pin([[sign, Array.from(text?.trim() ?? "").at(-1) ?? ""]]);
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", (event) => {
    if (event instanceof InputEvent && !event.isComposing) take(event.data);
  });
  field.addEventListener("compositionend", (event) => take(event.data));
  fields.set(sign, field);
  return element("label", {}, field, element("span", { "aria-hidden": "true" }, sign));
}

function findings(solution: Solution, { letters }: Reading): string {
  const { unsure, keyShape, notation, hasWordBreaks, clues, isCutShort } = solution;
  const doubts = unsure.map((sign) => `${sign} = ${letters[sign] ?? ""}`);
  const given = Object.entries(clues).map(([cipher, plain]) => `${cipher} = ${plain}`);
  return [
    doubts.length > 0
      ? `Unsure, and marked: ${doubts.join(", ")}.`
      : "No other reading comes close.",
    keyShape && `The key is ${keyShape.description}.`,
    notation !== "letters" && `Each of its ${notation} was read as a letter.`,
    !hasWordBreaks && "Its word breaks were put back.",
    given.length > 0 && `Its own clues were used: ${given.join(", ")}.`,
    isCutShort && "The search was cut short, so a pin may find a better reading.",
  ]
    .filter(Boolean)
    .join(" ");
}

function rival(other: Reading, best: Reading, pin: Pin): HTMLElement {
  const changes = Object.entries(other.letters).filter(([sign, it]) => it !== best.letters[sign]);
  const times = 2 ** (other.bits - best.bits);
  const odds =
    times < 1.5
      ? "about as likely"
      : times < 1000
        ? `${Math.round(times)} times less likely`
        : "far less likely";
  const use = button("Use", () => pin(changes), "small");
  use.ariaLabel = `Use ${changes.map((change) => change.join(" = ")).join(", ")}`;
  const text = element("p", {}, other.text, " ", element("span", { class: "hint" }, `(${odds})`));
  return element("li", {}, text, use);
}
