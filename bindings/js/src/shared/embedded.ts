// A module is compressed text inside its JavaScript. So it is ready when `import` is, with no
// top-level `await`, which Vite's workers refuse, and no file for a bundler to lose. LZMA makes it
// a quarter smaller than a server's gzip would.

import { decompress } from "#lzma";

export function unpack(base64: string): Uint8Array {
  const characters = atob(base64);
  const packed = new Uint8Array(characters.length);
  for (let at = 0; at < characters.length; at++) packed[at] = characters.charCodeAt(at);
  return decompress(packed);
}
