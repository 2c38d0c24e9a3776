import { resolve } from "node:path";

/** The folder `web`. */
export const WEB = resolve(import.meta.dirname, "..");

/** Where the site is written, and where the tests find it. */
export const DIST = resolve(WEB, process.env.PARLOR_DIST ?? "dist");
