// What the modules call to check an argument and to make an error: see rust/shared/src/script.rs.

import { badArgument, ParlorError, type ErrorCode } from "./error.js";

/** A module's memory never shrinks, and ends at 4 GiB. The readers' own limits are lower. */
const LONGEST = 128 * 2 ** 20;
const DEEPEST = 32;
const MOST_VALUES = 2_000_000;

/** In Unicode mode a whole pair is one character, so this finds only the halves that are alone. */
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Unlike `instanceof`, this is right for a value from another frame or a test runner's sandbox. */
function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function unexpected(name: string, expected: string, value: unknown): ParlorError {
  const kind = typeof value === "object" ? classOf(value) : typeof value;
  const isShort = value == null || typeof value === "number" || typeof value === "boolean";
  const found = isShort ? String(value) : `${/^[aeio]/i.test(kind) ? "an" : "a"} ${kind}`;
  return badArgument(name, `expected ${expected}, not ${found}`);
}

export function textOf(name: string, value: unknown): string {
  if (typeof value !== "string") throw unexpected(name, "a string", value);
  if (value.length > LONGEST) throw badArgument(name, "it is longer than 128 MiB");
  if (LONE_SURROGATE.test(value)) throw badArgument(name, "it holds half of a surrogate pair");
  return value;
}

export function bytesOf(name: string, value: unknown): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(textOf(name, value));
  if (classOf(value) !== "Uint8Array" && classOf(value) !== "ArrayBuffer") {
    throw unexpected(name, "a string, a Uint8Array or an ArrayBuffer", value);
  }
  const bytes = value as Uint8Array | ArrayBuffer;
  if (bytes.byteLength > LONGEST) throw badArgument(name, "it is longer than 128 MiB");
  // A buffer that was transferred to a worker is empty, and cannot be viewed.
  if (bytes.byteLength === 0) return new Uint8Array();
  return ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
}

/** Like `JSON.stringify`, but it takes a bigint, and refuses what that would quietly change. */
export function encode(name: string, argument: unknown): string {
  let values = 0;
  let characters = 0;
  const quote = (path: string, text: string) => {
    if ((characters += text.length) > LONGEST) throw badArgument(name, "it is too large");
    return JSON.stringify(textOf(path, text));
  };
  const write = (path: string, value: unknown, depth: number): string => {
    if (depth > DEEPEST) throw badArgument(name, "it holds itself, or is nested too deeply");
    if (++values > MOST_VALUES) throw badArgument(name, "it is too large");
    if (typeof value === "string") {
      return path === "options.seed" ? encodeSeed(path, value) : quote(path, value);
    }
    if (typeof value === "number") return encodeNumber(path, value);
    if (typeof value === "boolean" || typeof value === "bigint") return String(value);
    if (value == null) return "null";
    if (Array.isArray(value)) {
      const items = Array.from(value, (item, at) => write(`${path}[${at}]`, item, depth + 1));
      return `[${items.join()}]`;
    }
    if (classOf(value) !== "Object") throw unexpected(path, "plain data", value);
    const fields = Object.entries(value)
      .filter(([, field]) => field !== undefined)
      .map(([key, field]) => `${quote(path, key)}:${write(`${path}.${key}`, field, depth + 1)}`);
    return `{${fields.join()}}`;
  };
  return write(name, argument, 0);
}

function encodeNumber(path: string, value: number): string {
  if (!Number.isFinite(value)) throw unexpected(path, "a finite number", value);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw badArgument(
      path,
      `${value} is too large to be exact; a large seed must be a bigint or a string`,
    );
  }
  return String(value);
}

/** JSON cannot carry a bigint, so every `seed` option also takes its decimal digits. */
function encodeSeed(path: string, digits: string): string {
  if (/^\d{1,20}$/.test(digits) && BigInt(digits) < 2n ** 64n) return String(BigInt(digits));
  throw badArgument(path, `expected the digits of a whole number from 0 to ${2n ** 64n - 1n}`);
}

export function decode(json: string): unknown {
  return JSON.parse(json);
}

/** For an argument that is read again later, by when the caller may have changed it. */
export function copy<Value>(name: string, value: Value): Value {
  return decode(encode(name, value)) as Value;
}

/** Puts one of serde's complaints in JavaScript's terms. */
export function reword(complaint: string): string {
  return complaint
    .replace(/ at line \d+ column \d+$/, "")
    .replace(/"([^]{60})[^]+"|`([^`]{60})[^`]+`/u, "`$1$2…`")
    .replace(/^invalid (?:type|value): ([^]*), expected (.*)$/, "expected $2, not $1")
    .replace(/^expected u(8|16|32|64|size)\b/, (_, bits: string) => {
      return `expected a whole number from 0 to ${2n ** BigInt(Number(bits) || 32) - 1n}`;
    })
    .replace(/^expected f(32|64)\b/, "expected a number")
    .replace(/^expected (struct|internally tagged enum) \w+|^expected a map/, "expected an object")
    .replace(/^expected a sequence/, "expected an array")
    .replace(/, not (?:integer|floating point|boolean) `(.*)`$/, ", not $1")
    .replace(/, not string /, ", not the string ")
    .replace(/, not sequence$/, ", not an array")
    .replace(/, not map$/, ", not an object")
    .replace(/, not unit value$/, ", not null")
    .replace(/^expected value$/, "expected one of its names, as a string")
    .replace(/^unknown variant/, "unknown value");
}

export function randomSeed(): bigint {
  return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
}

export function makeError(code: ErrorCode, message: string): ParlorError {
  return new ParlorError(code, message);
}

export function addDetail(error: ParlorError, field: string, json: string): void {
  if (json !== "null") Object.assign(error, { [field]: decode(json) });
}

/** For options that TypeScript takes apart before a module sees them. */
export function checkOptions(name: string, options: unknown, known?: readonly string[]): void {
  if (classOf(options) !== "Object") throw unexpected(name, "an object", options);
  const unknown = known && Object.keys(options as object).find((key) => !known.includes(key));
  if (known && unknown !== undefined) {
    const expected = known.map((key) => `\`${key}\``).join(", ");
    const advice = expected ? `expected one of ${expected}` : "there are no fields";
    throw badArgument(`${name}.${unknown}`, `unknown field \`${unknown}\`, ${advice}`);
  }
}

export function checkListener(onProgress: unknown): void {
  if (onProgress != null && typeof onProgress !== "function") {
    throw unexpected("options.onProgress", "a function", onProgress);
  }
}
