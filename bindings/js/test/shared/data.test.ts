import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { BuiltIn } from "../../src/shared/built-in.js";
import { loadData, type Progress } from "../../src/shared/data.js";

const WORDS = gzipSync("walrus\nwombat\n");
const BODIES: Record<string, Buffer | string> = {
  "/whole": WORDS,
  "/cut": WORDS.subarray(0, 15),
  "/page": "<!doctype html>",
};

const server = createServer((request, response) => {
  const body = BODIES[request.url ?? ""];
  response.writeHead(body ? 200 : 404, { connection: "close" }).end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

function file(path: string) {
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: () => new URL(path, base), bytes: WORDS.length };
}

test("a file of data is unpacked, and its progress ends at its size", async () => {
  const told: Progress[] = [];
  const bytes = await loadData(file("/whole"), { onProgress: (progress) => told.push(progress) });
  assert.equal(new TextDecoder().decode(bytes), "walrus\nwombat\n");
  assert.deepEqual(told.at(-1), { done: WORDS.length, total: WORDS.length });
});

test("a file that is missing, cut short or a web page gets an error that names it", async () => {
  for (const path of ["/missing", "/cut", "/page", new URL("missing", import.meta.url).href]) {
    await assert.rejects(loadData(file(path)), (error: { code: string; message: string }) => {
      return error.code === "dataUnavailable" && error.message.includes(path);
    });
  }
});

test("each caller that waits for a file is told, and one whose listener throws fails alone", async () => {
  const sizes = new BuiltIn("words", { en: file("/whole") }, (bytes) => bytes.length);
  const own = new Error("Stop.");
  const told: Progress[] = [];
  const results = await Promise.allSettled([
    sizes.get("en", { onProgress: () => assert.fail(own) }),
    sizes.get("en", { onProgress: (progress) => told.push(progress) }),
    sizes.get("en", { onProgress: null as never }),
  ]);
  const loaded = { status: "fulfilled", value: 14 };
  assert.deepEqual(results, [{ status: "rejected", reason: own }, loaded, loaded]);
  assert.deepEqual(told.at(-1), { done: WORDS.length, total: WORDS.length });
});

test("a file that failed is fetched again", async () => {
  const sizes = new BuiltIn("words", { en: file("/late") }, (bytes) => bytes.length);
  await assert.rejects(sizes.get("en", {}), { code: "dataUnavailable" });
  BODIES["/late"] = WORDS;
  assert.equal(await sizes.get("en", {}), 14);
});
