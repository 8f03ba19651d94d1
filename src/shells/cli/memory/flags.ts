import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "../output.js";

const HOUR = 3_600_000;
const UNITS: Record<string, number> = { h: HOUR, d: 24 * HOUR, w: 7 * 24 * HOUR };

export interface MemoryFlags {
  memory?: string;
  dryRun?: boolean;
  /** In milliseconds. */
  keep?: number;
}

/** The milliseconds in `12h`, `30d` or `8w`, or NaN. */
export function ageOf(value: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?)([hdw])$/.exec(value) ?? [];
  return Number(count) * UNITS[unit];
}

/** However great the age, no `Date` goes back further than 100 million days. */
export function timeBefore(now: number, age: number): number {
  return Math.max(now - age, -8.64e15);
}

function parseAge(value: string): number {
  if (ageOf(value) > 0) return ageOf(value);
  throw new InvalidArgumentError("Give hours, days or weeks, as in 12h, 30d or 8w.");
}

function parseFile(value: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give one memory.");
  // A forgotten name would otherwise make a file of the next flag.
  if (/^-|^$|\/$|^https?:\/\//i.test(value)) throw new InvalidArgumentError("Give the name of a file.");
  return value;
}

export function addMemoryFlags(command: Command): Command {
  return command
    .option("--memory <file>", "leave out what this file remembers, then add the input to it", parseFile)
    .option("--dry-run", "leave the memory as it is")
    .option("--keep <age>", "forget documents older than this, such as 12h, 30d or 8w", parseAge)
    .hook("preAction", () => {
      const { memory, dryRun, keep } = command.opts<MemoryFlags>();
      if (!memory && (dryRun || keep))
        throw new UsageError(`${keep ? "--keep" : "--dry-run"} needs --memory FILE`);
    });
}
