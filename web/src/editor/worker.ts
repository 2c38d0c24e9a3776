// Plays the editor's games, so that the page never waits for them.

import { Errand, initSync } from "../../built/editor/editor.js";

/** The module comes first. A number with no order cancels it. */
export type Request = { module: WebAssembly.Module } | { number: number; order?: string };

export interface Reply {
  number: number;
  finding: string | undefined;
  isLast: boolean;
}

/** How long an errand runs before the others, and new requests, have their turn, in milliseconds. */
const TURN = 25;
/** Each reply costs the page a frame, so after its first an errand replies no more often than this. */
const REPLY_EVERY = 200;

const errands = new Map<number, { errand: Errand; replyAt: number }>();
// Unlike a timer, a message is not slowed down while the tab is out of sight.
const { port1: clock, port2: bell } = new MessageChannel();
let isBusy = false;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) initSync({ module: data.module });
  else if (data.order === undefined) forget(data.number);
  else errands.set(data.number, { errand: new Errand(data.order), replyAt: 0 });
  if (!isBusy) goOn();
});

clock.onmessage = () => {
  for (const [number, entry] of errands) {
    const end = performance.now() + TURN;
    let isLast = false;
    while (!isLast && performance.now() < end) isLast = !entry.errand.step();
    if (isLast || end >= entry.replyAt) {
      postMessage({ number, finding: entry.errand.finding(), isLast } satisfies Reply);
      entry.replyAt = end + REPLY_EVERY;
    }
    if (isLast) forget(number);
  }
  goOn();
};

function goOn(): void {
  isBusy = errands.size > 0;
  if (isBusy) bell.postMessage(null);
}

function forget(number: number): void {
  errands.get(number)?.errand.free();
  errands.delete(number);
}
