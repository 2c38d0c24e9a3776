import { Slot } from "../site/storage.ts";
import { dealer } from "./dealer.ts";
import type { Fault, Kind, Position } from "./dealer.worker.ts";

/** A stored save. Only the worker can judge one, so its verdict is passed on to the slot. */
export class Kept {
  readonly kind: Kind;
  readonly #slot: Slot<string>;
  #refused: { save: string; fault: Fault } | undefined;
  #good: Position | undefined;

  constructor(kind: Kind, key: string, what: string, onChange?: () => void) {
    this.kind = kind;
    const parse = (save: string) => {
      if (save !== this.#refused?.save) return save;
      throw Object.assign(new Error(), this.#refused.fault);
    };
    this.#slot = new Slot({ key, what, parse, onChange });
  }

  /** What is stored now, unless it is nothing or cannot be read. */
  async read(): Promise<Position | undefined> {
    for (let save = this.#slot.read(); save !== undefined; save = this.#slot.read()) {
      if (save === this.#good?.save) return this.#good;
      const view = await dealer.look(this.kind, save);
      if ("code" in view) this.#refused = { save, fault: view };
      else this.#good = { save, view };
    }
    return undefined;
  }

  /** Stores what came of `earlier`. False if another tab has moved on in the meantime. */
  async replace(earlier: Position | undefined, later: Position): Promise<boolean> {
    if ((await this.read())?.save !== earlier?.save) return false;
    await this.write(later);
    return true;
  }

  async write(position: Position): Promise<void> {
    // Reading first is what keeps a damaged or newer save from being overwritten.
    await this.read();
    this.#slot.write(position.save);
    this.#good = position;
  }

  async remove(): Promise<void> {
    await this.read();
    this.#slot.remove();
  }
}
