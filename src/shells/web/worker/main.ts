// The page's worker: a table of jobs, each loaded when it is first asked for.
import { TidingsError } from "../../../task/errors.js";

const JOBS = {
  report: async () => (await import("./reports.js")).report,
  readFiles: async () => (await import("./files.js")).readFiles,
  readPaste: async () => (await import("./files.js")).readPaste,
  openMemory: async () => (await import("./memory.js")).openMemory,
  saveMemory: async () => (await import("./memory.js")).saveMemory,
  race: async () => (await import("./race.js")).race,
  exportProblem: async () => (await import("./race.js")).exportProblem,
};

export type Job = keyof typeof JOBS;
type Work<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type Input<Name extends Job> = Parameters<Work<Name>>[0];
export type Output<Name extends Job> = Awaited<ReturnType<Work<Name>>>;

export type Reply<Result> =
  | { kind: "started" }
  | { kind: "progress" | "done"; result: Result }
  | { kind: "refused" | "crashed"; message: string };

const send = (reply: Reply<unknown>) => self.postMessage(reply);

self.addEventListener("message", async ({ data }: MessageEvent<{ job: Job; input: never }>) => {
  try {
    const work = await JOBS[data.job]();
    send({ kind: "started" });
    send({ kind: "done", result: await work(data.input, (result) => send({ kind: "progress", result })) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    send({ kind: error instanceof TidingsError ? "refused" : "crashed", message });
  }
});
