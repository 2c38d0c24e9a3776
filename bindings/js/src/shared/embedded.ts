// A module is deflated text inside its JavaScript. So it is ready when `import` is, with no
// top-level `await`, which Vite's workers refuse, and no file for a bundler to lose.

import { inflateSync } from "fflate";

export function unpack(base64: string, length: number): Uint8Array {
  const characters = atob(base64);
  const deflated = new Uint8Array(characters.length);
  for (let at = 0; at < characters.length; at++) deflated[at] = characters.charCodeAt(at);
  return inflateSync(deflated, { out: new Uint8Array(length) });
}
