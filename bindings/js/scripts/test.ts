// npm test -- [PART OF A PATH]...
// Node 20 takes no pattern of files, and a Windows shell expands none.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

import { PACKAGE } from "./files.js";

const parts = process.argv.slice(2).map((part) => join(part));
const files = readdirSync(join(PACKAGE, "test"), { recursive: true, encoding: "utf8" })
  .map((name) => join("test", name))
  .filter((path) => path.endsWith(".test.ts"))
  .filter((path) => parts.length === 0 || parts.some((part) => path.includes(part)));
if (files.length === 0) throw new Error(`No test's path holds ${parts.join(" or ")}`);

const args = ["--import", "tsx", "--test", "--test-reporter=spec", ...files];
process.exitCode =
  spawnSync(process.execPath, args, { cwd: PACKAGE, stdio: "inherit" }).status ?? 1;
