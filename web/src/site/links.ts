import { showDialog } from "./dialog.ts";
import { button, element } from "./dom.ts";
import { decode, encode, LinkError } from "./link-codec.ts";
import { dismiss, notify, sentence } from "./notices.ts";
import { ROOT } from "./root.ts";

const NOTICE = "link";

/**
 * Gives `open` the text of a link that ends in `#key=…`: now, and whenever one is pasted into this
 * tab. A link that is broken, or that `open` throws on, gets a notice. Says whether one was opened
 * now. An opened link leaves the address bar, so that a reload goes on and does not start again,
 * unless the page stores nothing of it and asks to `keep` it there.
 */
export function receiveLinks(
  key: string,
  open: (text: string) => void | Promise<void>,
  { keep = false } = {},
): Promise<boolean> {
  const receive = async () => {
    const { hash } = location;
    if (!hash.startsWith(`#${key}=`)) return false;
    dismiss(NOTICE);
    try {
      // A link at the end of a sentence may come with its punctuation.
      await open(await decode(hash.slice(key.length + 2).replace(/[.,;:!?)\]]{1,4}$/, "")));
    } catch (error) {
      const text =
        error instanceof LinkError
          ? error.message
          : `This link cannot be opened. ${sentence(error)}`;
      notify(text.slice(0, 400), { id: NOTICE, kind: "problem" });
      return false;
    }
    if (!keep && location.hash === hash) forgetLink();
    return true;
  };
  addEventListener("hashchange", () => void receive());
  return receive();
}

/** Takes a link out of the address bar. */
export function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

export interface Shared {
  /** The page that opens it: "gems/". */
  page: string;
  key: string;
  text: string;
  /** The dialog's heading: "Share this level". */
  title: string;
}

/** Copies a link to the clipboard, and shows it, since a browser may refuse to copy. */
export async function shareLink({ page, key, text, title }: Shared): Promise<void> {
  let href: string;
  try {
    href = new URL(`${page}#${key}=${await encode(text)}`, ROOT).href;
  } catch (error) {
    notify(sentence(error), { id: NOTICE, kind: "problem" });
    return;
  }
  const field = element("input", { type: "text", readonly: true, value: href });
  field.addEventListener("focus", () => field.select());
  const status = element("p", { class: "hint", role: "status" }, "\u00a0");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(href);
      status.textContent = "Copied. Paste it into a message.";
    } catch {
      status.textContent = "This browser would not copy it: select the link and copy it yourself.";
      field.focus();
    }
  };
  const buttons = element(
    "div",
    { class: "row end" },
    element("a", { class: "button", href, target: "_blank" }, "Try it"),
    button("Copy", () => void copy()),
    element("button", { class: "primary" }, "Done"),
  );
  const closed = showDialog(
    title,
    [element("label", { class: "field" }, "Link", field), status, buttons],
    "share",
  );
  void copy();
  await closed;
}
