import { basename, resolve, sep } from "node:path";
import { decodeText } from "../../formats/decode.js";
import { inputName } from "../../formats/document.js";
import type { Warn } from "../../formats/input.js";
import { parseArticle, parseTopics, type SetName, type Topic, topicName } from "../../research/tac/corpus.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { readBytes } from "./bytes.js";
import { listFiles } from "./files.js";

export interface TacPaths {
  /** The file of topic statements. */
  topics: string;
  /** The folder of TOPIC/SET/DOCID. */
  documents: string;
  /** The folder of model summaries. */
  references: string;
}

const WORDS = 100;

/** D0801-B.M.100.A.C. A number in place of the last letter is a competing system, not a person. */
const REFERENCE_NAME = /^(\w+-[AB])\.M\.\d+\.[A-Z]\.[A-Z](?:\.txt)?$/i;

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path), inputName(path));
}

/** What follows an id's serial number, such as `.LDC2007T07` or `.sgm`, does not tell documents apart. */
function documentKey(topic: string, set: string, id: string): string {
  return `${topic}/${set}/${id.split(".", 2).join(".")}`.toUpperCase();
}

function indexDocuments(folder: string, warn: Warn): Map<string, string> {
  const paths = new Map<string, string>();
  for (const { path } of listFiles([folder], warn)) {
    const [id, set = "", topic = ""] = resolve(path).split(sep).reverse();
    const key = documentKey(topicName(topic), set.slice(-1), id);
    if (!paths.has(key)) paths.set(key, path);
  }
  return paths;
}

/** The paths of each task's references, by the task's id. */
function indexReferences(folder: string, warn: Warn): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const { path } of listFiles([folder], warn)) {
    const id = REFERENCE_NAME.exec(basename(path))?.[1].toUpperCase();
    if (id) paths.set(id, [...(paths.get(id) ?? []), path]);
  }
  if (paths.size === 0) {
    throw new TidingsError("unreadable-input", `${folder} has no reference named like D0801-B.M.100.A.C`);
  }
  return paths;
}

async function readReference(path: string): Promise<string> {
  const lines = (await readText(path)).split(/[\r\n]/).map((line) => line.trim());
  const text = lines.filter(Boolean).join("\n");
  if (!text) throw new TidingsError("unreadable-input", `the reference ${path} is empty`);
  return text;
}

/** Yields two tasks a topic: D0801-A summarizes set A, and D0801-B summarizes set B with A as read. */
export async function* readTac(
  { topics, documents, references }: TacPaths,
  warn: Warn,
): AsyncIterable<object> {
  const statements = parseTopics(await readText(topics), inputName(topics));
  const documentPaths = indexDocuments(documents, warn);
  const referencePaths = indexReferences(references, warn);

  async function readSet({ name, documentIds }: Topic, set: SetName): Promise<Document[]> {
    const articles: Document[] = [];
    for (const id of documentIds[set]) {
      const path = documentPaths.get(documentKey(name, set, id));
      if (path === undefined) {
        const message = `${documents} lacks document ${id} of ${name}-${set}; the layout is TOPIC/SET/DOCID`;
        throw new TidingsError("unreadable-input", message);
      }
      articles.push(parseArticle(await readText(path), id, path));
    }
    return articles;
  }

  for (const topic of statements) {
    for (const set of ["A", "B"] as const) {
      const id = `${topic.name}-${set}`;
      const paths = referencePaths.get(id);
      if (!paths) {
        warn(`${id} has no reference in ${references}`);
        continue;
      }
      yield {
        id,
        group: topic.name,
        // What NIST names a system's summary, less the system's number.
        meta: basename(paths[0]).replace(/\.[A-Z](\.txt)?$/i, ""),
        ...(topic.statement && { topic: topic.statement }),
        ...(topic.category && { category: topic.category }),
        words: WORDS,
        ...(set === "B" && { previous: await readSet(topic, "A") }),
        current: await readSet(topic, set),
        references: await Promise.all(paths.map(readReference)),
      };
    }
  }
}
