// What the visitor can do: each deed reads the stored game, asks the worker, and stores the answer.

import type { Action } from "parlor-games/hangman";
import { confirmFirst } from "../site/dialog.ts";
import { dismiss, sentence } from "../site/notices.ts";
import { keepChoices, lastChoices, USUAL, type Choices } from "./choices.ts";
import { dealer, inTurn } from "./dealer.ts";
import type { Fault, Position, Word } from "./dealer.worker.ts";
import { Kept } from "./kept.ts";
import { remark, showGame, showTurn } from "./table.ts";

/** What was made of the visitor's list. It goes when another game starts. */
export const LIST_NOTICE = "list";

const catchUp = () => void resume();
const rounds = new Kept("rounds", "hangman/game", "your hangman game", catchUp);
/** While a friend's word is stored, it is the game on the table, and the visitor's own waits. */
const friend = new Kept("single", "hangman/friend", "your friend's word", catchUp);
const list = new Kept("rounds", "hangman/list", "your word list");

async function current(): Promise<[Kept, Position]> {
  for (;;) {
    const sent = await friend.read();
    if (sent) return [friend, sent];
    const own = await rounds.read();
    if (own) return [rounds, own];
    await rounds.replace(undefined, await firstGame());
  }
}

/** The last choices may need what is gone, such as a list or the network. */
async function firstGame(): Promise<Position> {
  try {
    return await dealer.start(lastChoices(), (await list.read())?.save);
  } catch {
    keepChoices(USUAL);
    return dealer.start(USUAL);
  }
}

async function show(): Promise<void> {
  const [, { view }] = await current();
  showGame(view, lastChoices());
}

function streakOf(position: Position | undefined): number {
  return position && "streak" in position.view ? position.view.streak : 0;
}

/** Asks first if the later position has lost the streak. */
async function mayLeave(earlier: Position | undefined, later: Position): Promise<boolean> {
  const before = streakOf(earlier);
  if (streakOf(later) >= before) return true;
  return confirmFirst("Leave this word?", `That ends your streak of ${before}.`, "Leave it");
}

export function resume(): Promise<void> {
  return inTurn(show);
}

/** Plays an action, and gives the reason if it is refused. */
export function play(action: Action): Promise<Fault | undefined> {
  return inTurn(async () => {
    const [kept, earlier] = await current();
    const turn = await dealer.play(kept.kind, earlier.save, action);
    if ("code" in turn) {
      // Letters that were typed ahead should not talk over the ending.
      if (turn.code !== "gameOver") remark(`${sentence(turn.message)} No life lost.`);
      return turn;
    }
    if (await kept.replace(earlier, turn)) showTurn(turn.view, lastChoices(), action, turn.outcome);
    else await show();
    return undefined;
  });
}

/** Deals the next word. Unless it is to skip, the game must be over: a second press does nothing. */
export function nextWord({ skip }: { skip: boolean }): Promise<void> {
  return inTurn(async () => {
    const [kept, earlier] = await current();
    if (!skip && earlier.view.status === "playing") return;
    if (kept === friend) {
      await friend.remove();
    } else {
      const later = await dealer.next(earlier.save);
      if (!(await mayLeave(earlier, later))) return;
      await rounds.replace(earlier, later);
    }
    await show();
  });
}

export function leaveFriend(): Promise<void> {
  return inTurn(async () => {
    await friend.remove();
    await show();
  });
}

export function receive(word: Word): Promise<void> {
  return inTurn(async () => {
    dismiss(LIST_NOTICE);
    const [earlier, later] = [await friend.read(), await dealer.startSingle(word)];
    const isUnderWay = earlier?.view.status === "playing";
    const text = "You have not finished another friend’s word, and this one takes its place.";
    if (!isUnderWay) await friend.write(later);
    // A link that is opened twice goes on where the player was.
    else if (!(await dealer.isOf(earlier.save, word))) {
      if (await confirmFirst("Leave the other word?", text, "Open this one"))
        await friend.write(later);
    }
    await show();
  });
}

export async function ownList(): Promise<string | undefined> {
  return (await inTurn(() => list.read()))?.save;
}

/** Starts new rounds that carry the streak on, and says whether the visitor went through with it. */
export function start(choices: Choices, newList?: Position): Promise<boolean> {
  return inTurn(async () => {
    const words = newList ?? (choices.source === "own" ? await list.read() : undefined);
    for (;;) {
      const earlier = await rounds.read();
      const later = await dealer.start(choices, words?.save, earlier?.save);
      if (!(await mayLeave(earlier, later))) return false;
      if (await rounds.replace(earlier, later)) break;
    }
    keepChoices(choices);
    dismiss(LIST_NOTICE);
    if (newList) await list.write(newList);
    await friend.remove();
    await show();
    return true;
  });
}
