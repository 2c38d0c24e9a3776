import * as plays from "./play.js";

/** The message is posted at once: a worker that awaited its module would lose it. */
function inWorker(name: keyof typeof plays): Promise<unknown> {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.postMessage(name);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      resolve(data);
    };
    worker.onerror = reject;
  });
}

Object.assign(globalThis, { ...plays, inWorker });
