import { ParlorError } from "./error.js";

/** @internal Awaits a module that a game alone does not need. */
export async function loaded<Module>(what: string, loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    throw new ParlorError("dataUnavailable", `cannot load ${what}`, { cause });
  }
}
