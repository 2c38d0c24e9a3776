import { byId, element } from "../site/dom.ts";
import { difficultyNamed, lastChoices, PACKS } from "./choices.ts";
import { dealer } from "./dealer.ts";
import type { Offer } from "./dealer.worker.ts";
import { Form } from "./form.ts";
import { ownList, start } from "./session.ts";

const source = byId("source", HTMLSelectElement);
const category = byId("category", HTMLSelectElement);
const difficulty = byId("difficulty", HTMLSelectElement);
const lives = byId("lives-choice", HTMLSelectElement);
const evil = byId("evil", HTMLInputElement);

let list: string | undefined;
let offer: Offer = new Map();

const form = new Form("options", () =>
  start({
    source: source.value,
    category: category.value || undefined,
    difficulty: difficultyNamed(difficulty.value),
    lives: Number(lives.value),
    evil: evil.checked,
  }),
);

source.addEventListener("change", () => void form.attempt(() => offerCategories("")));
category.addEventListener("change", offerDifficulties);

export async function openOptions(): Promise<void> {
  list = await ownList();
  const choices = lastChoices();
  source.replaceChildren(
    ...Object.entries(PACKS).map(([value, name]) =>
      element("option", { value, lang: value }, name),
    ),
    ...(list === undefined ? [] : [element("option", { value: "own" }, "My own list")]),
  );
  choose(source, choices.source);
  choose(difficulty, choices.difficulty ?? "");
  choose(lives, String(choices.lives));
  evil.checked = choices.evil;
  form.open();
  await form.attempt(() => offerCategories(choices.category ?? ""));
}

function choose(select: HTMLSelectElement, value: string): void {
  select.value = value;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

async function offerCategories(chosen: string): Promise<void> {
  const asked = source.value;
  const option = (value: string) => {
    return element("option", { value }, value.charAt(0).toUpperCase() + value.slice(1) || "Any");
  };
  // Until the answer comes, the last source's categories must not be on offer.
  category.replaceChildren(option(chosen));
  const answer = await dealer.offer(asked, list);
  if (source.value !== asked) return;
  offer = answer;
  category.replaceChildren();
  for (const name of offer.keys()) category.append(option(name));
  choose(category, chosen);
  offerDifficulties();
}

function offerDifficulties(): void {
  for (const option of difficulty.options) {
    const named = difficultyNamed(option.value);
    option.disabled = named !== undefined && !offer.get(category.value)?.has(named);
    if (option.disabled && option.selected) difficulty.value = "";
  }
}
