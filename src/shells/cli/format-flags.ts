import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "./failure.js";

const FORMATS = ["text", "markdown", "html", "json"] as const;

export interface FormatFlags {
  format?: (typeof FORMATS)[number];
  json?: boolean;
}

function parseFormat(value: string, earlier: FormatFlags["format"]): FormatFlags["format"] {
  const format = FORMATS.find((name) => name === value);
  if (!format) throw new InvalidArgumentError(`Give one of ${FORMATS.join(", ")}.`);
  if (earlier && earlier !== format) throw new InvalidArgumentError(`Give one format, not ${earlier} too.`);
  return format;
}

/** A clash is refused before any input is read. */
export function addFormatFlags(command: Command): Command {
  return command
    .option("--format <name>", "print text (default), markdown, html or json", parseFormat)
    .option("--json", "print the result as JSON, with the documents' text")
    .hook("preAction", () => {
      const { format = "json", json } = command.opts<FormatFlags>();
      if (json && format !== "json") throw new UsageError(`give --json or --format ${format}, not both`);
    });
}
