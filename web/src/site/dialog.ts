import { element } from "./dom.ts";

let opened = 0;

/** Opens a modal dialog, and gives the `value` of the button that closed it: "" for Escape. */
export function showDialog(title: string, content: Node[], className?: string): Promise<string> {
  const id = `dialog-title-${++opened}`;
  const dialog = element(
    "dialog",
    { class: className, "aria-labelledby": id },
    element("form", { method: "dialog", class: "stack" }, element("h2", { id }, title), ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Asks before something that cannot be undone. `yes` names the deed: "Give up". */
export async function confirmFirst(title: string, text: string, yes: string): Promise<boolean> {
  const buttons = element(
    "div",
    { class: "row end" },
    element("button", {}, "Cancel"),
    element("button", { class: "primary", value: "yes" }, yes),
  );
  return (await showDialog(title, [element("p", {}, text), buttons])) === "yes";
}
