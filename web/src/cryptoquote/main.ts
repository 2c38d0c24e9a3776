import "../site/page.ts";
import { Cryptoquote } from "parlor-games/cryptoquote";
import { confirmFirst } from "../site/dialog.ts";
import { byId } from "../site/dom.ts";
import { chooseFile, saveFile } from "../site/files.ts";
import { receiveLinks, shareLink } from "../site/links.ts";
import { dismiss, notify, sentence } from "../site/notices.ts";
import { Slot } from "../site/storage.ts";
import { counted } from "../site/counted.ts";
import { markSolved, nameOfDay, streak, today } from "./calendar.ts";
import { choices, choose, SHELVES } from "./choices.ts";
import type { Shelf } from "./choices.ts";
import { askForOwn, askForRandom } from "./dialogs.ts";
import { dailyPuzzle, fromLink, isUnderWay, linkTo, randomPuzzle } from "./puzzles.ts";
import { Table } from "./table.ts";

const LINK = "puzzle";
const LARGEST_FILE = 1 << 20;

const part = (id: string) => byId(id, HTMLElement);

function slotFor(shelf: Shelf): Slot<Cryptoquote> {
  return new Slot({
    key: `cryptoquote/${shelf}`,
    what: `your ${shelf} cryptoquote`,
    parse: (text) => Cryptoquote.load(text),
    onChange(game) {
      if (game && shelf === open?.shelf) show(shelf, game);
    },
  });
}

let open: { shelf: Shelf; game: Cryptoquote } | undefined;
const slots = { daily: slotFor("daily"), random: slotFor("random"), received: slotFor("received") };
const table = new Table((game) => {
  if (!open) return;
  if (open.shelf === "daily" && game.view().status === "won") markSolved(Number(game.seed));
  slots[open.shelf].write(game.attempt());
  drawHeading();
});

function show(shelf: Shelf, game: Cryptoquote): void {
  open = { shelf, game };
  table.show(game);
  drawHeading();
}

function drawHeading(): void {
  if (!open) return;
  const { shelf, game } = open;
  const isToday = Number(game.seed) === today();
  const { difficulty } = game.rating();
  const days = shelf === "daily" ? streak() : 0;
  part("title").textContent = {
    daily: isToday ? "Today’s puzzle" : "An earlier day’s puzzle",
    random: "A random puzzle",
    received: "A puzzle for you",
  }[shelf];
  part("facts").textContent = [
    shelf === "daily" && nameOfDay(Number(game.seed)),
    difficulty.charAt(0).toUpperCase() + difficulty.slice(1),
    game.view().form === "patristocrat" && "No word breaks",
    days > 0 && `Streak: ${counted(days, "day")}`,
  ]
    .filter(Boolean)
    .join(" · ");
  part("tomorrow").hidden = shelf !== "daily" || !isToday;
  part("next").hidden = shelf === "received" || (shelf === "daily" && isToday);
  part("next").textContent = shelf === "daily" ? "Go to today’s" : "New puzzle";
  for (const each of SHELVES) part(each).ariaPressed = String(each === shelf);
  part("received").hidden = shelf !== "received" && !slots.received.read();
}

function start(shelf: Shelf, game: Cryptoquote): void {
  choose({ shelf });
  show(shelf, game);
  slots[shelf].write(game.attempt());
}

/** Shows the game that a shelf holds, or starts one. An earlier day's stays only if half solved. */
async function turnTo(shelf: Shelf): Promise<void> {
  const kept = slots[shelf].read();
  if (kept && (shelf !== "daily" || Number(kept.seed) === today() || isUnderWay(kept))) {
    choose({ shelf });
    show(shelf, kept);
  } else if (shelf === "received") {
    await turnTo("daily");
  } else {
    start(shelf, await (shelf === "daily" ? dailyPuzzle(today()) : randomPuzzle(choices())));
  }
}

/** Where the visitor left off, unless they went on from one day's puzzle and another has come. */
function firstShelf(): Shelf {
  const { shelf } = choices();
  const daily = shelf === "random" ? slots.daily.read() : undefined;
  return daily && Number(daily.seed) !== today() && !isUnderWay(daily) ? "daily" : shelf;
}

async function mayReplace(shelf: Shelf, yes: string): Promise<boolean> {
  const kept = slots[shelf].read();
  const text = `You have a half-solved ${shelf} puzzle, and this one takes its place.`;
  return !kept || !isUnderWay(kept) || confirmFirst("Leave the other puzzle?", text, yes);
}

async function next(): Promise<void> {
  if (open?.shelf === "daily") {
    if (await mayReplace("daily", "Play today’s")) start("daily", await dailyPuzzle(today()));
    return;
  }
  const kept = slots.random.read();
  const warning = kept && isUnderWay(kept) ? "It takes the place of your half-solved one." : "";
  const chosen = await askForRandom(choices(), warning);
  if (!chosen) return;
  choose(chosen);
  start("random", await randomPuzzle(chosen, kept));
  table.focus();
}

async function another(): Promise<void> {
  const kept = slots.random.read();
  if (kept?.view().status === "playing") await turnTo("random");
  else start("random", await randomPuzzle(choices(), kept));
  table.focus();
}

/** A link that is opened twice goes on where the player was. */
async function receive(game: Cryptoquote, isLink: boolean): Promise<void> {
  const kept = slots.received.read();
  if (isLink && kept && linkTo(kept) === linkTo(game)) await turnTo("received");
  else if (await mayReplace("received", "Open this one")) start("received", game);
}

async function openFile(): Promise<void> {
  const file = await chooseFile(".json");
  if (!file) return;
  if (file.size > LARGEST_FILE) throw new Error("It is too large to be a saved game.");
  await receive(Cryptoquote.load(await file.text()), false);
}

async function send(game: Cryptoquote | undefined): Promise<void> {
  if (!game) return;
  await shareLink({
    page: "cryptoquote/",
    key: LINK,
    text: linkTo(game),
    title: "Send this puzzle",
  });
}

async function giveUp(): Promise<void> {
  const game = open?.game;
  const isSure = await confirmFirst("Give up?", "You will see the answer.", "Give up");
  if (isSure && game === open?.game) table.giveUp();
}

function attempt(deed: () => Promise<void>, failure = "The puzzle cannot be loaded."): void {
  dismiss("puzzle");
  deed().catch((error: unknown) => {
    const actions = [{ label: "Try again", run: () => attempt(deed, failure) }];
    notify(`${failure} ${sentence(error).slice(0, 300)}`, {
      id: "puzzle",
      kind: "problem",
      actions,
    });
  });
}

function onPress(id: string, deed: () => Promise<void>, failure?: string): void {
  part(id).addEventListener("click", () => attempt(deed, failure));
}

for (const shelf of SHELVES) onPress(shelf, () => turnTo(shelf));
onPress("next", next);
onPress("another", another);
onPress("give-up", giveUp);
onPress("pass-on", () => send(open?.game));
onPress("compose", async () => send(await askForOwn()));
onPress("open-file", openFile, "This file cannot be opened.");
part("save-file").addEventListener("click", () => {
  if (open) saveFile("cryptoquote.json", open.game.attempt(), "application/json");
});
// A tab that is left open overnight offers the new day's puzzle.
document.addEventListener("visibilitychange", drawHeading);

attempt(async () => {
  await receiveLinks(LINK, (text) => receive(fromLink(text), true));
  if (!open) await turnTo(firstShelf());
});
