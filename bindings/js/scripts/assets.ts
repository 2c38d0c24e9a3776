// The generated parts of the package: its modules and its data.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { compress } from "#lzma";
import { transformSync } from "esbuild";

import type { Entry } from "./entries.js";
import { BUILDS, PACKAGE, put, REPOSITORY, unlessFresh } from "./files.js";
import { writeCodeNotices } from "./notices.js";
import { buildWasm, QUICK } from "./wasm.js";

/** Cargo's profile cannot give one crate two levels of optimization. */
const FOR_SPEED: Partial<Record<string, string[]>> = {
  "match3-bots": ["--config", "profile.wasm.package.match3-core.opt-level=3"],
};

export async function buildModule(name: string, quick: boolean): Promise<void> {
  const profile = quick ? QUICK : "wasm";
  const built = join(BUILDS, "modules", profile, name);
  const crate = `parlor-js-${name}`;
  const cargo = FOR_SPEED[name] ?? [];
  const crates = await buildWasm({ crate, cargo, profile, folder: built, name: "glue" });
  writeCodeNotices(name, crates);

  const wasm = readFileSync(join(built, "glue_bg.wasm"));
  const folder = join(PACKAGE, "wasm", name);
  const glue = readFileSync(join(built, "glue.js"));
  put(join(folder, "glue.js"), transformSync(glue, { minifyWhitespace: true }).code);
  put(join(folder, "index.d.ts"), declarations(readFileSync(join(built, "glue.d.ts"), "utf8")));
  const index = join(folder, "index.js");
  await unlessFresh([wasm, readFileSync(new URL(import.meta.url))], [index], () => {
    const packed = Buffer.from(compress(wasm, quick ? 1 : 9)).toString("base64");
    put(
      index,
      `import { unpack } from "../../dist/shared/embedded.js";
import { initSync } from "./glue.js";
export * from "./glue.js";
export const { memory } = initSync({ module: unpack("${packed}") });
`,
    );
  });
}

/** Leaves out what would make a user's `tsc` need the DOM's or the newest library of types. */
function declarations(generated: string): string {
  const start = generated.indexOf("export type InitInput");
  if (start < 0) throw new Error("wasm-bindgen's declarations have changed their shape");
  const types = generated.slice(0, start).replaceAll(/^.*\[Symbol\.dispose\].*\n/gm, "");
  return `${types}export const memory: { buffer: ArrayBuffer };\n`;
}

export async function buildData(entry: string, data: Entry["data"]): Promise<void> {
  if (Object.keys(data).length === 0) return;
  const folder = join(PACKAGE, "data");
  let script = "";
  let types = "";
  for (const [name, source] of Object.entries(data)) {
    // Not `.gz`, which some servers would announce as an encoding, and others not.
    const file = `${name.replaceAll(/[A-Z]/g, "-$&").toLowerCase()}.bin`;
    const path = join(folder, file);
    const bytes = readFileSync(join(REPOSITORY, source));
    await unlessFresh([bytes], [path], () => {
      put(path, gzipSync(bytes));
    });
    // Bundlers know this very expression, and copy the file.
    const url = `new URL("./${file}", import.meta.url)`;
    script += `export const ${name} = { url: () => ${url}, bytes: ${statSync(path).size} };\n`;
    types += `export const ${name}: { url: () => URL; bytes: number };\n`;
  }
  put(join(folder, `${entry}.js`), script);
  put(join(folder, `${entry}.d.ts`), types);
}
