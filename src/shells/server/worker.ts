// The server's jobs. Bytes come in and text goes out, so that the main thread handles no JSON of a task.

import type { Task } from "../../engine/methods/index.js";
import type { JobName } from "../../features/jobs/jobs.js";
import { decodeText } from "../../formats/decode.js";
import { renderJson } from "../../report/escape.js";
import { invalid, isRecord, record } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { checkInputSize } from "../../task/limits.js";
import type { Doc, Limits } from "../../task/types.js";
import type { Line } from "../node/json-lines.js";
import type { Change } from "../node/memory-file.js";
import { ask, NamedMemories, type NamedMemoryOptions, unknownMemory } from "../node/named-memories.js";
import { answerLine } from "../node/pool/answer.js";
import { prepareOffTheClock } from "../node/pool/deadline.js";
import { job, runWarm, warmUp } from "../node/pool/job.js";
import { providePacks } from "../node/provide-packs.js";
import { withTokenizer } from "../node/tokenizer.js";
import { ADDITION_FIELDS, RECALL_FIELDS } from "./memory-fields.js";

providePacks();

interface Request<Name> {
  name: Name;
  body: Uint8Array[];
  /** The server's. */
  limits: Required<Limits>;
}

export type MemoryAction = "add" | "import" | "delete" | "summarize" | "digest";

export interface MemoryAnswer {
  json: string;
  /** Whether the thread waits to hear that it was delivered, so as to remember it. */
  isPending?: boolean;
}

export interface MemoryJob extends Request<string> {
  action: MemoryAction;
  options: NamedMemoryOptions;
}

/** Gives a task the server's limits, except those that it lowers. The library checks everything else. */
function confine(task: unknown, most: Required<Limits>): unknown {
  if (!isRecord(task)) return task;
  const { limits = {} } = task;
  if (!isRecord(limits)) return task;
  for (const [name, limit] of Object.entries(most)) {
    const asked = limits[name];
    if (typeof asked === "number" && asked > limit) {
      throw invalid(`limits.${name}`, `at most ${limit} on this server`, asked);
    }
  }
  return { ...task, limits: { ...most, ...limits } };
}

const EXAMPLES = {
  task: '{"current": "Some text."}',
  changes: '{"before": "Old text.", "after": "New text."}',
  addition: '{"documents": ["Some text."]}',
};

function parseBody(body: Uint8Array[], example = EXAMPLES.task): unknown {
  const text = decodeText(Buffer.concat(body), "The body", { advice: "send JSON in UTF-8." });
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `The body is not JSON (${(cause as Error).message}). Send one task, such as ${example}.`;
    throw new TidingsError("unreadable-input", message);
  }
}

export const run = job(({ name, body, limits }: Request<JobName>) => {
  const task = parseBody(body, name === "changes" ? EXAMPLES.changes : EXAMPLES.task);
  return renderJson(runWarm(name, withTokenizer(confine(task, limits))));
});

export const answer = job(([line, limits]: [Line, Required<Limits>]) =>
  answerLine(line, {}, (task) => confine(task, limits)),
);

export const start = job(() => warmUp("summarize", {}));

function addTo(store: NamedMemories, { name, body, limits }: MemoryJob): Promise<object> {
  const given = record(parseBody(body, EXAMPLES.addition), "", Object.keys(ADDITION_FIELDS));
  checkInputSize(limits, { current: given.documents });
  const forgetBefore = ADDITION_FIELDS.forgetBefore(given.forgetBefore, "forgetBefore");
  warmUp("summarize", {});
  prepareOffTheClock(() => store.readerOf(name));
  // The reader checks the documents, and must see which of them have ids.
  return store.add(name, given.documents as Doc[], forgetBefore);
}

let store: NamedMemories | undefined;
/** By a memory's name, what its last answer marks as read if it arrives. */
const pending = new Map<string, Change>();

function runAgainst(
  store: NamedMemories,
  kind: "summarize" | "digest",
  { name, body, limits }: MemoryJob,
): MemoryAnswer {
  const given = confine(parseBody(body), limits);
  if (!isRecord(given)) throw invalid("task", 'an object such as { current: "Some text." }', given);
  const { remember, ...fields } = given;
  const isPending = RECALL_FIELDS.remember(remember, "remember");
  if (!isPending && !store.has(name)) throw unknownMemory(name);
  warmUp(kind, fields);
  prepareOffTheClock(() => store.prepare(name, kind, fields));
  const task = withTokenizer(fields) as unknown as Task;
  const { result, markRead } = ask(store.readerOf(name), kind, task);
  if (isPending) {
    store.checkRoomFor(name, task.current);
    pending.set(name, markRead);
  }
  return { json: renderJson(result), isPending };
}

export const memory = job(async (request: MemoryJob): Promise<MemoryAnswer> => {
  const { action, name, body, options } = request;
  store ??= new NamedMemories(options);
  if (action === "add") return { json: renderJson(await addTo(store, request)) };
  if (action === "import") return { json: renderJson(await store.import(name, Buffer.concat(body))) };
  if (action !== "delete") return runAgainst(store, action, request);
  store.delete(name);
  return { json: renderJson({ name, documents: 0, bytes: 0 }) };
});

export const settle = job(([name, wasDelivered]: [string, boolean]) => {
  const markRead = pending.get(name);
  pending.delete(name);
  if (markRead && wasDelivered) store?.remember(name, markRead);
});

export const save = job((name: string) => store?.save(name));
