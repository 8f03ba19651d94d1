// The tools take the server's bodies, and besides them the names of files and of a memory.
import type { Task } from "../../engine/methods/index.js";
import type { Digest } from "../../features/digest/digest.js";
import { JOBS, type Job } from "../../features/jobs/jobs.js";
import { isNamed } from "../../features/memory/memory.js";
import { Reader } from "../../features/memory/reader.js";
import type { Naming } from "../../features/memory/recollection.js";
import { type FileDocument, toDocument } from "../../formats/document.js";
import { changesReport } from "../../report/changes.js";
import { digestReport } from "../../report/digest.js";
import type { ReportDocuments } from "../../report/report.js";
import { summaryReport } from "../../report/summary.js";
import { about, flag, list, optional, text } from "../../task/check.js";
import { BUDGETS, withDefaults } from "../../task/defaults.js";
import { readDocumentsWithVectors } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import { DEFAULT_WORDS } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import { ask } from "../node/named-memories.js";
import { PublicNames } from "../node/secrets.js";
import { withTokenizer } from "../node/tokenizer.js";
import { type Attempt, shorten, withFewRemoved } from "./reply.js";

type Fields = Record<string, unknown>;

export interface Context {
  read(paths: string[], tolerant?: boolean): Promise<FileDocument[]>;
  /** With the documents that it is to remember, if any. */
  readerOf(memory: string, documents?: Task["current"]): Reader;
}

export interface Tool extends Pick<Job, "description" | "fields"> {
  /** The fields that the schema lists, as a client puts it into every prompt. The others are taken too. */
  listed: string[];
  /** Reads the files. */
  prepare(input: Fields, context: Context): Promise<Attempt>;
}

/** In words. A digest or a comparison has no bound of its own, and a model's context has. */
const DEFAULT_LENGTH = 800;

/** No larger budget could fit a reply, so the search for one that does starts here. */
const CEILINGS: Record<string, number> = {
  sentences: 1000,
  words: 20_000,
  totalWords: 20_000,
  tokens: 30_000,
  characters: 100_000,
};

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
function languageOf(documents: FileDocument[]): Fields {
  return documents.length > 0 ? { language: detectLanguage(documents) } : {};
}

function documentsOf(previous: unknown, current: unknown): ReportDocuments {
  return {
    previous: readDocumentsWithVectors(previous ?? [], "previous"),
    current: readDocumentsWithVectors(current, "current"),
  };
}

/** The task with a share of its budgets. With all of them it is untouched, so that a bad one is refused as given. */
function scaled(task: Fields, share: number): Fields {
  const smaller = { ...withTokenizer(task) };
  for (const unit of share < 1 ? [...BUDGETS, "totalWords"] : []) {
    const amount = task[unit];
    if (typeof amount === "number")
      smaller[unit] = unit === "ratio" ? amount * share : Math.ceil(Math.min(amount, CEILINGS[unit]) * share);
  }
  return smaller;
}

async function prepareReading(
  job: "summarize" | "digest",
  input: Fields,
  { read, readerOf }: Context,
): Promise<Attempt> {
  const { files, previousFiles, memory, remember, ...fields } = input;
  const paths = {
    previous: READING_FIELDS.previousFiles(previousFiles, "previousFiles"),
    current: READING_FIELDS.files(files, "files"),
  };
  const sets = { previous: await read(paths.previous), current: await read(paths.current, job === "digest") };
  const names = new PublicNames(Object.values(paths).flat());
  if (files !== undefined) fields.current ??= [];
  for (const [set, documents] of Object.entries(sets)) {
    if (documents.length > 0)
      fields[set] = [fields[set] ?? [], documents.map((one) => toDocument(names.document(one)))].flat();
  }
  const task = withDefaults(fields, { ...languageOf(sets.current), words: DEFAULT_WORDS });
  const documents = documentsOf(task.previous, task.current);
  const current = [task.current as Task["current"]].flat();

  // A memory knows a document by its whole address.
  const storedIds = new Map(current.filter(isNamed).map(({ id }) => [id, id]));
  for (const one of sets.current) storedIds.set(names.document(one).id, one.id);
  const naming: Naming = {
    stored: (id) => storedIds.get(id),
    shown: (id) => (storedIds.get(id) === id ? id : names.id(id)),
  };
  const name = READING_FIELDS.memory(memory, "memory");
  const remembers = READING_FIELDS.remember(remember, "remember") && name !== undefined;
  const reader = name === undefined ? new Reader() : readerOf(name, remembers ? current : undefined);

  return (share) => {
    const given = scaled(task, share) as unknown as Task;
    const { result, markRead } =
      name === undefined ? { result: JOBS[job].run(given) } : ask(reader, job, given, naming);
    const told = { markRead: remembers ? markRead : undefined };
    if (job === "digest") {
      const digest = result as Digest;
      return {
        ...told,
        result: given.explain ? digest : shorten(digest),
        report: digestReport(digest, documents, given),
      };
    }
    const lastRead = (id: string) =>
      storedIds.has(id) ? reader.document(storedIds.get(id) as string) : undefined;
    const report = summaryReport(
      result as Summary,
      documents,
      given,
      ({ id, text }) => lastRead(id)?.text === text,
    );
    // A citation has no title, and a new one may be the whole news.
    for (const { id, title } of documents.current) {
      if (title && title !== (lastRead(id)?.title ?? title))
        report.notes?.unshift(`${id} is now titled “${title}”.`);
    }
    return { ...told, result: withFewRemoved(result as Summary), report };
  };
}

async function prepareChanges(
  { beforeFile, afterFile, ...fields }: Fields,
  { read }: Context,
): Promise<Attempt> {
  const versions: FileDocument[] = [];
  for (const [field, given] of Object.entries({ before: beforeFile, after: afterFile })) {
    if (given === undefined) continue;
    const fail = (message: string) => new TidingsError("invalid-value", message, { field: `${field}File` });
    if (fields[field] !== undefined) throw fail(`Give ${field} or ${field}File, not both.`);
    const path = text(given, `${field}File`);
    const documents = await read([path]);
    if (documents.length !== 1) throw fail(`${given} holds ${documents.length} documents, and not one.`);
    versions.push(documents[0]);
    fields[field] = toDocument(new PublicNames([path]).document(documents[0]));
  }
  const task = withDefaults(fields, { ...languageOf(versions), words: DEFAULT_LENGTH });
  return (share) => {
    const result = JOBS.changes.run(scaled(task, share));
    return { result, report: changesReport(result, documentsOf(task.before, task.after), task) };
  };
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
    prepare: (input, context) => prepareReading("summarize", input, context),
  },
  digest: {
    description: `Groups many documents or feed items into stories, the most important first, and quotes what is new in each. \`tokens\` bounds the whole reply, and so does \`totalWords\`, which is ${DEFAULT_LENGTH} by default.`,
    fields: { ...JOBS.digest.fields, ...READING_FIELDS },
    listed: [...LISTED_FOR_READING, "stories", "totalWords"],
    prepare(input, context) {
      // No word is less than a token, or than a few characters.
      const totalWords = Math.ceil(
        Math.min(DEFAULT_LENGTH, Number(input.tokens) || Number(input.characters) / 4 || Infinity),
      );
      return prepareReading("digest", { totalWords, ...input }, context);
    },
  },
  changes: {
    description: `Compares two versions of a text, such as a contract, and quotes the sentences that were changed, moved, added or removed, by section and the most important first. Without a budget it gives ${DEFAULT_LENGTH} words.`,
    fields: { ...JOBS.changes.fields, ...COMPARING_FIELDS },
    listed: ["before", "after", ...Object.keys(COMPARING_FIELDS), "topic", "tokens", "language"],
    prepare: prepareChanges,
  },
};
