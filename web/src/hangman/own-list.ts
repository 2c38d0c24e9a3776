import type { Layout } from "parlor-games/hangman";
import { byId } from "../site/dom.ts";
import { dismiss, notify, sentence } from "../site/notices.ts";
import { counted } from "../site/counted.ts";
import { lastChoices } from "./choices.ts";
import { dealer } from "./dealer.ts";
import type { OwnList } from "./dealer.worker.ts";
import { Form, offerLanguages } from "./form.ts";
import { LIST_NOTICE, start } from "./session.ts";
import { viewOnTable } from "./table.ts";

const WARNINGS_SHOWN = 3;

const text = byId("list-text", HTMLTextAreaElement);
const file = byId("list-file", HTMLInputElement);
const language = byId("list-language", HTMLSelectElement);
const layout = byId("list-layout", HTMLSelectElement);
const polite = byId("list-polite", HTMLInputElement);

const form = new Form("list", async () => {
  const list = await dealer.readList({
    source: file.files?.[0] ?? text.value,
    language: language.value,
    layout: layout.value as Layout,
    polite: polite.checked,
  });
  const choices = { ...lastChoices(), source: "own", category: undefined, difficulty: undefined };
  if (!(await start({ ...choices, evil: false }, list))) return false;
  report(list);
  return true;
});

// A file comes before the text, so typing puts the file away.
text.addEventListener("input", () => (file.value = ""));

export async function openOwnList(): Promise<void> {
  await offerLanguages(language, viewOnTable()?.language ?? "en");
  form.open();
}

/** Says what was made of the list, with a way back to it if that took a guess. */
function report({ size, offensive, warnings }: OwnList): void {
  const told = warnings.filter(({ type }) => type !== "repeated");
  const lines = told.slice(0, WARNINGS_SHOWN).map(({ type, line, message }) => {
    return sentence(`line ${line}${type === "skipped" ? " is left out" : ""}: ${message}`);
  });
  if (told.length > lines.length) lines.push(`And ${told.length - lines.length} more like that.`);
  if (offensive > 0) lines.push(`Left out as offensive: ${offensive}.`);
  const change = () => {
    dismiss(LIST_NOTICE);
    form.open();
  };
  notify([`Playing your list of ${counted(size, "puzzle")}.`, ...lines].join(" "), {
    id: LIST_NOTICE,
    actions: lines.length > 0 ? [{ label: "Change how it is read", run: change }] : [],
  });
}
