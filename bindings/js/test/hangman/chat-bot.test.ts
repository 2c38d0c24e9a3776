import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { reply } from "../../examples/chat-bot/bot.js";
import { answerOf } from "./samples.js";

test("the chat bot keeps a game and a streak for each chat", async () => {
  const store = new Map<string, string>();
  assert.match(await reply(store, "ann", "hello"), /^Hangman!.*\n_ .*\n.*lives: 8/);
  await reply(store, "bo", "hello");
  assert.match(await reply(store, "ann", "/hint"), /^Hint: \w\n.*\n.*lives: 7/);
  assert.match(await reply(store, "bo", "/clue"), /^Clue: .+\n.*\n.*lives: 8/);
  assert.equal(await reply(store, "bo", "/clue"), "No life lost: the clue is already shown.");
  for (const streak of [1, 2]) {
    const answer = answerOf(store.get("ann") ?? "");
    const won = `Yes!\nYou won: it was "${answer}". Streak: ${streak}. Send /new.`;
    assert.equal(await reply(store, "ann", answer), won);
    assert.match(await reply(store, "ann", "/new"), /^A new word/);
  }
});

test("the chat bot's game outlives its process", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-bot-"));
  context.after(() => {
    rmSync(folder, { recursive: true });
  });
  const main = fileURLToPath(new URL("../../examples/chat-bot/main.ts", import.meta.url));
  const send = (message: string) =>
    execFileSync(process.execPath, ["--import", "tsx", main, folder, message], {
      encoding: "utf8",
    });
  assert.match(send("hello"), /^Hangman!/);
  assert.match(send(answerOf(readFileSync(join(folder, "shell.json"), "utf8"))), /You won/);
});
