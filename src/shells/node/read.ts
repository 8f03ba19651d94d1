import { type FileDocument, inputName } from "../../formats/document.js";
import type { Source } from "../../formats/input.js";
import { readSource } from "../../formats/read.js";
import { readBytes } from "./bytes.js";
import { type InputFile, isUrl } from "./files.js";
import type { ReadOptions } from "./read-options.js";

async function load({ path, stream }: InputFile, options: ReadOptions): Promise<Source> {
  if (isUrl(path)) {
    const downloaded = await (await import("./download.js")).download(path, options);
    return { ...downloaded, name: path, path: new URL(downloaded.url ?? path).pathname };
  }
  // A pipe's name says nothing about what comes through it.
  return { bytes: await readBytes(path), name: inputName(path), id: path, path: stream ? "" : path };
}

/** The documents of one file, URL or pipe. Their ids may still clash. */
export async function readInput(file: InputFile, options: ReadOptions): Promise<FileDocument[]> {
  return readSource(await load(file, options), options);
}
