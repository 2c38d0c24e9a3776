import { fieldsOf } from "../site/versioned.ts";
import { Slot } from "../site/storage.ts";

/** Keeps what is typed into a field over a reload. Of two tabs, the one typed in last is kept. */
export function keepDraft(field: HTMLTextAreaElement, key: string, what: string): () => void {
  const slot = new Slot({
    key,
    what,
    parse(stored) {
      const { text } = fieldsOf(stored);
      if (typeof text === "string") return text;
      throw new Error("It has no text.");
    },
  });
  const keep = () => void slot.write(JSON.stringify({ version: 1, text: field.value }));
  field.value ||= slot.read() ?? "";
  field.addEventListener("input", keep);
  return keep;
}
