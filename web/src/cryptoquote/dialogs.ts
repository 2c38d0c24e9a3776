import { Cryptoquote } from "parlor-games/cryptoquote";
import { showDialog } from "../site/dialog.ts";
import { element } from "../site/dom.ts";
import { sentence } from "../site/notices.ts";
import { DIFFICULTIES, FORMS, GIVENS, LANGUAGES } from "./choices.ts";
import type { Choices } from "./choices.ts";

/** Longer than any puzzle that is fun on a phone. */
const LONGEST_OWN = 600;

function select(names: Record<string, string>, chosen: string): HTMLSelectElement {
  const options = Object.entries(names).map(([value, name]) =>
    element("option", { value, selected: value === chosen }, name),
  );
  return element("select", {}, ...options);
}

function field(label: string, control: HTMLElement): HTMLElement {
  return element("label", { class: "field" }, label, control);
}

/** Enter presses a form's first button, so that is the deed, and the style puts it last. */
function buttons(deed: HTMLElement): HTMLElement {
  return element(
    "div",
    { class: "row deeds" },
    deed,
    element("button", { formnovalidate: true }, "Cancel"),
  );
}

/** Asks what kind of random puzzle to play. Nothing, if the visitor cancels. */
export async function askForRandom(last: Choices, warning: string): Promise<Choices | undefined> {
  const language = select(LANGUAGES, last.language);
  const difficulty = select(DIFFICULTIES, last.difficulty);
  const given = select(GIVENS, last.given);
  const form = select(FORMS, last.form);
  const answer = await showDialog("A new puzzle", [
    element(
      "div",
      { class: "pairs" },
      field("Difficulty", difficulty),
      field("Language", language),
      field("Letters given", given),
      field("Word breaks", form),
    ),
    element("p", { class: "hint", hidden: warning === "" }, warning),
    buttons(element("button", { class: "primary", value: "play" }, "Play")),
  ]);
  if (answer !== "play") return undefined;
  return {
    shelf: "random",
    language: language.value,
    difficulty: difficulty.value,
    given: given.value,
    form: form.value,
  } as Choices;
}

/** Asks for a quotation of the visitor's own, until it makes a puzzle or they cancel. */
export async function askForOwn(): Promise<Cryptoquote | undefined> {
  const text = element("textarea", { rows: 4, required: true, maxlength: LONGEST_OWN });
  const author = element("input", { type: "text", maxlength: 100 });
  const language = select(LANGUAGES, "en");
  const given = select(GIVENS, "1");
  const problem = element("p", { class: "error", role: "alert" });
  const make = element("button", { class: "primary", value: "make" }, "Make the link");
  let game: Cryptoquote | undefined;
  make.addEventListener("click", (event) => {
    try {
      game = new Cryptoquote({
        quotation: { text: text.value, author: author.value },
        language: language.value,
        given: Number(given.value),
      });
    } catch (error) {
      event.preventDefault();
      problem.textContent = sentence(error);
      text.focus();
    }
  });
  const answer = await showDialog("Send your own", [
    field("Your quotation or message", text),
    field("Who said it (shown once it is solved)", author),
    element("div", { class: "pairs" }, field("Language", language), field("Letters given", given)),
    element("p", { class: "hint" }, "A sentence or two is easier to solve than a few words."),
    problem,
    buttons(make),
  ]);
  return answer === "make" ? game : undefined;
}
