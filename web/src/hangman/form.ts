import { byId, element } from "../site/dom.ts";
import { sentence } from "../site/notices.ts";
import { dealer } from "./dealer.ts";

/** One of the page's dialogs. It keeps what was typed, and stays open to show what went wrong. */
export class Form {
  readonly #dialog: HTMLDialogElement;
  readonly #problem: Element | null;

  /** The dialog closes unless `submit` throws or gives false. */
  constructor(id: string, submit: () => Promise<boolean>) {
    const dialog = (this.#dialog = byId(id, HTMLDialogElement));
    this.#problem = dialog.querySelector(".error");
    const go = dialog.querySelector(".primary");
    dialog.querySelector("[data-cancel]")?.addEventListener("click", () => dialog.close());
    const run = async (button: Element) => {
      const label = button.textContent;
      button.ariaDisabled = "true";
      button.textContent = "One moment…";
      await this.attempt(async () => {
        if (await submit()) dialog.close();
      });
      button.ariaDisabled = null;
      button.textContent = label;
    };
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      if (go && go.ariaDisabled !== "true") void run(go);
    });
  }

  open(): void {
    this.#problem?.replaceChildren();
    this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  /** Shows in the dialog whatever the job throws. */
  async attempt(job: () => Promise<void>): Promise<void> {
    this.#problem?.replaceChildren();
    try {
      await job();
    } catch (error) {
      this.#problem?.replaceChildren(sentence(error).slice(0, 400));
      this.#problem?.scrollIntoView({ block: "nearest" });
    }
  }
}

/** Lists every alphabet by name, the first time. Later the visitor's choice stays. */
export async function offerLanguages(select: HTMLSelectElement, chosen: string): Promise<void> {
  if (select.length > 0) return;
  const names = new Intl.DisplayNames("en", { type: "language" });
  const options = (await dealer.languages()).map((value) => {
    return element("option", { value, selected: value === chosen }, names.of(value) ?? value);
  });
  select.replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text, "en")));
}
