import { Command, InvalidArgumentError, Option } from "commander";
import { type DocumentSets, STDIN, toDocument } from "../../formats/document.js";
import { FORMATS, type Format, type ParseOptions } from "../../formats/options.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { type FailedInput, type InputPaths, type RunSettings, readDocumentSets } from "../node/documents.js";
import { DOWNLOAD_DEFAULTS, type ReadOptions } from "../node/read-options.js";
import { PublicNames, withoutSecrets } from "../node/secrets.js";
import { mebibytes, seconds } from "./flags.js";
import { EXIT_FAILED, tell, UsageError } from "./output.js";

interface ParseFlags extends Omit<ParseOptions, "format" | "onWarning"> {
  inputFormat?: Format;
}

function addPattern(pattern: string, earlier: RegExp[] = []): RegExp[] {
  try {
    return [...earlier, new RegExp(pattern, "i")];
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

function addParseFlags(command: Command): Command {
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

export interface InputFlags extends ParseFlags {
  /** In milliseconds. */
  urlTimeout?: number;
  /** In bytes. */
  maxDownload?: number;
  fullText?: boolean;
  allowPrivate?: boolean;
}

export interface Inputs {
  /** As they were read. Their ids may hold secrets. */
  originals: DocumentSets;
  names: PublicNames;
  /** The same under their public names, for the renderers. */
  documents: DocumentSets;
  /** The same documents as the library takes them. */
  sets: { previous: Document[]; current: Document[] };
  /** The user has been told of these. */
  failed: FailedInput[];
  /** The paths and URLs that were read, and held no document. */
  empty: string[];
}

export function addInputFlags(command: Command): Command {
  const { timeout, maxDownloadBytes } = DOWNLOAD_DEFAULTS;
  return addParseFlags(command)
    .option(
      "--url-timeout <seconds>",
      `give up a download that takes longer (default: ${timeout / 1000})`,
      seconds,
    )
    .option(
      "--max-download <MiB>",
      `refuse a larger download (default: ${maxDownloadBytes / 2 ** 20})`,
      mebibytes(128),
    )
    .option("--full-text", "fetch the article behind each teaser in a feed")
    .option("--allow-private", "let links from the web lead to private and local addresses");
}

const INPUT_FLAGS = addInputFlags(new Command()).options.map((option) => option.attributeName());

/** Separates the flags for reading files from the rest, which a task would refuse as unknown fields. */
export function splitInputFlags<Flags extends InputFlags>(
  flags: Flags,
): [InputFlags, Omit<Flags, keyof InputFlags>] {
  const isForReading = ([name]: [string, unknown]) => INPUT_FLAGS.includes(name);
  const entries = Object.entries(flags);
  const { limit: limits = {} } = flags as { limit?: InputFlags["limits"] };
  return [
    { ...Object.fromEntries(entries.filter(isForReading)), limits },
    Object.fromEntries(entries.filter((entry) => !isForReading(entry))) as Omit<Flags, keyof InputFlags>,
  ];
}

/** Reads files, folders, URLs and standard input, and tells the user what was skipped. */
export async function readInputs(
  paths: InputPaths,
  { inputFormat, encoding, urlTimeout, maxDownload, ...sameNames }: InputFlags,
  settings?: RunSettings,
): Promise<Inputs> {
  if (paths.current.includes(STDIN) && paths.previous.includes(STDIN)) {
    throw new UsageError("standard input cannot be both new and --seen; name a file for one of them");
  }
  const options: ReadOptions = {
    ...sameNames,
    format: inputFormat,
    encoding,
    timeout: urlTimeout,
    maxDownloadBytes: maxDownload,
    onWarning: (message) => tell(`skipped: ${withoutSecrets(message)}`),
  };
  const { failed, empty, ...originals } = await readDocumentSets(paths, options, settings).catch((error) => {
    throw error instanceof TidingsError && (error.field === "encoding" || error.field === "select")
      ? new UsageError(`--${error.message}`)
      : error;
  });
  for (const { error } of failed.filter(({ named }) => named)) {
    tell(withoutSecrets(error.message));
    process.exitCode = EXIT_FAILED;
  }
  const names = new PublicNames([...paths.previous, ...paths.current]);
  const [current, previous] = [originals.current, originals.previous].map((set) =>
    set.map((one) => names.document(one)),
  );
  return {
    originals,
    names,
    documents: { previous, current },
    empty,
    failed,
    sets: { previous: previous.map(toDocument), current: current.map(toDocument) },
  };
}
