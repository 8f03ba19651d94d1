import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "./failure.js";

const FORMATS = ["text", "markdown", "html", "json"] as const;
/** A digest's `html` is for mail, and its `page` is what `html` is elsewhere. */
export const DIGEST_FORMATS = ["text", "markdown", "html", "page", "atom", "json"] as const;

export interface FormatFlags<Name extends string = (typeof FORMATS)[number]> {
  format?: Name;
  json?: boolean;
}

/** A clash is refused before any input is read. */
export function addFormatFlags(command: Command, formats: readonly string[] = FORMATS): Command {
  const parseFormat = (format: string, earlier?: string) => {
    if (!formats.includes(format)) throw new InvalidArgumentError(`Give one of ${formats.join(", ")}.`);
    if (earlier && earlier !== format) throw new InvalidArgumentError(`Give one format, not ${earlier} too.`);
    return format;
  };
  return command
    .option(
      "--format <name>",
      `print text (default), ${formats.slice(1, -1).join(", ")} or json`,
      parseFormat,
    )
    .option("--json", "print the result as JSON, with the documents' text")
    .hook("preAction", () => {
      const { format = "json", json } = command.opts<FormatFlags>();
      if (json && format !== "json") throw new UsageError(`give --json or --format ${format}, not both`);
    });
}
