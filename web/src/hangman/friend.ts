// A word sent by link. The link is deflated, so it cannot be read at a glance; it is no cipher.

import { byId } from "../site/dom.ts";
import { receiveLinks, shareLink } from "../site/links.ts";
import { fieldsOf } from "../site/versioned.ts";
import { dealer } from "./dealer.ts";
import { Form, offerLanguages } from "./form.ts";
import { receive } from "./session.ts";
import { viewOnTable } from "./table.ts";

const KEY = "word";

const answer = byId("send-answer", HTMLInputElement);
const clue = byId("send-clue", HTMLInputElement);
const language = byId("send-language", HTMLSelectElement);

const form = new Form("send", async () => {
  const word = { answer: answer.value, clue: clue.value, language: language.value };
  // A word that cannot be played is refused now, and not when the friend opens it.
  await dealer.startSingle(word);
  form.close();
  answer.value = clue.value = "";
  const text = JSON.stringify({ version: 1, ...word });
  void shareLink({ page: "hangman/", key: KEY, text, title: "Send this link" });
  return true;
});

export async function openSend(): Promise<void> {
  await offerLanguages(language, viewOnTable()?.language ?? "en");
  form.open();
}

/** Opens the word in the address, if there is one, and any that is pasted there later. */
export function receiveWords(): Promise<boolean> {
  return receiveLinks(KEY, (text) => {
    const { answer, clue, language } = fieldsOf(text);
    if (typeof answer !== "string" || typeof clue !== "string" || typeof language !== "string") {
      throw new Error("it holds no word");
    }
    return receive({ answer, clue, language });
  });
}
