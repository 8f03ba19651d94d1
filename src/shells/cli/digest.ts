import { checkDigestTask } from "../../features/digest/digest.js";
import { Rereading } from "../../features/memory/rereading.js";
import { digestReport, digestStatus } from "../../report/digest.js";
import type { FormatFlags } from "./format-flags.js";
import { NOTICES, tellOfGreedySeen, tellOfSummaries } from "./notices.js";
import { print, tell } from "./output.js";
import { type ReadingFlags, startReading } from "./reading.js";
import { render } from "./render.js";

export type DigestFlags = ReadingFlags & FormatFlags & { stories?: number };

export async function runDigest(
  paths: string[],
  { stories, json, format, ...flags }: DigestFlags,
): Promise<void> {
  const { task, documents, pasts, shown, remember } = await startReading(paths, flags, { tolerant: true });
  const digested = new Rereading(pasts).digest(checkDigestTask({ ...task, stories }));
  const result = digested.digest;
  const summaries = result.stories.map(({ summary }) => summary);
  const status = digestStatus(result.stories);
  const report = digestReport(digested, shown(summaries), task);
  await print(await render({ json, format }, { ...result, language: task.language }, report));
  tellOfSummaries(summaries);
  if (status !== "ok") tell(NOTICES[status]);
  if (status === "empty") tellOfGreedySeen(paths, flags.seen);

  const omitted = new Set(result.omitted);
  await remember(documents.current.filter(({ id }) => !omitted.has(id)));
}
