import { type Command, InvalidArgumentError, Option } from "commander";
import type { Task } from "../../engine/methods/index.js";
import { JOBS, type JobName } from "../../features/jobs/jobs.js";
import { BUDGETS } from "../../task/defaults.js";
import { TidingsError } from "../../task/errors.js";
import { UsageError } from "./output.js";

/** The fields of a task that flags can set. */
export type Settings = Omit<
  Task,
  "id" | "countTokens" | "current" | "previous" | "meta" | "group" | "references"
>;

/** Commander names each value after its flag, which is its field's name too, but for the repeatable ones. */
export type TaskFlags = Omit<Settings, "options" | "aspects" | "limits"> & {
  limit?: object;
  option?: object;
  aspect?: Settings["aspects"];
};

/** `Number` alone would take "" for 0 and "0x10" for 16. */
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Refuses a flag's value. */
export function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}

/** Only the spelling is checked here. The library knows the ranges. */
export function parseNumber(value: string): number {
  if (!NUMBER.test(value)) refuse("Give a number.");
  return Number(value);
}

export const SEEN = ["--seen <old...>", "the files, folders or URLs that you have read already"] as const;

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function addItems(value: string, earlier: string[] = []): string[] {
  const items = value.split(",").map((item) => item.trim());
  return [...earlier, ...items.filter(Boolean)];
}

function parseOptionValue(value: string): unknown {
  if (value === "true" || value === "false") return value === "true";
  return NUMBER.test(value) ? Number(value) : value;
}

function addOption(pair: string, earlier: object = {}): object {
  const equals = pair.indexOf("=");
  if (equals < 1) refuse("Write it as name=value.");
  return { ...earlier, [pair.slice(0, equals)]: parseOptionValue(pair.slice(equals + 1)) };
}

function addAspect(value: string, earlier: Settings["aspects"] = []): Settings["aspects"] {
  const [before, ...after] = value.split("=");
  const name = before.trim();
  const keywords = addItems(after.join("="));
  if (!name || (after.length > 0 && keywords.length === 0)) {
    refuse("Write it as name=word,word or as a name alone.");
  }
  return [...earlier, keywords.length > 0 ? { name, keywords } : { name }];
}

export function budget(name: (typeof BUDGETS)[number], value: string, description: string): Option {
  const others = BUDGETS.filter((other) => other !== name);
  return new Option(`--${name} ${value}`, description).argParser(parseNumber).conflicts(others);
}

/** How text is cut into sentences, and how much of it is allowed. */
export function addTextFlags(command: Command): Command {
  command
    .option("--language <code>", "the language of the text (default: detected; en for tasks)")
    .option("--abbreviations <a,b>", "more abbreviations, whose full stop ends no sentence", addItems);
  return addLimitFlag(command);
}

export function addLimitFlag(command: Command): Command {
  return command.option(
    "--limit <name=n>",
    "allow this many characters, sentences or documents; repeatable",
    addOption,
  );
}

export function addTaskFlags(command: Command): Command {
  command
    .option("--topic <text>", "favour sentences about this")
    .option("--category <name>", "cover the aspects of an accident, attack, health, resources or trial story")
    .addOption(
      new Option("--aspect <name=word,word>", "cover this aspect, whose keywords are optional; repeatable")
        .argParser(addAspect)
        .conflicts("category"),
    )
    .addOption(budget("words", "<n>", "at most this many words (default: 100)"))
    .addOption(budget("sentences", "<n>", "at most this many sentences"))
    .addOption(budget("ratio", "<r>", "at most this share of the new sentences, such as 0.2"))
    .addOption(budget("tokens", "<n>", "at most this many of a language model's tokens (o200k)"))
    .addOption(budget("characters", "<n>", "at most this many characters"))
    .option("--method <name>", "how to rank sentences (default: auto)")
    .option("--option <name=value>", "set a parameter of the method; repeatable", addOption)
    .option(
      "--known-threshold <p>",
      "leave out a sentence from this chance of being known on; 1 leaves out only repeats (default: 0.5)",
      parseNumber,
    )
    .option("--show-known", "list all that was left out as known, with what said it before")
    .option("--no-guards", "select by score alone, repeats included")
    .option("--stop-words <a,b>", "more words to ignore", addItems)
    .option("--explain", "add every sentence's score and verdict, and the solver's reports");
  return addTextFlags(command);
}

/** The flags that are named as one of these fields. */
export function pick(flags: object, fields: object): object {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in fields));
}

/** What a command's flags set in a task. It has only what the user gave, so that the defaults stay the library's. */
export function toSettings(given: object): Settings {
  const { option, aspect, limit, guards, ...flags } = given as TaskFlags;
  return {
    ...pick(flags, { ...JOBS.digest.fields, ...JOBS.timeline.fields }),
    ...(option && { options: option }),
    ...(aspect && { aspects: aspect }),
    ...(limit && { limits: limit }),
    ...(guards === false && { guards }),
  };
}

/** The same but for `--method`, which the research commands read in their own ways. */
export function taskSettingsOf(flags: object): Settings {
  const { method, ...settings } = toSettings(flags);
  return settings;
}

export interface PoolFlags {
  workers?: number;
  /** In seconds. */
  timeout?: number;
}

function numberWhere(test: (value: number) => boolean, advice: string): (value: string) => number {
  return (value) => {
    if (!test(parseNumber(value))) refuse(advice);
    return Number(value);
  };
}

export const whole = (min: number, max: number) =>
  numberWhere(
    (n) => Number.isInteger(n) && n >= min && n <= max,
    `Give a whole number from ${min} to ${max}.`,
  );

/** Parses a list of some of these names, which a repeated flag adds to. */
export const someOf = (names: string[]) => (list: string, earlier?: string[]) => {
  const chosen = addItems(list, earlier);
  if (chosen.length > 0 && chosen.every((name) => names.includes(name))) return chosen;
  return refuse(`Choose from ${names.join(", ")}.`);
};

export const upTo = (max: number) =>
  numberWhere((n) => n > 0 && n <= max, `Give a number above 0, and at most ${max}.`);

/** These give milliseconds and bytes, as the library takes them. */
export const seconds = (value: string) => Math.ceil(1000 * upTo(86_400)(value));
export const mebibytes = (max: number) => (value: string) => Math.ceil(2 ** 20 * upTo(max)(value));

export function addPoolFlags(command: Command, timeoutHelp = "fail a task that runs for longer"): Command {
  return command
    .option("--workers <n>", "use this many threads (default: one for each core)", whole(1, 1024))
    .option("--timeout <seconds>", timeoutHelp, upTo(86_400));
}

/** `stopWords[1]` is `--stop-words`, and `options.solver` is `--option solver`. */
function flagFor(field: string): string {
  // These flags are repeated, and so are named in the singular.
  const singular = field
    .replace(/^(limit|option|aspect|allowHost|allowOrigin)s\.?/, "$1 ")
    .replace(/\[.*/, "");
  return `--${singular.replace(/^\w+/, (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase()).trim()}`;
}

/** The library's error as a wrong call. `prefix` is what it puts before the name of every field. */
export function inTermsOfFlags({ field, message }: TidingsError, prefix = ""): UsageError {
  if (field === undefined) return new UsageError(message);
  const flag = flagFor(field.slice(prefix.length));
  return new UsageError(
    message.startsWith(field)
      ? flag + message.slice(field.length)
      : `${flag}: ${message.replace(` ${field}.`, ".")}`,
  );
}

/** Validates the flags by running an empty task, before any input is read or waited for. */
export function checkSettings(settings: Settings, job: JobName = "summarize"): Settings {
  try {
    JOBS[job].run({ ...settings, current: [] });
    return settings;
  } catch (error) {
    throw error instanceof TidingsError && error.code !== "core-failure" ? inTermsOfFlags(error) : error;
  }
}
