import { initSync, tune } from "../../built/gems/gems.js";

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module: data });
  const samples = tune();
  postMessage(samples, { transfer: [samples.buffer] });
});
