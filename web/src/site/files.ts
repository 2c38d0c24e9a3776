import { element } from "./dom.ts";

/** Hands the visitor a file to keep. */
export function saveFile(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  // The browser may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** Asks the visitor for a file, of the types that `accept` lists. Nothing, if they cancel. */
export function chooseFile(accept?: string): Promise<File | undefined> {
  const input = element("input", { type: "file", accept });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0]));
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}
