// A payload is the format's digit, then base64url of the zlib of UTF-8 text. zlib's checksum is what
// tells a link that a chat program cut short from a whole one.
const FORMAT = "1";
export const MAX_PAYLOAD_CHARS = 16_000;
export const MAX_TEXT_BYTES = 256_000;

/** Why a link cannot be made or read, in words for the visitor. */
export class LinkError extends Error {}

const BROKEN = "This link is broken: part of it may have been lost. Ask for it again.";
const OVERSIZED =
  "This link is too large to open: it holds more than any link that this site makes.";

export async function encode(text: string): Promise<string> {
  const blob = new Blob([text]);
  if (blob.size <= MAX_TEXT_BYTES) {
    const stream = blob.stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const payload = FORMAT + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (payload.length <= MAX_PAYLOAD_CHARS) return payload;
  }
  throw new LinkError("This is too large to fit in a link.");
}

export async function decode(payload: string): Promise<string> {
  if (payload.length > MAX_PAYLOAD_CHARS) throw new LinkError(OVERSIZED);
  if (/^[2-9][\w-]+$/.test(payload)) {
    throw new LinkError("This link was made by a newer release of the site. Reload to get it.");
  }
  if (!payload.startsWith(FORMAT)) throw new LinkError(BROKEN);
  try {
    const binary = atob(payload.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
    return await inflate(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(BROKEN, { cause: error });
  }
}

/** Stops at the limit, since a short link can inflate a thousandfold. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let text = "";
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    if (length > MAX_TEXT_BYTES) {
      await reader.cancel();
      throw new LinkError(OVERSIZED);
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
