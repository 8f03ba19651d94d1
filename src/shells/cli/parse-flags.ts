// The flags that say how a file's bytes become documents.
import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMATS, type Format, type ParseOptions } from "../../formats/options.js";

export interface ParseFlags extends Omit<ParseOptions, "format" | "onWarning"> {
  inputFormat?: Format;
}

function addPattern(pattern: string, earlier: RegExp[] = []): RegExp[] {
  try {
    return [...earlier, new RegExp(pattern, "i")];
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

export function addParseFlags(command: Command): Command {
  return command
    .addOption(new Option("--input-format <name>", "read every input as this").choices(FORMATS))
    .option("--encoding <name>", "read text in this encoding, such as windows-1252")
    .option("--select <css>", "of a web page, read only what this selector matches")
    .option(
      "--ignore <pattern>",
      "leave out lines that match this regular expression (repeatable)",
      addPattern,
    )
    .option("--text-field <path>", "in JSON, the field with the text, such as body or data.text")
    .option("--title-field <path>", "in JSON, the field with the title")
    .option("--date-field <path>", "in JSON, the field with the date")
    .option("--id-field <path>", "in JSON, the field with the id");
}
