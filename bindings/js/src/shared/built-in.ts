import { checkOptions, unexpected } from "./boundary.js";
import { loadData, type DataFile, type LoadOptions } from "./data.js";
import { ParlorError } from "./error.js";

/** @internal What the package ships for some languages. Each file is fetched once. */
export class BuiltIn<Value> {
  readonly #what: string;
  readonly #files: Record<string, DataFile>;
  readonly #make: (bytes: Uint8Array, language: string) => Value;
  readonly #loaded = new Map<string, Promise<Value>>();

  constructor(
    what: string,
    files: Record<string, DataFile>,
    make: (bytes: Uint8Array, language: string) => Value,
  ) {
    this.#what = what;
    this.#files = files;
    this.#make = make;
  }

  /** `code` is a language as a module's `languageOf` spells it. */
  async get(code: string, options: LoadOptions): Promise<Value> {
    checkOptions("options", options, ["onProgress"]);
    checkListener(options.onProgress);
    const file = this.#files[code];
    if (!file) {
      const codes = Object.keys(this.#files).join(", ");
      throw new ParlorError("unknownLanguage", `${this.#what} are built in only for ${codes}`);
    }
    const value =
      this.#loaded.get(code) ?? loadData(file, options).then((bytes) => this.#make(bytes, code));
    this.#loaded.set(code, value);
    try {
      return await value;
    } catch (error) {
      if (this.#loaded.get(code) === value) this.#loaded.delete(code);
      throw error;
    }
  }
}

/** @internal */
export function checkListener(onProgress: unknown): void {
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw unexpected("options.onProgress", "a function", onProgress);
  }
}
