// A user's project, with the packed archive installed in it.

import { execSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

import { PACKAGE } from "../scripts/files.js";

/** Packs what has been built. The project is removed after the calling file's tests. */
export function installedProject(): string {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "parlor-games-")));
  after(() => {
    rmSync(project, { recursive: true, force: true });
  });
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  const npm = (command: string) =>
    execSync(`npm ${command} --ignore-scripts --silent`, { cwd: project, encoding: "utf8" });
  const archive = npm(`pack "${resolve(PACKAGE)}"`).trim();
  npm(`install --offline --no-audit "./${archive}"`);
  return project;
}
