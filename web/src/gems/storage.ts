// Each of the desktop's saved files is one item here, with the same name and text. The game itself
// merges them, judges them and gives the notices, as it does on the desktop.

import type { Storehouse } from "../../built/gems/gems.js";
import { STORAGE_PREFIX } from "../site/storage.ts";

const FOLDER = `${STORAGE_PREFIX}gems/`;

export const storage: Storehouse = {
  root: "gems",
  names: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(FOLDER))
      .map((key) => key.slice(FOLDER.length)),
  read: (name) => localStorage.getItem(FOLDER + name) ?? undefined,
  write: (name, text) => localStorage.setItem(FOLDER + name, text),
};

export function onChangeElsewhere(catchUp: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(FOLDER)) catchUp();
  });
  // A tab that was frozen, or kept for the Back button, has missed those events.
  addEventListener("pageshow", catchUp);
  document.addEventListener("resume", catchUp);
}
