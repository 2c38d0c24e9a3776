import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { WEB } from "./folders.ts";

/** Writes `licences.txt`, with the notices that must go with the site's code, data and typefaces. */
export function licences(): Plugin {
  return {
    name: "parlor:licences",
    generateBundle() {
      // Several parts have the same text, which is given once.
      const titles = new Map<string, string[]>();
      for (const [title, path] of sources()) {
        const text = readFileSync(path, "utf8").trim();
        titles.set(text, [...(titles.get(text) ?? []), title]);
      }
      const parts = Array.from(titles, ([text, all]) => `#### ${all.join("; ")}\n\n${text}\n`);
      // The mark is for hosts that name no encoding.
      this.emitFile({
        type: "asset",
        fileName: "licences.txt",
        source: `\ufeff${parts.join("\n\n")}`,
      });
    },
  };
}

function sources(): (readonly [title: string, path: string])[] {
  const at = (path: string) => join(WEB, "..", path);
  const within = (folder: string) =>
    existsSync(at(folder)) ? readdirSync(at(folder)).map((name) => at(`${folder}/${name}`)) : [];
  return [
    ["Parlor, under MIT", at("LICENSE-MIT")],
    ["Parlor, under Apache-2.0", at("LICENSE-APACHE")],
    ["The typeface Quicksand", at("crates/match3-ui/fonts/OFL.txt")],
    ...["English", "German", "Spanish"].flatMap((language) =>
      within(`crates/parlor-${language.toLowerCase()}/notices`).map(
        (path) => [`The ${language} data: ${basename(path, ".txt")}`, path] as const,
      ),
    ),
    ["Comlink", at("web/node_modules/comlink/LICENSE")],
    ...within("bindings/js/notices/code").map(
      (path) => [`Code in the module ${basename(path, ".txt")}`, path] as const,
    ),
    ...within("web/built")
      .map((path) => [`Code in ${basename(path)}`, join(path, "licences.txt")] as const)
      .filter(([, path]) => existsSync(path)),
  ];
}
