import { Command } from "commander";
import type { DocumentSets } from "../../formats/document.js";
import { STDIN, toDocument } from "../../formats/document.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { type FailedInput, type InputPaths, type RunSettings, readDocumentSets } from "../node/documents.js";
import { DOWNLOAD_DEFAULTS, type ReadOptions } from "../node/read-options.js";
import { PublicNames, withoutSecrets } from "../node/secrets.js";
import { UsageError } from "./failure.js";
import { upTo } from "./flags.js";
import { EXIT_FAILED, tell } from "./output.js";
import { addParseFlags, type ParseFlags } from "./parse-flags.js";

const MIB = 2 ** 20;

export interface InputFlags extends ParseFlags {
  /** In seconds. */
  urlTimeout?: number;
  /** In MiB. */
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
      upTo(86_400),
    )
    .option(
      "--max-download <MiB>",
      `refuse a larger download (default: ${maxDownloadBytes / MIB})`,
      upTo(128),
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
    timeout: urlTimeout && Math.ceil(urlTimeout * 1000),
    maxDownloadBytes: maxDownload && Math.ceil(maxDownload * MIB),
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
