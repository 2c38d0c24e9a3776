import { checkListener, checkOptions } from "./boundary.js";
import { loadData, type DataFile, type LoadOptions, type Progress } from "./data.js";
import { ParlorError } from "./error.js";

/** A file that is on its way or has come, and the callers who wait for it. */
interface Loading<Value> {
  value: Promise<Value>;
  listeners: Set<(progress: Progress) => void>;
}

/** @internal What the package ships for some languages. Each file is fetched once. */
export class BuiltIn<Value> {
  readonly #what: string;
  readonly #files: Record<string, DataFile>;
  readonly #make: (bytes: Uint8Array, language: string) => Value;
  readonly #loaded = new Map<string, Loading<Value>>();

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
    const { onProgress } = options;
    checkListener(onProgress);
    const file = this.#files[code];
    if (!file) {
      const codes = Object.keys(this.#files).join(", ");
      throw new ParlorError("unknownLanguage", `${this.#what} are built in only for ${codes}`);
    }
    const { value, listeners } = this.#loaded.get(code) ?? this.#load(code, file);
    // A listener that throws fails its own call, and the file still comes for the others.
    return new Promise((resolve, reject) => {
      const listener = (progress: Progress) => {
        try {
          onProgress?.(progress);
        } catch (error) {
          listeners.delete(listener);
          // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- It is the caller's.
          reject(error);
        }
      };
      listeners.add(listener);
      void value.then(resolve, reject).finally(() => listeners.delete(listener));
    });
  }

  #load(code: string, file: DataFile): Loading<Value> {
    const listeners = new Set<(progress: Progress) => void>();
    const onProgress = (progress: Progress) => {
      for (const listener of listeners) listener({ ...progress });
    };
    const value = loadData(file, { onProgress }).then((bytes) => this.#make(bytes, code));
    value.catch(() => this.#loaded.delete(code));
    this.#loaded.set(code, { value, listeners });
    return { value, listeners };
  }
}
