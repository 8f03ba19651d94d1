import { type Command, Option } from "commander";
import { STDIN } from "../../formats/document.js";
import { FORMATS, type Format } from "../../formats/options.js";
import { TidingsError } from "../../task/errors.js";
import { detectLanguage } from "../../text/detect.js";
import { READ_CHECKS, type RunSettings, readInputs } from "../node/documents.js";
import { withoutSecrets } from "../node/secrets.js";
import { withTokenizer } from "../node/tokenizer.js";
import { collect, inTermsOfFlags, mebibytes, pick, type Settings, seconds } from "./flags.js";
import { EXIT_FAILED, tell, UsageError } from "./output.js";

/** The other flags for reading are named as the options of `readDocuments` are. */
export interface InputFlags {
  seen?: string[];
  inputFormat?: Format;
  /** In milliseconds. */
  urlTimeout?: number;
  /** In bytes. */
  maxDownload?: number;
}

export function addInputFlags(command: Command): Command {
  return command
    .addOption(new Option("--input-format <name>", "read every input as this").choices(FORMATS))
    .option("--encoding <name>", "read text in this encoding, such as windows-1252")
    .option("--select <css>", "of a web page, read only what this selector matches")
    .option("--ignore <pattern>", "leave out lines that match this regular expression (repeatable)", collect)
    .option("--text-field <path>", "in JSON, the field with the text, such as body or data.text")
    .option("--title-field <path>", "in JSON, the field with the title")
    .option("--date-field <path>", "in JSON, the field with the date")
    .option("--id-field <path>", "in JSON, the field with the id")
    .option("--url-timeout <seconds>", "give up a download that takes longer (default: 30)", seconds)
    .option("--max-download <MiB>", "refuse a larger download (default: 32)", mebibytes(128))
    .option("--full-text", "fetch the article behind each teaser in a feed")
    .option("--allow-private", "let links from the web lead to private and local addresses");
}

/** Makes a task of files, folders, URLs or standard input, and tells the user what was skipped. */
export async function readTask(paths: string[], flags: InputFlags, settings: Settings, run?: RunSettings) {
  const { seen: previous = [] } = flags;
  const current = paths.length > 0 ? paths : [STDIN];
  if (current.includes(STDIN) && previous.includes(STDIN)) {
    throw new UsageError(
      "standard input cannot be both the new text and the old; name a file for one of them",
    );
  }
  const options = {
    ...pick(flags, READ_CHECKS),
    format: flags.inputFormat,
    timeout: flags.urlTimeout,
    maxDownloadBytes: flags.maxDownload,
    limits: settings.limits ?? {},
    onWarning: (message: string) => tell(`skipped: ${withoutSecrets(message)}`),
  };
  const inputs = await readInputs({ previous, current }, options, run).catch((error) => {
    throw error instanceof TidingsError && /^(encoding|select|ignore)/.test(error.field ?? "")
      ? inTermsOfFlags(error)
      : error;
  });
  for (const { error } of inputs.failed.filter(({ named }) => named)) {
    tell(withoutSecrets(error.message));
    process.exitCode = EXIT_FAILED;
  }
  const { sets } = inputs;
  if (paths.length === 0 && previous.length > 1 && !sets.current.some(({ text }) => text.trim())) {
    tell("--seen took every path after it; name the new files first");
  }
  const language = settings.language ?? detectLanguage(sets.current);
  return { ...inputs, task: withTokenizer({ ...settings, ...sets, language }) };
}
