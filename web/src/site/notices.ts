import { button, byId, element } from "./dom.ts";

export interface NoticeOptions {
  /** A notice replaces the one with the same id. Its text is the id, if none is given. */
  id?: string;
  kind?: "news" | "problem";
  actions?: { label: string; run: () => void }[];
}

const shown = new Map<string, HTMLElement>();

/** Shows a message at the top of the page until the visitor dismisses it. */
export function notify(text: string, options: NoticeOptions = {}): void {
  const { id = text, kind = "news", actions = [] } = options;
  const close = button("×", () => dismiss(id), "quiet close");
  close.setAttribute("aria-label", "Dismiss");
  const buttons = actions.map(({ label, run }) => button(label, run, "small"));
  const notice = element(
    "div",
    { class: `notice ${kind}` },
    element("p", {}, text),
    close,
    element("div", { class: "row" }, ...buttons),
  );
  dismiss(id);
  shown.set(id, notice);
  byId("notices", HTMLElement).append(notice);
}

export function dismiss(id: string): void {
  shown.get(id)?.remove();
  shown.delete(id);
}

/** Has a screen reader say something that sighted players see for themselves. */
export function announce(text: string): void {
  // A new node is spoken even when it repeats the last one.
  byId("announcer", HTMLElement).replaceChildren(element("p", {}, text));
}

/** What was thrown, as a sentence. */
export function sentence(error: unknown): string {
  const text = (error instanceof Error ? error.message : String(error))
    .replace(/cannot load http\S+: (.*)/s, "cannot load a file ($1); check your connection")
    .trim();
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
