import "../site/page.ts";
import { byId } from "../site/dom.ts";
import { openAttempt } from "./attempt.ts";
import { openSend, receiveWords } from "./friend.ts";
import { listenForLetters } from "./keys.ts";
import { openOptions } from "./options.ts";
import { openOwnList } from "./own-list.ts";
import { leaveFriend, nextWord, play, resume } from "./session.ts";

// A button that looks disabled still asks, so that the game says why not.
const BUTTONS: Record<string, () => unknown> = {
  "show-clue": () => play({ type: "clue" }),
  hint: () => play({ type: "hint" }),
  solve: openAttempt,
  skip: () => nextWord({ skip: true }),
  next: () => nextWord({ skip: false }),
  "leave-friend": leaveFriend,
  "open-options": openOptions,
  "open-list": openOwnList,
  "open-send": openSend,
};

for (const [id, run] of Object.entries(BUTTONS)) {
  byId(id, HTMLButtonElement).addEventListener("click", run);
}
listenForLetters((letter) => void play({ type: "guess", letter }));

if (!(await receiveWords())) await resume();
