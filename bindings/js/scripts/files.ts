// Writes the build's files so that a server or a test that is reading them never sees half of one.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
export const REPOSITORY = resolve(PACKAGE, "..", "..");
/** Apart from native builds, which may use another toolchain. */
export const BUILDS = join(resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target"), "wasm");

export function put(path: string, contents: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return;
  mkdirSync(dirname(path), { recursive: true });
  const beside = `${path}.${process.pid}.tmp`;
  writeFileSync(beside, contents);
  renameSync(beside, path);
}

function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex");
}

/** Runs `make`, unless it has made these very outputs from these very inputs. */
export async function unlessFresh(
  inputs: readonly (string | Uint8Array)[],
  outputs: readonly string[],
  make: () => void | Promise<void>,
): Promise<void> {
  const stamp = join(BUILDS, "stamps", digest(outputs));
  const state = () => digest([...inputs, ...outputs.map((path) => readFileSync(path))]);
  const isThere = [stamp, ...outputs].every((path) => existsSync(path));
  if (isThere && readFileSync(stamp, "utf8") === state()) return;
  await make();
  put(stamp, state());
}
