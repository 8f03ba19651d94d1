// The tools take the server's bodies, and besides them the names of files and of a memory.
import type { Task } from "../../engine/methods/index.js";
import type { Changes } from "../../features/changes/changes.js";
import type { Digest } from "../../features/digest/digest.js";
import { JOBS, type Job } from "../../features/jobs/jobs.js";
import { type FileDocument, toDocument } from "../../formats/document.js";
import { changesReport } from "../../report/changes.js";
import { digestReport } from "../../report/digest.js";
import type { Report, ReportDocuments } from "../../report/report.js";
import { summaryReport } from "../../report/summary.js";
import { about, flag, list, optional, text } from "../../task/check.js";
import { withDefaults } from "../../task/defaults.js";
import { readDocumentsWithVectors } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import type { Summary } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import type { MemoryStore } from "../node/memory-store.js";
import { SHORT_DIGEST, shorten } from "./short-digest.js";

type Fields = Record<string, unknown>;

export interface Context {
  read(paths: string[], tolerant?: boolean): Promise<FileDocument[]>;
  memories: MemoryStore;
}

export interface Tool extends Pick<Job, "description" | "fields" | "result"> {
  /** The job's required fields that a file may stand for. */
  orFromFile: string[];
  call(input: Fields, context: Context): Promise<{ result: object; report: Report }>;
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
function languageOf(documents: FileDocument[]): Fields {
  return documents.length > 0 ? { language: detectLanguage(documents) } : {};
}

function documentsOf(previous: unknown, current: unknown): ReportDocuments {
  return {
    previous: readDocumentsWithVectors(previous ?? [], "previous"),
    current: readDocumentsWithVectors(current, "current"),
  };
}

async function runReading(name: "summarize" | "digest", input: Fields, { read, memories }: Context) {
  const { files, previousFiles, memory, remember, ...fields } = input;
  const sets = {
    previous: await read(READING_FIELDS.previousFiles(previousFiles, "previousFiles")),
    current: await read(READING_FIELDS.files(files, "files"), name === "digest"),
  };
  if (files !== undefined) fields.current ??= [];
  for (const [set, documents] of Object.entries(sets)) {
    if (documents.length > 0) fields[set] = [fields[set] ?? [], documents.map(toDocument)].flat();
  }
  const task = { ...languageOf(sets.current), ...fields } as unknown as Task;

  const memoryName = READING_FIELDS.memory(memory, "memory");
  const remembers = READING_FIELDS.remember(remember, "remember");
  const usesMemory = memoryName !== undefined && (remembers || memories.has(memoryName));
  const result = usesMemory ? await memories[name](memoryName, task, remembers) : JOBS[name].run(task);
  return { result, task, documents: documentsOf(task.previous, task.current) };
}

async function runChanges({ beforeFile, afterFile, ...fields }: Fields, { read }: Context) {
  const versions: FileDocument[] = [];
  for (const [field, given] of Object.entries({ before: beforeFile, after: afterFile })) {
    if (given === undefined) continue;
    const fail = (message: string) => new TidingsError("invalid-value", message, { field: `${field}File` });
    if (fields[field] !== undefined) throw fail(`Give ${field} or ${field}File, not both.`);
    const documents = await read([text(given, `${field}File`)]);
    if (documents.length !== 1) throw fail(`${given} holds ${documents.length} documents, and not one.`);
    versions.push(documents[0]);
    fields[field] = toDocument(documents[0]);
  }
  const task = withDefaults(fields, { ...languageOf(versions), words: DEFAULT_LENGTH });
  const result: Changes = JOBS.changes.run(task);
  return { result, report: changesReport(result, documentsOf(task.before, task.after), task) };
}

export const TOOLS: Record<string, Tool> = {
  summarize: {
    description:
      "Quotes the few sentences of some documents that matter most, each with its source. Give a `topic` or a question to get those that answer it, `tokens` to bound the length, and `previous` or a `memory` to get only what is new. It never rewrites.",
    fields: { ...JOBS.summarize.fields, ...READING_FIELDS },
    orFromFile: ["current"],
    result: JOBS.summarize.result,
    async call(input, context) {
      const { result, task, documents } = await runReading("summarize", input, context);
      return { result, report: summaryReport(result as Summary, documents, task) };
    },
  },
  digest: {
    description: `Groups many documents or feed items into stories, the most important first, and quotes what is new in each. \`totalWords\` bounds the whole, and is ${DEFAULT_LENGTH} by default. The other budgets, such as \`tokens\`, are for each story.`,
    fields: { ...JOBS.digest.fields, ...READING_FIELDS },
    orFromFile: ["current"],
    result: SHORT_DIGEST,
    async call(input, context) {
      const bounded = { totalWords: DEFAULT_LENGTH, ...input };
      const { result, task, documents } = await runReading("digest", bounded, context);
      const digest = result as Digest;
      return {
        result: task.explain ? digest : shorten(digest),
        report: digestReport(digest, documents, task),
      };
    },
  },
  changes: {
    description: `Compares two versions of a text, such as a contract, and quotes the sentences that were changed, moved, added or removed, by section and the most important first. Without a budget it gives ${DEFAULT_LENGTH} words.`,
    fields: { ...JOBS.changes.fields, ...COMPARING_FIELDS },
    orFromFile: ["before", "after"],
    result: JOBS.changes.result,
    call: runChanges,
  },
};
