/** Synthesizes the tune with a second instance of the game, so that the first need not stop for it. */
export function compose(program: WebAssembly.Module): Promise<Float32Array<ArrayBuffer>> {
  const worker = new Worker(new URL("./music-worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return new Promise<Float32Array<ArrayBuffer>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Float32Array<ArrayBuffer>>) => resolve(data);
    worker.onerror = () => reject(new Error("The music could not be made."));
  }).finally(() => worker.terminate());
}
