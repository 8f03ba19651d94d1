import { resolve } from "node:path";
import { MAX_BYTES } from "../../formats/input.js";
import { type Check, invalid, list, number, optional, orEmpty, shape, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { readLimits } from "../../task/limits.js";
import { MEMORY_LIMITS } from "../node/named-memories.js";
import { checkTimeout } from "../node/pool/workers.js";

const MIB = 2 ** 20;

/** Node takes an empty host for every address. */
const host: Check<string> = (value, field) => {
  if (text(value, field).trim() === "") throw invalid(field, "a name or an address", value);
  return (value as string).toLowerCase();
};

/** The message never shows the value, which is a secret. */
const token: Check<string> = (value, field) => {
  if (typeof value === "string" && /^[!-~]+$/.test(value)) return value;
  const message = `${field} must be one or more printable ASCII characters, without spaces.`;
  throw new TidingsError("invalid-value", message, { field });
};

/** As a browser writes it in the `Origin` header. */
const origin: Check<string> = (value, field) => {
  const given = text(value, field);
  if (given === "*") return given;
  // Extensions and apps have schemes of their own, for which `URL` knows no origin.
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (
    !url?.host ||
    url.href.replace(/\/$/, "") !== `${url.protocol}//${url.host}` ||
    url.host.includes("*")
  ) {
    throw invalid(field, "an origin such as https://example.com, or *", value);
  }
  return `${url.protocol}//${url.host}`;
};

const folder: Check<string> = (value, field) => {
  if (text(value, field) === "") throw invalid(field, "the path of a folder", value);
  return resolve(value as string);
};

const duration: Check<number> = (value, field) => checkTimeout(value, field) ?? 30_000;
const whole = (min: number, max?: number) => number({ min, max, integer: true });

export const readSettings = shape(
  {
    host: optional(host, "127.0.0.1"),
    port: optional(whole(0, 65_535), 8080),
    token: optional(token),
    // The pool checks these two.
    workers: (value) => value as number | undefined,
    memory: (value) => value as number | undefined,
    maxQueue: optional(whole(0), 128),
    timeout: duration,
    clientTimeout: duration,
    maxBody: optional(whole(1, MAX_BYTES), 16 * MIB),
    maxBatches: optional(whole(1), 16),
    maxUnread: optional(whole(0), 128 * MIB),
    limits: orEmpty(readLimits),
    memories: optional(folder),
    maxMemories: optional(whole(1), MEMORY_LIMITS.maxMemories),
    maxMemorySize: optional(whole(1, MAX_BYTES), MEMORY_LIMITS.maxMemorySize),
    allowHosts: orEmpty(list(host)),
    allowOrigins: orEmpty(list(origin)),
  },
  [],
);

export type Settings = ReturnType<typeof readSettings>;
