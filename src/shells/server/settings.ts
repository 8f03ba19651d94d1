import { MAX_BYTES } from "../../formats/input.js";
import { type Check, invalid, number, optional, shape, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { readLimits } from "../../task/limits.js";
import { checkTimeout } from "../node/pool/workers.js";

const MIB = 2 ** 20;

/** Node takes an empty host for every address. */
const host: Check<string> = (value, field) => {
  if (text(value, field).trim() === "") throw invalid(field, "a name or an address", value);
  return value as string;
};

/** The message never shows the value, which is a secret. */
const token: Check<string> = (value, field) => {
  if (typeof value === "string" && /^[!-~]+$/.test(value)) return value;
  const message = `${field} must be one or more printable ASCII characters, without spaces.`;
  throw new TidingsError("invalid-value", message, { field });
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
    limits: (value = {}, field) => readLimits(value, field),
  },
  [],
);

export type Settings = ReturnType<typeof readSettings>;
