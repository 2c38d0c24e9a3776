import { NewerError } from "./storage.ts";

/** The fields of JSON that a page wrote, all of which is in version 1. */
export function fieldsOf(text: string): Record<string, unknown> {
  const fields = Object(JSON.parse(text)) as Record<string, unknown>;
  if (fields.version === 1) return fields;
  if (typeof fields.version === "number" && fields.version > 1) {
    throw new NewerError("A newer release of the site made it. Reload to get that release.");
  }
  throw new Error("It has no version.");
}
