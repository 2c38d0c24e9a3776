import { saveFile } from "./files.ts";
import { dismiss, notify, sentence } from "./notices.ts";
import { ROOT } from "./root.ts";

/** Storage belongs to a whole host, which may have several copies of the site. */
export const STORAGE_PREFIX = `parlor:${ROOT.pathname}:`;

/** For `parse` to throw when the text was written by a later release. */
export class NewerError extends Error {
  readonly code = "newer";
}

export interface SlotOptions<Value> {
  /** For good, once released: "hangman/game". */
  key: string;
  /** What it holds, as it reads within a sentence: "your hangman game". */
  what: string;
  /** Throws if the text is damaged. An error whose `code` has "newer" in it means just that. */
  parse: (text: string) => Value;
  /** Told when another tab has changed or removed the value. The page should show it. */
  onChange?: (value: Value | undefined) => void;
}

/**
 * One value in the browser's storage. No method throws: trouble gets a notice, and the page plays
 * on from memory. Text that cannot be read is never overwritten, nor is a change from another tab
 * that this one has not seen.
 */
export class Slot<Value> {
  readonly #options: SlotOptions<Value>;
  readonly #name: string;
  /** The stored text when this tab last looked. */
  #seen: string | null = null;
  /** Whether that text has been through `parse`. */
  #checked = false;
  /** Whether that text was refused, and so must stay. */
  #refused = false;
  /** What the page last wrote, if it could not be stored. */
  #unsaved: string | undefined;
  #toldFull = false;

  constructor(options: SlotOptions<Value>) {
    this.#options = options;
    this.#name = STORAGE_PREFIX + options.key;
    const catchUp = () => void this.#catchUp();
    addEventListener("storage", catchUp);
    // A tab that was frozen, or kept for the Back button, has missed those events.
    addEventListener("pageshow", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    this.#seen = this.#stored();
  }

  /** The value, or nothing if there is none or it cannot be read. */
  read(): Value | undefined {
    const stored = this.#stored();
    if (this.#unsaved !== undefined && stored === this.#seen) {
      return this.#options.parse(this.#unsaved);
    }
    return this.#accept(stored);
  }

  /** Stores the text, and says whether it could. If another tab came first, `onChange` is told. */
  write(text: string): boolean {
    if (this.#catchUp()) return false;
    this.#unsaved = text;
    if (this.#refused) return false;
    try {
      localStorage.setItem(this.#name, text);
    } catch (error) {
      this.#cannotStore(error);
      return false;
    }
    this.#seen = text;
    this.#unsaved = undefined;
    this.#toldFull = false;
    dismiss(this.#name);
    return true;
  }

  /** Changes the latest value, whichever tab wrote it: for tallies and lists, which must add up. */
  update(change: (latest: Value | undefined) => string): boolean {
    return this.write(change(this.read()));
  }

  remove(): void {
    if (this.#catchUp()) return;
    this.#unsaved = undefined;
    if (this.#refused || this.#seen === null) return;
    localStorage.removeItem(this.#name);
    this.#seen = null;
  }

  #stored(): string | null {
    try {
      return localStorage.getItem(this.#name);
    } catch (error) {
      this.#cannotStore(error);
      return null;
    }
  }

  /** Takes in another tab's change, and says whether there was one that the page can use. */
  #catchUp(): boolean {
    const stored = this.#stored();
    if (stored === this.#seen) {
      // A page may write without ever having read.
      if (!this.#checked) this.#accept(stored);
      return false;
    }
    const value = this.#accept(stored);
    if (this.#refused || !this.#options.onChange) return false;
    this.#options.onChange(value);
    return true;
  }

  #accept(stored: string | null): Value | undefined {
    if (this.#refused && stored === this.#seen) return undefined;
    this.#checked = true;
    this.#seen = stored;
    try {
      const value = stored === null ? undefined : this.#options.parse(stored);
      if (this.#refused) dismiss(this.#name);
      this.#refused = false;
      this.#unsaved = undefined;
      return value;
    } catch (error) {
      this.#refused = true;
      this.#cannotRead(stored ?? "", error);
      return undefined;
    }
  }

  #cannotRead(text: string, error: unknown): void {
    const newer = error instanceof Error && "code" in error && /newer/i.test(String(error.code));
    const what = this.#options.what;
    const reason = sentence(error)
      .replace(/^This is damaged: /, "Cause: ")
      .slice(0, 200);
    const cause = newer
      ? `A newer release of this site saved ${what}. Reload to get that release.`
      : `What is stored of ${what} is damaged. ${reason}`;
    notify(`${cause} It is left as it is: you can play, but nothing is saved over it.`, {
      id: this.#name,
      kind: "problem",
      actions: [
        ...(newer ? [{ label: "Reload", run: () => location.reload() }] : []),
        { label: "Download it", run: () => this.#download(text) },
        { label: "Set it aside and save again", run: () => this.#setAside(text) },
      ],
    });
  }

  #setAside(text: string): void {
    if (this.#catchUp() || this.#seen !== text) return;
    // Removing it first leaves room for the copy in storage that is nearly full.
    localStorage.removeItem(this.#name);
    try {
      localStorage.setItem(`${this.#name}:aside:${Date.now()}`, text);
    } catch {
      localStorage.setItem(this.#name, text);
      notify("This browser's storage is too full to set it aside.", { kind: "problem" });
      return;
    }
    this.#seen = null;
    this.#refused = false;
    dismiss(this.#name);
    this.#retry();
  }

  #retry(): void {
    this.#toldFull = false;
    if (this.#unsaved !== undefined) this.write(this.#unsaved);
  }

  #cannotStore(error: unknown): void {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) {
      tellBlocked();
    } else if (!this.#toldFull) {
      this.#toldFull = true;
      const text = `This browser's storage is full, so the latest of ${this.#options.what} is not saved. What was saved before is kept.`;
      notify(text, {
        id: this.#name,
        kind: "problem",
        actions: [
          { label: "Try again", run: () => this.#retry() },
          { label: "Download it", run: () => this.#download(this.#unsaved ?? "") },
        ],
      });
    }
  }

  #download(text: string): void {
    saveFile(`parlor-${this.#options.key.replaceAll("/", "-")}.txt`, text);
  }
}

let toldBlocked = false;

function tellBlocked(): void {
  if (toldBlocked) return;
  toldBlocked = true;
  notify(
    "This browser's storage is blocked, so your progress lasts only until you leave the page. To keep it, allow this site to store data.",
    { kind: "problem" },
  );
}
