import "../site/page.ts";
import init, { type Running, start } from "../../built/editor/editor.js";
import program from "../../built/editor/editor_bg.wasm?sized";
import { byId } from "../site/dom.ts";
import { chooseFile, saveFile } from "../site/files.ts";
import { shareLink } from "../site/links.ts";
import { mirror } from "../site/mirror.ts";
import { dismiss, notify, sentence } from "../site/notices.ts";
import { runProgram } from "../site/program.ts";
import { Slot } from "../site/storage.ts";
import { type Draft, MAX_FILE_BYTES, readDraft, writeDraft } from "./draft.ts";
import type { Reply, Request } from "./worker.ts";

const canvas = byId("canvas", HTMLCanvasElement);
let editor: Running | undefined;

const drafts = new Slot({
  key: "editor/draft",
  what: "your level",
  parse: readDraft,
  onChange: resume,
});

function resume(draft: Draft | undefined): void {
  if (draft) editor?.resume(draft.name, draft.text, draft.isSaved);
}

/** Whether the level has changes that neither storage nor a download has. */
let isAtRisk = false;
addEventListener("beforeunload", (event) => {
  if (isAtRisk) event.preventDefault();
});

function keep(draft: Draft): void {
  isAtRisk = !drafts.write(writeDraft(draft)) && !draft.isSaved;
}

async function open(): Promise<void> {
  // A phone greys out files of a type that it does not know, so every type is offered.
  const file = await chooseFile();
  if (!file) return;
  dismiss("open");
  try {
    // One byte too many is enough for the editor to refuse it.
    const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
    editor?.upload(file.name, new Uint8Array(bytes));
  } catch (error) {
    notify(`Cannot open ${file.name}. ${sentence(error)}`, { id: "open", kind: "problem" });
  }
}

function startWorker(module: WebAssembly.Module): (request: Request) => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    editor?.deliver(data.number, data.finding, data.isLast);
  });
  worker.addEventListener("error", () => {
    notify("Playtesting has stopped. You can still edit and download your level.", {
      kind: "problem",
      actions: [{ label: "Reload", run: () => location.reload() }],
    });
  });
  worker.postMessage({ module } satisfies Request);
  return (request) => worker.postMessage(request);
}

await runProgram("the editor", program, async (wasm) => {
  const module = await WebAssembly.compileStreaming(wasm);
  const ask = startWorker(module);
  await init({ module_or_path: module });
  editor = await start(canvas, {
    chooseFile: () => void open(),
    download: (name, bytes) => saveFile(name, bytes.slice(), "application/toml"),
    share: (text) =>
      void shareLink({ page: "gems/", key: "level", text, title: "Share this level" }),
    // Writing may bring in another tab's change, which must wait for the end of the frame.
    keep: (name, text, isSaved) => queueMicrotask(() => keep({ name, text, isSaved })),
    order: (number, order) => ask({ number, order }),
    cancel: (number) => ask({ number }),
    describe: mirror(canvas),
  });
  resume(drafts.read());
  canvas.focus();
});
