// Compiles `src/` to `dist/`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { build, type Plugin } from "esbuild";

import { PACKAGE, put, unlessFresh } from "./files.js";

const SOURCES = join(PACKAGE, "src");
const OUTPUT = join(PACKAGE, "dist");

/** A page without a bundler cannot resolve `lzma1`, so this one file carries its part of it. */
const BUNDLED = join("shared", "embedded");

/** Two thirds of `lzma1`, which only the build uses, and which a bundler cannot shake off. */
const WITHOUT_ENCODER: Plugin = {
  name: "without-encoder",
  setup(bundler) {
    const filter = /lzma1.lib.encoder\.js$/;
    bundler.onLoad({ filter }, () => ({ contents: "export class Encoder {}" }));
  },
};

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

/** Compiles the folders of `src/` and what they import, checking them against the Rust's types. */
export async function buildTypeScript(folders: readonly string[]): Promise<void> {
  const roots = ["shared", ...folders].flatMap((name) => filesIn(join(SOURCES, name), ".ts"));
  const read = [...filesIn(SOURCES, ".ts"), ...filesIn(join(PACKAGE, "wasm"), ".d.ts")];
  const settings = ["tsconfig.json", "package-lock.json", "scripts/typescript.ts"].map((name) =>
    join(PACKAGE, name),
  );
  const inputs = [...settings, ...read].map((path) => readFileSync(path));
  const outputs = roots
    .filter((path) => !path.endsWith(".d.ts"))
    .map((path) => OUTPUT + path.slice(SOURCES.length).replace(/ts$/, "js"));
  await unlessFresh(inputs, outputs, async () => {
    const entryPoints = [join(SOURCES, `${BUNDLED}.ts`)];
    const bundle = await build({
      plugins: [WITHOUT_ENCODER],
      entryPoints,
      bundle: true,
      format: "esm",
      minify: true,
      write: false,
    });
    for (const { contents } of bundle.outputFiles) put(join(OUTPUT, `${BUNDLED}.js`), contents);
    await compile(roots);
  });
}

async function compile(roots: readonly string[]): Promise<void> {
  const { default: ts } = await import("typescript");
  const config = JSON.parse(readFileSync(join(PACKAGE, "tsconfig.json"), "utf8")) as {
    compilerOptions: object;
  };
  const emit = { noEmit: false, declaration: true, rootDir: SOURCES, outDir: OUTPUT };
  const json = { ...config.compilerOptions, ...emit };
  const program = ts.createProgram(roots, ts.convertCompilerOptionsFromJson(json, PACKAGE).options);
  const { diagnostics } = program.emit(undefined, (path, contents) => {
    if (join(path) !== join(OUTPUT, `${BUNDLED}.js`)) put(path, contents);
  });
  const faults = [...ts.getPreEmitDiagnostics(program), ...diagnostics];
  if (faults.length > 0) throw new Error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
}
