import { join } from "node:path";
import { defineConfig } from "vite";
import { DIST, WEB } from "./scripts/folders.ts";
import { licences } from "./scripts/licences.ts";
import { chosenPages } from "./scripts/pages.ts";
import { release } from "./scripts/release.ts";
import { shell } from "./scripts/shell.ts";
import { sized } from "./scripts/sized.ts";

const root = join(WEB, "src");

export default defineConfig({
  root,
  // Relative addresses are what lets the site work from any folder of a host.
  base: "./",
  appType: "mpa",
  plugins: [shell(), sized(), licences(), release()],
  worker: { format: "es", plugins: () => [sized()] },
  server: { fs: { allow: [WEB, join(WEB, "../bindings/js")] } },
  build: {
    outDir: DIST,
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { input: chosenPages().map(({ folder }) => join(root, folder, "index.html")) },
  },
});
