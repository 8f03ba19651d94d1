import { type Command, Option } from "commander";
import type { DocumentSets } from "../../formats/document.js";
import { STDIN, toDocument } from "../../formats/document.js";
import { FORMATS, type Format } from "../../formats/options.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import type { InputPaths } from "../node/documents.js";
import { DOWNLOAD_DEFAULTS } from "../node/read-options.js";
import { UsageError } from "./failure.js";
import { upTo } from "./flags.js";
import { tell } from "./output.js";

const MIB = 2 ** 20;

export interface InputFlags {
  inputFormat?: Format;
  encoding?: string;
  /** In seconds. */
  urlTimeout?: number;
  /** In MiB. */
  maxDownload?: number;
}

export interface Inputs {
  /** For the renderers. */
  documents: DocumentSets;
  /** The same documents as the library takes them. */
  sets: { previous: Document[]; current: Document[] };
}

export function addInputFlags(command: Command): Command {
  const { timeout, maxDownloadBytes } = DOWNLOAD_DEFAULTS;
  return command
    .addOption(new Option("--input-format <name>", "read every input as this").choices(FORMATS))
    .option("--encoding <name>", "read text in this encoding, such as windows-1252")
    .option(
      "--url-timeout <seconds>",
      `give up a download that takes longer (default: ${timeout / 1000})`,
      upTo(86_400),
    )
    .option(
      "--max-download <MiB>",
      `refuse a larger download (default: ${maxDownloadBytes / MIB})`,
      upTo(128),
    );
}

/** Parts the flags for reading from the rest, which a task would refuse as unknown fields. */
export function splitInputFlags<Flags extends InputFlags>(
  flags: Flags,
): [InputFlags, Omit<Flags, keyof InputFlags>] {
  const { inputFormat, encoding, urlTimeout, maxDownload, ...rest } = flags;
  return [{ inputFormat, encoding, urlTimeout, maxDownload }, rest];
}

/** Reads files, folders, URLs and standard input, and tells the user what was skipped. */
export async function readInputs(
  paths: InputPaths,
  { inputFormat, encoding, urlTimeout, maxDownload }: InputFlags,
): Promise<Inputs> {
  const { readDocumentSets } = await import("../node/documents.js");
  if (paths.current.includes(STDIN) && paths.previous.includes(STDIN)) {
    throw new UsageError("standard input cannot be both new and --seen; name a file for one of them");
  }
  const documents = await readDocumentSets(paths, {
    format: inputFormat,
    encoding,
    timeout: urlTimeout && Math.ceil(urlTimeout * 1000),
    maxDownloadBytes: maxDownload && Math.ceil(maxDownload * MIB),
    onWarning: (message) => tell(`skipped: ${message}`),
  }).catch((error) => {
    throw error instanceof TidingsError && error.field === "encoding"
      ? new UsageError(`--${error.message}`)
      : error;
  });
  const { previous, current } = documents;
  return { documents, sets: { previous: previous.map(toDocument), current: current.map(toDocument) } };
}
