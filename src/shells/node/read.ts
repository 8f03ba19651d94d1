import { basename } from "node:path";
import { dateInName } from "../../formats/date-in-name.js";
import { decode } from "../../formats/decode.js";
import { formatOf } from "../../formats/detect.js";
import { type Extracted, type Input, refuse } from "../../formats/extracted.js";
import { tidyDate, tidyLine, titleInName } from "../../formats/metadata.js";
import type { Format, ReadOptions } from "../../formats/options.js";
import { TidingsError } from "../../task/errors.js";
import { inputName, readBytes } from "./bytes.js";
import type { FileDocument } from "./documents.js";
import type { InputFile } from "./files.js";
import { isUrl } from "./files.js";

/** Each loads its libraries when it is first needed, so that plain text pays for none of them. */
const READERS: Record<Format, (input: Input) => Promise<Extracted[]>> = {
  text: async (input) => [{ text: await decode(input) }],
  markdown: async (input) => [await (await import("../../formats/markdown.js")).readMarkdown(input)],
  html: async (input) => [await (await import("../../formats/html.js")).readHtml(input)],
  pdf: async (input) => [await (await import("../../formats/pdf.js")).readPdf(input)],
  docx: async (input) => [await (await import("../../formats/docx.js")).readDocx(input)],
  feed: async (input) => (await import("../../formats/feed.js")).readFeed(input),
  json: async (input) => (await import("../../formats/json.js")).readJson(input),
  jsonl: async (input) => (await import("../../formats/json.js")).readJsonLines(input),
};

const MAY_BE_EMPTY: Format[] = ["text", "markdown", "jsonl"];

async function load(path: string, options: ReadOptions): Promise<Input> {
  const loaded = isUrl(path)
    ? await (await import("./download.js")).download(path, options)
    : { bytes: await readBytes(path), encoding: undefined };
  const { encoding = loaded.encoding, onWarning: warn = () => {} } = options;
  return { ...loaded, name: inputName(path), encoding, warn };
}

async function extract(input: Input, format: Format): Promise<Extracted[]> {
  if (input.bytes.length === 0 && !MAY_BE_EMPTY.includes(format)) throw refuse(input.name, "is empty");
  try {
    return await READERS[format](input);
  } catch (cause) {
    if (cause instanceof TidingsError) throw cause;
    // Whatever a parser throws, it is this input that fails and not the folder.
    const [reason] = String((cause as Error).message).split("\n");
    throw refuse(input.name, `is damaged: it cannot be read as ${format} (${reason})`, cause);
  }
}

function withoutUndefined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** The documents of one file, URL or pipe. Their ids may still clash. */
export async function readInput({ path, stream }: InputFile, options: ReadOptions): Promise<FileDocument[]> {
  const input = await load(path, options);
  const name = stream ? "" : input.url ? new URL(input.url).pathname : path;
  const format = options.format ?? formatOf(input, name);
  const dateOfName = dateInName(basename(name));
  // These record when the file was made, often from a template, so a date that someone typed says more.
  const preferred = format === "pdf" || format === "docx" ? dateOfName : undefined;

  return (await extract(input, format)).map(({ id, key, title, date, url, text, ...rest }) =>
    withoutUndefined({
      id: id ?? (key === undefined ? path : `${input.name}#${key.toWellFormed()}`),
      title: tidyLine(title) ?? (key === undefined && !input.url ? titleInName(name) : undefined),
      date: preferred ?? tidyDate(date) ?? dateOfName,
      url: key === undefined ? (input.url ?? url) : url,
      format: format === "text" ? undefined : format,
      text: format === "text" ? text : text.toWellFormed(),
      ...rest,
    }),
  );
}
