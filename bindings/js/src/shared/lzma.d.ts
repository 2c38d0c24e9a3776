// lzma1 gives its source as its types, and that does not pass our compiler's checks.

export function compress(data: Uint8Array, effort: number): Uint8Array;
export function decompress(data: Uint8Array): Uint8Array;
