/** What `import file from "./big.wasm?sized"` gives. */
export interface SizedFile {
  url: string;
  /** Its length, uncompressed. */
  bytes: number;
}

/**
 * Fetches a file, telling `onProgress` how much has come, from 0 to 1. The response can be read,
 * or compiled as WebAssembly, while it arrives. It works in a worker too.
 */
export async function download(
  file: SizedFile,
  onProgress: (fraction: number) => void,
): Promise<Response> {
  const response = await fetch(file.url).catch((cause: unknown) => {
    throw new Error("The download failed: check your connection.", { cause });
  });
  if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress(Math.min(1, received / file.bytes));
      stream.enqueue(chunk);
    },
  });
  // Compiling a stream takes this type, which not every host knows.
  const headers = file.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : undefined;
  return new Response(response.body.pipeThrough(counter), { headers });
}
