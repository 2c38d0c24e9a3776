import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../scripts/folders.ts";

const FOLDER = "/some/folder/";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
};

const gzipped = new Map<string, Buffer>();

/** A static host like GitHub Pages: it serves the built site from a sub-folder, gzipped. */
export class Host {
  /** The folder on disk behind each folder of the host. */
  readonly sites = new Map([[FOLDER, DIST]]);
  /** The gzipped length of each file that was sent, by its path. */
  readonly sent = new Map<string, number>();
  /** While false, every connection is dropped, as if the visitor had no network. */
  reachable = true;

  readonly #server = createServer((request, response) => {
    if (this.reachable) void this.#answer(new URL(request.url ?? "", this.url).pathname, response);
    else request.socket.destroy();
  });

  static async start(): Promise<Host> {
    const host = new Host();
    await once(host.#server.listen(Number(process.env.PARLOR_PORT ?? 0), "127.0.0.1"), "listening");
    return host;
  }

  /** The address of the front page. */
  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${FOLDER}`;
  }

  /** How much this test has downloaded so far, gzipped, with each file counted once. */
  get kilobytesSent(): number {
    return [...this.sent.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000;
  }

  async stop(): Promise<void> {
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  async #answer(path: string, response: ServerResponse): Promise<void> {
    const file = this.#file(path);
    const body = file && (gzipped.get(file) ?? (await readFile(file).then(gzipSync, () => null)));
    if (!file || !body) {
      response.writeHead(404).end();
      return;
    }
    gzipped.set(file, body);
    this.sent.set(path, body.length);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      // The browser's own cache must not be what makes a test of offline use pass.
      "Cache-Control": "no-store",
    });
    response.end(body);
  }

  #file(path: string): string | undefined {
    const site = [...this.sites].findLast(([folder]) => path.startsWith(folder));
    return (
      site && join(site[1], path.slice(site[0].length), path.endsWith("/") ? "index.html" : "")
    );
  }
}
