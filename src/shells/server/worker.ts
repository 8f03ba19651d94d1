// The server's jobs, named as their routes are. Bytes come in and text goes out, so that the main thread handles no
// JSON of a task.

import { ask, JOB_NAMES, type JobName, type ReadingJob } from "../../features/jobs/jobs.js";
import { decodeText } from "../../formats/decode.js";
import { renderJson } from "../../report/escape.js";
import { invalid, isRecord, record } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { checkInputSize } from "../../task/limits.js";
import type { Doc } from "../../task/types.js";
import type { Line } from "../node/json-lines.js";
import type { Change } from "../node/memory-file.js";
import { ADDITION_FIELDS, NamedMemories, RECALL_FIELDS, unknownMemory } from "../node/named-memories.js";
import { prepareOffTheClock } from "../node/pool/deadline.js";
import { answerLine, job, runWarm, warmUp } from "../node/pool/job.js";
import { providePacks } from "../node/provide-packs.js";
import { withTokenizer } from "../node/tokenizer.js";
import type { Settings } from "./settings.js";

providePacks();

interface Request {
  body: Uint8Array[];
  settings: Settings;
  /** The memory's. */
  name: string;
}

export interface Reply {
  json: string;
  /** Whether the thread waits to hear that it was delivered, so as to remember it. */
  isPending: boolean;
}

let store: NamedMemories | undefined;
/** By a memory's name, what its last answer marks as read if it arrives. */
const pending = new Map<string, Change>();

const route = (answer: (request: Request) => object) =>
  job(async (request: Request): Promise<Reply> => {
    const json = renderJson(await answer(request));
    return { json, isPending: pending.has(request.name) };
  });

const memoryRoute = (answer: (store: NamedMemories, request: Request) => object) =>
  route((request) => {
    store ??= new NamedMemories(request.settings.memories as string, request.settings);
    return answer(store, request);
  });

/** Gives a task the server's limits, except those that it lowers. The library checks everything else. */
function confine(task: unknown, { limits: most }: Settings): unknown {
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

function parseBody({ body }: Request): unknown {
  const text = decodeText(Buffer.concat(body), "The body", { advice: "send JSON in UTF-8." });
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `The body is not JSON (${(cause as Error).message}). /openapi.json has an example.`;
    throw new TidingsError("unreadable-input", message);
  }
}

const taskIn = (request: Request) => withTokenizer(confine(parseBody(request), request.settings));

const plain = (name: JobName) => route((request) => runWarm(name, taskIn(request)));

const againstMemory = (kind: ReadingJob) =>
  memoryRoute((store, request) => {
    const { name } = request;
    const given = taskIn(request);
    if (!isRecord(given)) throw invalid("task", 'an object such as { current: "Some text." }', given);
    const { remember, ...task } = given;
    const remembers = RECALL_FIELDS.remember(remember, "remember");
    if (!remembers && !store.has(name)) throw unknownMemory(name);
    warmUp(kind, task);
    prepareOffTheClock(() => store.prepare(name, kind, task));
    const { result, markRead } = ask(kind, task, store.readerOf(name));
    if (remembers) {
      store.checkRoomFor(name, task.current as Doc[]);
      pending.set(name, markRead);
    }
    return result;
  });

export const [summarize, digest, changes, timeline] = JOB_NAMES.map(plain);
export const summarizeWithMemory = againstMemory("summarize");
export const digestWithMemory = againstMemory("digest");

export const addToMemory = memoryRoute((store, request) => {
  const given = record(parseBody(request), "", Object.keys(ADDITION_FIELDS));
  checkInputSize(request.settings.limits, { current: given.documents });
  const forgetBefore = ADDITION_FIELDS.forgetBefore(given.forgetBefore, "forgetBefore");
  warmUp("summarize", {});
  prepareOffTheClock(() => store.readerOf(request.name));
  // The reader checks the documents, and must see which of them have ids.
  return store.add(request.name, given.documents as Doc[], forgetBefore);
});

export const importMemory = memoryRoute((store, { name, body }) => store.import(name, Buffer.concat(body)));

export const deleteMemory = memoryRoute((store, { name }) => store.delete(name));

export const settle = job(([name, wasDelivered]: [string, boolean]) => {
  const markRead = pending.get(name);
  pending.delete(name);
  if (markRead && wasDelivered) store?.remember(name, markRead);
});

export const save = job((name: string) => store?.save(name));

export const answer = job(([line, settings]: [Line, Settings]) =>
  answerLine(line, {}, (task) => confine(task, settings)),
);

export const start = job(() => warmUp("summarize", {}));
