import { ParlorError } from "./error.js";

/** How far some work has got. */
export interface Progress {
  done: number;
  total: number;
}

/** How to load language data. */
export interface LoadOptions {
  /** Told how many bytes have come, as they come. If it throws, the call rejects with that. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** @internal A gzipped file in `data/`, as the build describes it. */
export interface DataFile {
  url: () => URL;
  bytes: number;
}

/** @internal Fetches and unpacks a file. The caller keeps it, and its listener must not throw. */
export async function loadData(
  file: DataFile,
  { onProgress }: LoadOptions = {},
): Promise<Uint8Array> {
  const url = file.url();
  let loaded = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, output) {
      loaded += chunk.length;
      onProgress?.({ done: Math.min(loaded, file.bytes), total: file.bytes });
      output.enqueue(chunk);
    },
  });
  try {
    const packed = (await open(url)).pipeThrough(counter);
    const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await unpacked.arrayBuffer());
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new ParlorError("dataUnavailable", `cannot load ${url.href}: ${reason}`, { cause });
  }
}

async function open(url: URL): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  if (url.protocol === "file:" && typeof process === "object") {
    // A bundler would try to resolve an import.
    const files = process.getBuiltinModule("node:fs/promises");
    return new Blob([await files.readFile(url)]).stream();
  }
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  return response.body;
}
