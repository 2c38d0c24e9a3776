/** The site's pages, in the order of its navigation. */
export const PAGES = [
  { name: "front", folder: "", label: "Parlor" },
  { name: "hangman", folder: "hangman/", label: "Hangman" },
  { name: "cryptoquote", folder: "cryptoquote/", label: "Cryptoquote" },
  { name: "solver", folder: "solver/", label: "Solver" },
  { name: "gems", folder: "gems/", label: "Gems" },
  { name: "editor", folder: "editor/", label: "Editor" },
] as const;

export type SitePage = (typeof PAGES)[number];

/** The pages that `PARLOR_PAGES` names, with commas between them, or all of them. */
export function chosenPages(): readonly SitePage[] {
  const names = process.env.PARLOR_PAGES?.split(",");
  if (!names) return PAGES;
  return names.map((name) => {
    const page = PAGES.find((page) => page.name === name);
    if (page) return page;
    const known = PAGES.map((page) => page.name).join(", ");
    throw new Error(`PARLOR_PAGES names "${name}", but the pages are ${known}.`);
  });
}
