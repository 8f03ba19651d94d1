import { TidingsError } from "../task/errors.js";
import { decode } from "./decode.js";
import { formatOf } from "./detect.js";
import type { FileDocument } from "./document.js";
import { withoutIgnored } from "./ignore.js";
import {
  type Extracted,
  type Input,
  MAX_BYTES,
  mebibytes,
  refuse,
  refuseOverTaskLimit,
  type Source,
  tooLarge,
} from "./input.js";
import { dateInName, fileName, tidyDate, tidyLine, titleInName } from "./metadata.js";
import type { Format, ParseOptions, Subscription } from "./options.js";

/** Each loads its libraries when it is first needed, so that plain text pays for none of them. */
const READERS: Record<Format, (input: Input) => Promise<Extracted | Extracted[]>> = {
  text: async (input) => ({ text: await decode(input) }),
  markdown: async (input) => (await import("./markdown.js")).readMarkdown(input),
  html: async (input) => (await import("./html.js")).readHtml(input),
  pdf: async (input) => (await import("./pdf.js")).readPdf(input),
  docx: async (input) => (await import("./docx.js")).readDocx(input),
  subtitles: async (input) => (await import("./subtitles.js")).readSubtitles(input),
  mail: async (input) => (await import("./mail.js")).readMail(input),
  feed: async (input) => (await import("./feed.js")).readFeed(input),
  json: async (input) => (await import("./json.js")).readJson(input, false),
  jsonl: async (input) => (await import("./json.js")).readJson(input, true),
};

/** Markdown is costly to parse, and mail servers take less. */
const MAX_BYTES_OF: Record<string, number> = { markdown: 16 * 2 ** 20, mail: 64 * 2 ** 20 };
const MAY_BE_EMPTY = ["text", "markdown", "jsonl"];

async function readWith<T>(reader: (input: Input) => Promise<T>, format: string, input: Input): Promise<T> {
  const most = MAX_BYTES_OF[format] ?? MAX_BYTES;
  if (input.bytes.length > most) throw tooLarge(input.name, `${mebibytes(most)} for ${format}`);
  if (input.bytes.length === 0 && !MAY_BE_EMPTY.includes(format)) throw refuse(input.name, "is empty");
  return reader(input).catch((cause) => {
    if (cause instanceof TidingsError) throw cause;
    // Whatever a parser throws, it is this input that fails and not the folder.
    const [reason] = String(cause.message).split("\n");
    throw refuse(input.name, `is damaged: it cannot be read as ${format} (${reason})`, cause);
  });
}

function withoutUndefined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

function toInput(source: Source, options: ParseOptions): Input {
  const { encoding = source.encoding, onWarning: warn = () => {} } = options;
  return { ...options, ...source, encoding, warn };
}

/** The feeds in an OPML list. */
export async function readSubscriptions(source: Source, options: ParseOptions = {}): Promise<Subscription[]> {
  return readWith((await import("./opml.js")).readOpml, "OPML", toInput(source, options));
}

/** The documents in some bytes, whatever their format. Their ids may still clash. */
export async function readSource(source: Source, options: ParseOptions = {}): Promise<FileDocument[]> {
  const { name, id: fileId = name, path = name } = source;
  const input = toInput(source, options);
  const format = options.format ?? formatOf(input);
  const dateOfName = dateInName(fileName(path));
  // These record when the file was made, often from a template, so a date that someone typed says more.
  const preferred = format === "pdf" || format === "docx" ? dateOfName : undefined;

  let documents = [await readWith(READERS[format], format, input)].flat();
  refuseOverTaskLimit(
    input,
    "characters",
    documents.reduce((sum, { text }) => sum + text.length, 0),
  );
  if (options.ignore?.length) documents = withoutIgnored(documents, options.ignore);
  return documents.map(({ id, key, title, date, url, text, ...rest }) =>
    withoutUndefined({
      id: id ?? (key === undefined ? fileId : `${name}#${key.toWellFormed()}`),
      title: tidyLine(title) ?? (key === undefined && !input.url ? titleInName(path) : undefined),
      date: preferred ?? tidyDate(date) ?? dateOfName,
      url: key === undefined ? (input.url ?? url) : url,
      format: format === "text" ? undefined : format,
      text: format === "text" ? text : text.toWellFormed(),
      ...rest,
    }),
  );
}
