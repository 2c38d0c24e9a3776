import { stat } from "node:fs/promises";
import type { Plugin } from "vite";

const QUERY = "?sized";

/**
 * Makes `import file from "./big.wasm?sized"` give the file's address and length. A host that
 * compresses reports the compressed length, or none, so a progress bar cannot ask it.
 */
export function sized(): Plugin {
  return {
    name: "parlor:sized",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const path = id.slice(0, -QUERY.length);
      const { size } = await stat(path);
      return `import url from ${JSON.stringify(`${path}?url`)};
        export default { url, bytes: ${size} };`;
    },
  };
}
