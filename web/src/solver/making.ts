import type { Attribution, Form, Key, Layout, Notation, PageSize } from "parlor-games/cryptoquote";
import { byId, element } from "../site/dom.ts";
import { chooseFile, saveFile } from "../site/files.ts";
import { sentence } from "../site/notices.ts";
import { counted } from "../site/counted.ts";
import type { Order } from "./clerk.worker.ts";
import { Desk } from "./desk.ts";
import { keepDraft } from "./draft.ts";

/** The readers stop well below it, and a larger file should not even be read into memory. */
const LARGEST_FILE = 64 << 20;
const MOST_WARNINGS = 200;
/** Laying out a larger page would hold this one up, as a frame shares its thread. */
const LARGEST_PREVIEW = 2_000_000;
/** Wide enough for either kind of page, in CSS pixels. */
const PAPER_WIDTH = 760;

const part = (id: string) => byId(id, HTMLElement);
const chosen = (id: string) => byId(id, HTMLSelectElement).value;
const input = (id: string) => byId(id, HTMLInputElement);

const quotations = byId("quotations", HTMLTextAreaElement);
const preview = byId("preview", HTMLIFrameElement);
const desk = new Desk(part("make-work"));
const keep = keepDraft(quotations, "solver/quotations", "the quotations that you typed");

let file: File | undefined;
let made: { name: string; html: string } | undefined;

function key(): Key {
  const type = chosen("kind");
  return (type.startsWith("k") ? { type, keyword: input("keyword").value } : { type }) as Key;
}

function order(): Order {
  const book = {
    pageSize: chosen("page-size") as PageSize,
    largePrint: input("large-print").checked,
  };
  return {
    list: file ?? quotations.value,
    layout: chosen("layout") as Layout,
    puzzle: {
      language: chosen("make-language"),
      key: key(),
      form: chosen("form") as Form,
      notation: chosen("notation") as Notation,
      attribution: chosen("attribution") as Attribution,
      given: input("given").valueAsNumber,
    },
    settle: input("settle").checked,
    title: input("title").value,
    book: chosen("product") === "book" ? book : undefined,
  };
}

async function make(): Promise<void> {
  part("made").hidden = true;
  if (!file && quotations.value.trim() === "") {
    desk.complain("Type some quotations, open a file, or use the samples.");
    quotations.focus();
    return;
  }
  const product = chosen("product");
  const pages = await desk.run((clerk, report) => clerk.make(order(), report));
  if (!pages) return;
  const { html, puzzles } = pages;
  const isShown = html.length <= LARGEST_PREVIEW;
  const warnings = pages.warnings.slice(0, MOST_WARNINGS);
  if (pages.warnings.length > MOST_WARNINGS) {
    warnings.push(`and ${pages.warnings.length - MOST_WARNINGS} more`);
  }
  if (!isShown) warnings.unshift("it is too long to show here: download it, and print that file");
  made = { name: `${product}.html`, html };
  part("made-title").textContent = `Your ${product} has ${counted(puzzles, "puzzle")}`;
  part("warnings").replaceChildren(...warnings.map((text) => element("li", {}, sentence(text))));
  part("warnings").hidden = warnings.length === 0;
  part("paper").hidden = part("print").hidden = !isShown;
  // The library escapes every text, and its page allows no script and no request.
  preview.srcdoc = isShown ? html : "";
  part("made").hidden = false;
  part("made-title").focus({ preventScroll: true });
  part("made").scrollIntoView();
}

function drawForm(): void {
  for (const field of document.querySelectorAll<HTMLElement>(".for-book")) {
    field.hidden = chosen("product") !== "book";
  }
  part("keyword-field").hidden = !chosen("kind").startsWith("k");
  input("keyword").placeholder = chosen("kind") === "k4" ? "APPLE,PEAR" : "MEADOW";
  part("quotations-field").hidden = part("quotations-help").hidden = file !== undefined;
  part("samples").hidden = file !== undefined;
  part("file-name").hidden = part("close").hidden = file === undefined;
  part("file-name").textContent = file?.name ?? "";
}

async function open(): Promise<void> {
  const opened = await chooseFile();
  if (!opened) return;
  const isTooLarge = opened.size > LARGEST_FILE;
  desk.complain(isTooLarge ? "This file is too large to be a list of quotations." : "");
  if (!isTooLarge) file = opened;
  drawForm();
}

/** Adds to what is typed, so that none of it is lost. */
async function addSamples(): Promise<void> {
  const samples = await desk.run((clerk) => clerk.samples(chosen("make-language"), 6));
  if (samples === undefined) return;
  quotations.value = `${quotations.value.trimEnd()}\n${samples}`.trimStart();
  keep();
}

async function listLanguages(): Promise<void> {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const codes = await desk.ask((clerk) => clerk.languages());
  const options = codes
    .map((value) =>
      element("option", { value, selected: value === "en" }, names.of(value) ?? value),
    )
    .sort((a, b) => a.text.localeCompare(b.text));
  part("make-language").replaceChildren(...options);
}

part("make").addEventListener("change", drawForm);
part("make").addEventListener("submit", (event) => {
  event.preventDefault();
  void make();
});
part("open").addEventListener("click", () => void open());
part("samples").addEventListener("click", () => void addSamples());
part("close").addEventListener("click", () => {
  file = undefined;
  drawForm();
  quotations.focus();
});
part("print").addEventListener("click", () => preview.contentWindow?.print());
// The browser's own printing would give the form, and cut the pages off.
document.addEventListener("keydown", (event) => {
  const isPrint = (event.ctrlKey || event.metaKey) && event.key === "p";
  if (!isPrint || !part("print").checkVisibility()) return;
  event.preventDefault();
  preview.contentWindow?.print();
});
part("download").addEventListener("click", () => {
  if (made) saveFile(made.name, made.html, "text/html");
});
// A narrow screen shows the page whole and small, as it will be printed.
new ResizeObserver(() => {
  const scale = Math.min(1, part("paper").clientWidth / PAPER_WIDTH) || 1;
  preview.style.setProperty("--scale", String(scale));
}).observe(part("paper"));

drawForm();
listLanguages().catch((error: unknown) => desk.complain(sentence(error)));
