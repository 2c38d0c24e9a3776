import { button, element } from "./dom.ts";
import { download, type SizedFile } from "./download.ts";
import { sentence } from "./notices.ts";

const NO_WEBGL =
  "It needs WebGL, which this browser lacks or has turned off. Turn on graphics acceleration, or try another browser.";

/**
 * Downloads a program that draws on the canvas of `<main class="stage">`, behind a progress bar, and
 * has `start` run it. Afterwards the stage's `data-state` is "running", or "failed" with the reason.
 */
export async function runProgram(
  name: string,
  file: SizedFile,
  start: (wasm: Response) => Promise<void>,
): Promise<void> {
  const bar = element("progress", { max: 1, value: 0 });
  cover("loading", element("label", { class: "field" }, `Loading ${name}…`, bar));
  // A phone takes the graphics from a page in the background, and egui cannot draw again.
  const lost = () => showFailure(`The browser has stopped drawing ${name}. Reload to go on.`);
  stage().addEventListener("webglcontextlost", lost, true);
  try {
    await start(await download(file, (fraction) => (bar.value = fraction)));
    if (stage().dataset.state === "loading") cover("running");
  } catch (error) {
    const cause = String(error).includes("WebGL") ? NO_WEBGL : sentence(error);
    showFailure(`Could not start ${name}. ${cause}`);
  }
}

/** Covers the canvas with what went wrong, and a way to start again. */
export function showFailure(text: string): void {
  const reload = button("Reload", () => location.reload(), "primary");
  cover("failed", element("p", { role: "alert" }, text), reload);
}

function cover(state: "loading" | "running" | "failed", ...content: Node[]): void {
  stage().dataset.state = state;
  stage().querySelector(".cover")?.remove();
  if (content.length > 0)
    stage().append(element("div", { class: "cover panel stack" }, ...content));
}

function stage(): HTMLElement {
  const found = document.querySelector<HTMLElement>("main.stage");
  if (!found) throw new Error("The page has no stage.");
  return found;
}
