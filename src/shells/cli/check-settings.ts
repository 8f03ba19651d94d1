import { summarize } from "../../features/summarize.js";
import { TidingsError } from "../../task/errors.js";
import { UsageError } from "./failure.js";
import type { Settings } from "./flags.js";

/** `stopWords[1]` is `--stop-words`, and `options.solver` is `--option solver`. */
function flagFor(field: string): string {
  if (field.startsWith("limits")) return field.replace(/^limits\.?/, "--limit ").trim();
  if (field.startsWith("options")) return field.replace(/^options\.?/, "--option ").trim();
  if (field.startsWith("aspects")) return "--aspect";
  return `--${field.replace(/\[.*/, "").replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function inTermsOfFlags({ field, message }: TidingsError): string {
  if (field === undefined) return message;
  const flag = flagFor(field);
  if (message.startsWith(field)) return flag + message.slice(field.length);
  return `${flag}: ${message.replace(` ${field}.`, ".")}`;
}

/** Validates the flags by running an empty task, before any input is read or waited for. */
export function checkSettings(settings: Settings): void {
  try {
    summarize({ ...settings, current: "" });
  } catch (error) {
    if (!(error instanceof TidingsError) || error.code === "core-failure") throw error;
    throw new UsageError(inTermsOfFlags(error));
  }
}
