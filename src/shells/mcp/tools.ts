// The tools take the server's bodies, and besides them the names of files and of a memory.
import { ask, JOBS, type Job, type ReadingJob } from "../../features/jobs/jobs.js";
import { isNamed } from "../../features/memory/memory.js";
import type { Naming } from "../../features/memory/recollection.js";
import { changesReport } from "../../report/changes.js";
import { digestReport } from "../../report/digest.js";
import { summaryReport } from "../../report/summary.js";
import { about, flag, list, optional, shape, text } from "../../task/check.js";
import { withDefaults } from "../../task/defaults.js";
import { readDocumentsWithVectors } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import { DEFAULT_WORDS } from "../../task/task.js";
import type { Doc, Document } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import type { NamedMemories } from "../node/named-memories.js";
import { type Access, readAllowed } from "./access.js";
import { type Fields, fitReply, type Reply, shorten, withFewRemoved } from "./reply.js";

export type Memories = Pick<NamedMemories, "readerOf" | "remember"> & Partial<NamedMemories>;

export interface Tool extends Pick<Job, "description" | "fields"> {
  /** The fields that the schema lists, as a client puts it into every prompt. The others are taken too. */
  listed: string[];
  run(input: Fields, access: Access, memories: Memories): Promise<Reply>;
}

/** In words. A digest or a comparison has no bound of its own, and a model's context has. */
const DEFAULT_LENGTH = 800;

const READING_FIELDS = {
  files: about("Files, folders or URLs that are added to `current`.", optional(list(text), [])),
  previousFiles: about("The same for `previous`.", optional(list(text), [])),
  memory: about(
    "Any name. What was given under it before counts as read, so only what is new since then is returned.",
    optional(text),
  ),
  remember: about("`false` looks without adding the new documents to the memory.", optional(flag, true)),
};

const COMPARING_FIELDS = {
  beforeFile: about("A file or URL in place of `before`.", optional(text)),
  afterFile: about("A file or URL in place of `after`.", optional(text)),
};

/** Text given in a request is taken for English, as by the server. A file's language is detected, as by the command. */
function languageOf(documents: Document[]): Fields {
  return documents.length > 0 ? { language: detectLanguage(documents) } : {};
}

function documentsOf(previous: unknown, current: unknown) {
  return {
    previous: readDocumentsWithVectors(previous ?? [], "previous"),
    current: readDocumentsWithVectors(current, "current"),
  };
}

async function read(job: ReadingJob, input: Fields, access: Access, memories: Memories): Promise<Reply> {
  const { files, previousFiles, memory, remember, ...fields } = input;
  const own = shape(READING_FIELDS)({ files, previousFiles, memory, remember }, "");
  const paths = { previous: own.previousFiles, current: own.files };
  const { sets, originals, names, skipped } = await readAllowed(paths, access, job === "digest");
  if (files !== undefined) fields.current ??= [];
  for (const [set, documents] of Object.entries(sets)) {
    if (documents.length > 0) fields[set] = [fields[set] ?? [], documents].flat();
  }
  const task = withDefaults(fields, { ...languageOf(sets.current), words: DEFAULT_WORDS });
  const documents = documentsOf(task.previous, task.current);
  const current = [task.current as Doc].flat();

  // A memory knows a document by its whole address.
  const storedIds = new Map(current.filter(isNamed).map(({ id }) => [id, id]));
  for (const [index, { id }] of sets.current.entries()) storedIds.set(id, originals.current[index].id);
  const naming: Naming = {
    stored: (id) => storedIds.get(id),
    shown: (id) => (storedIds.get(id) === id ? id : names.id(id)),
  };
  const remembers = own.remember && own.memory !== undefined;
  if (remembers) memories.checkRoomFor?.(own.memory as string, current);
  const reader = own.memory === undefined ? undefined : memories.readerOf(own.memory);
  const lastRead = (id: string) =>
    storedIds.has(id) ? reader?.document(storedIds.get(id) as string) : undefined;

  return fitReply(task, skipped, (given) => {
    const { result, markRead } = ask(job, given, reader, naming);
    const told = remembers && { markRead };
    if ("stories" in result) {
      return {
        ...told,
        result: given.explain ? result : shorten(result),
        report: digestReport(result, documents, given),
      };
    }
    const report = summaryReport(result, documents, given, ({ id, text }) => lastRead(id)?.text === text);
    // A citation has no title, and a new one may be the whole news.
    for (const { id, title } of documents.current) {
      if (title && title !== (lastRead(id)?.title ?? title))
        report.notes?.unshift(`${id} is now titled “${title}”.`);
    }
    return { ...told, result: withFewRemoved(result), report };
  });
}

async function compare({ beforeFile, afterFile, ...fields }: Fields, access: Access): Promise<Reply> {
  const versions: Document[] = [];
  for (const [field, given] of Object.entries({ before: beforeFile, after: afterFile })) {
    if (given === undefined) continue;
    const fail = (message: string) => new TidingsError("invalid-value", message, { field: `${field}File` });
    if (fields[field] !== undefined) throw fail(`Give ${field} or ${field}File, not both.`);
    const { current } = (await readAllowed({ previous: [], current: [text(given, `${field}File`)] }, access))
      .sets;
    if (current.length !== 1) throw fail(`${given} holds ${current.length} documents, and not one.`);
    versions.push(current[0]);
    fields[field] = current[0];
  }
  const task = withDefaults(fields, { ...languageOf(versions), words: DEFAULT_LENGTH });
  return fitReply(task, [], (given) => {
    const result = JOBS.changes.run(given);
    return { result, report: changesReport(result, documentsOf(task.before, task.after), task) };
  });
}

const LISTED_FOR_READING = [
  "current",
  "previous",
  ...Object.keys(READING_FIELDS),
  "topic",
  "tokens",
  "language",
];

export const TOOLS: Record<string, Tool> = {
  summarize: {
    description:
      "Quotes the few sentences of some documents that matter most, each with its source. Give a `topic` or a question to get those that answer it, `tokens` to bound the reply, and `previous` or a `memory` to get only what is new. It never rewrites.",
    fields: { ...JOBS.summarize.fields, ...READING_FIELDS },
    listed: [...LISTED_FOR_READING, "words", "sentences"],
    run: (...call) => read("summarize", ...call),
  },
  digest: {
    description: `Groups many documents or feed items into stories, the most important first, and quotes what is new in each. \`tokens\` bounds the whole reply, and so does \`totalWords\`, which is ${DEFAULT_LENGTH} by default.`,
    fields: { ...JOBS.digest.fields, ...READING_FIELDS },
    listed: [...LISTED_FOR_READING, "stories", "totalWords"],
    run(input, ...context) {
      // No word is less than a token, or than a few characters.
      const totalWords = Math.ceil(
        Math.min(DEFAULT_LENGTH, Number(input.tokens) || Number(input.characters) / 4 || Infinity),
      );
      return read("digest", { totalWords, ...input }, ...context);
    },
  },
  changes: {
    description: `Compares two versions of a text, such as a contract, and quotes the sentences that were changed, moved, added or removed, by section and the most important first. Without a budget it gives ${DEFAULT_LENGTH} words.`,
    fields: { ...JOBS.changes.fields, ...COMPARING_FIELDS },
    listed: ["before", "after", ...Object.keys(COMPARING_FIELDS), "topic", "tokens", "language"],
    run: compare,
  },
};
