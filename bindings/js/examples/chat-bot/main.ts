// One message to the bot, from a shell. Each run is a new process, as each message may be.
//
//     npx tsx examples/chat-bot/main.ts FOLDER MESSAGE

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { reply, type Store } from "./bot.js";

const [folder, ...words] = process.argv.slice(2);
if (folder === undefined) {
  console.error("Give a folder for the saves, and then a message.");
  process.exit(2);
}

const path = (chat: string) => join(folder, `${encodeURIComponent(chat)}.json`);
const files: Store = {
  get: (chat) => (existsSync(path(chat)) ? readFileSync(path(chat), "utf8") : undefined),
  set(chat, save) {
    mkdirSync(folder, { recursive: true });
    // A crash while writing must not leave half a save.
    writeFileSync(`${path(chat)}.new`, save);
    renameSync(`${path(chat)}.new`, path(chat));
  },
};

console.log(await reply(files, "shell", words.join(" ")));
