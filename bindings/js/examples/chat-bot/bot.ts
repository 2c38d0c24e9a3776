// Hangman for a chat bot. Between messages a game is only its save, so the bot can restart, or run
// as a serverless function, without losing a word or a streak.

import { ParlorError, Rounds, type RoundsView } from "parlor-games/hangman";

/** Where the saves are: a Map, a folder, Redis or a database's column. */
export interface Store {
  get(chat: string): Promise<string | undefined> | string | undefined;
  set(chat: string, save: string): unknown;
}

/** The answer to a message. Give it one chat's messages one at a time. */
export async function reply(store: Store, chat: string, message: string): Promise<string> {
  const saved = await store.get(chat);
  const rounds = saved === undefined ? new Rounds({ lives: 8 }) : Rounds.load(saved);
  let news = "Hangman! Send a letter, the whole answer, /clue, /hint or /new.";
  try {
    if (saved !== undefined) news = play(rounds, message.trim());
  } catch (error) {
    // A refused move changes nothing, and its message is written for the player.
    if (error instanceof ParlorError) return `No life lost: ${error.message}.`;
    throw error;
  }
  await store.set(chat, rounds.save());
  return `${news}\n${draw(rounds.view())}`;
}

function play(rounds: Rounds, message: string): string {
  if (message === "/new") {
    rounds.nextRound();
    return "A new word.";
  } else if (message === "/clue") {
    rounds.clue();
    return `Clue: ${rounds.view().clue ?? ""}`;
  } else if (message === "/hint") {
    return `Hint: ${rounds.hint().letter ?? ""}`;
  }
  return rounds.guess(message).isCorrect ? "Yes!" : "No.";
}

function draw(view: RoundsView): string {
  if (view.answer !== null) {
    return `You ${view.status}: it was "${view.answer}". Streak: ${view.streak}. Send /new.`;
  }
  const board = view.tiles.map((tile) => (tile.type === "hidden" ? "_" : tile.text)).join(" ");
  const missed = view.misses.join(" ") || "nothing";
  return `${board}\n${view.category ?? "anything"} | lives: ${view.livesLeft} | missed: ${missed}`;
}
