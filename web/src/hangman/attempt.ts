import { byId } from "../site/dom.ts";
import { sentence } from "../site/notices.ts";
import { drawBoard } from "./board.ts";
import { Form } from "./form.ts";
import { play } from "./session.ts";
import { focusEnding, viewOnTable } from "./table.ts";

const text = byId("attempt-text", HTMLInputElement);

const form = new Form("attempt", async () => {
  const refusal = await play({ type: "solve", answer: text.value });
  if (refusal) throw new Error(`${sentence(refusal.message)} No life lost.`);
  // Nothing behind an open dialog can take the focus.
  form.close();
  focusEnding();
  return true;
});

/** Asks for the whole answer, with the board in sight: a phone's keyboard covers the page. */
export function openAttempt(): void {
  const view = viewOnTable();
  if (!view) return;
  drawBoard(byId("attempt-board", HTMLElement), view);
  text.value = "";
  form.open();
}
