// It waits for the service worker, which has to see what a worker fetches.
import "../site/page.ts";
import { proxy, wrap } from "comlink";
import type { Remote } from "comlink";
import { button, element } from "../site/dom.ts";
import { announce, sentence } from "../site/notices.ts";
import type { Clerk, Report } from "./clerk.worker.ts";

/** Quick work shows no bar, which would only flicker. In milliseconds. */
const PATIENCE = 200;

interface Hired {
  worker: Worker;
  clerk: Remote<Clerk>;
  /** A worker that fails to start never answers. */
  broken: Promise<never>;
}

function hire(): Hired {
  const worker = new Worker(new URL("./clerk.worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => {
      reject(new Error("the solver could not be loaded; check your connection"));
    });
  });
  return { worker, clerk: wrap<Clerk>(worker), broken };
}

/** The package names the option at fault, which means nothing to a visitor. */
function inPlainWords(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return sentence(message.replace(/^options\.\w+: /, "").slice(0, 400));
}

/** A worker for one half of the page, with its progress, its Stop button and its errors. */
export class Desk {
  readonly #label = element("span");
  readonly #bar = element("progress");
  readonly #progress: HTMLElement;
  readonly #problem = element("p", { class: "error", role: "alert" });
  #hired: Hired | undefined;
  /** Counts the jobs, as only the latest is of any interest. */
  #job = 0;

  constructor(root: HTMLElement) {
    const stop = button("Stop", () => this.#stop(), "small quiet");
    const label = element("label", { class: "field" }, this.#label, this.#bar);
    this.#progress = element("div", { class: "progress", hidden: true }, label, stop);
    root.append(this.#progress, this.#problem);
  }

  /** Asks something of the worker, and shows nothing. */
  ask<Result>(question: (clerk: Remote<Clerk>) => Promise<Result>): Promise<Result> {
    const { clerk, broken } = (this.#hired ??= hire());
    broken.catch(() => (this.#hired = undefined));
    return Promise.race([question(clerk), broken]);
  }

  /** Gives the work's result, or nothing if it failed, was stopped or was overtaken. */
  async run<Result>(
    work: (clerk: Remote<Clerk>, report: Report) => Promise<Result>,
  ): Promise<Result | undefined> {
    const job = ++this.#job;
    const isLatest = () => job === this.#job;
    // An overtaken job still reports, as the latest may be waiting for the same download.
    const report: Report = (text, fraction) => this.#show(text, fraction);
    const timer = setTimeout(() => {
      if (isLatest()) this.#progress.hidden = false;
    }, PATIENCE);
    this.complain("");
    this.#show("Working…");
    try {
      const result = await this.ask((clerk) => work(clerk, proxy(report)));
      return isLatest() ? result : undefined;
    } catch (error) {
      if (!isLatest()) return undefined;
      this.complain(inPlainWords(error));
      // A worker never asks again for a module that it failed to load, but a new one does.
      if (String(error).includes("cannot load")) this.#dismiss();
      return undefined;
    } finally {
      clearTimeout(timer);
      if (isLatest()) this.#progress.hidden = true;
    }
  }

  complain(text: string): void {
    this.#problem.textContent = text;
  }

  #show(text: string, fraction?: number): void {
    const isNews = text !== this.#label.textContent && fraction !== undefined;
    if (isNews) announce(text);
    this.#label.textContent = text;
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }

  #dismiss(): void {
    this.#hired?.worker.terminate();
    this.#hired = undefined;
  }

  #stop(): void {
    this.#job++;
    this.#dismiss();
    this.#progress.hidden = true;
    announce("Stopped.");
  }
}
