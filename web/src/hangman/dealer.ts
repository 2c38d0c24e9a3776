import { wrap } from "comlink";
import { byId } from "../site/dom.ts";
import type { Dealer } from "./dealer.worker.ts";

const worker = new Worker(new URL("./dealer.worker.ts", import.meta.url), { type: "module" });

export const dealer = wrap<Dealer>(worker);

/** A worker that fails to start never answers. */
const broken = new Promise<never>((_, reject) => {
  worker.addEventListener("error", () => {
    reject(new Error("the game could not be loaded; check your connection"));
  });
});

/** A quicker answer than this needs no sign of waiting. */
const PATIENCE_MS = 200;

const table = byId("table", HTMLElement);
let line: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Runs jobs one at a time, so that letters typed while the host thinks are played in order. */
export function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
  waiting++;
  table.ariaBusy = "true";
  const done = line.then(async () => {
    const timer = setTimeout(() => table.classList.add("thinking"), PATIENCE_MS);
    try {
      return await Promise.race([job(), broken]);
    } finally {
      clearTimeout(timer);
      table.classList.remove("thinking");
      if (--waiting === 0) table.ariaBusy = "false";
    }
  });
  line = done.catch(() => undefined);
  return done;
}
