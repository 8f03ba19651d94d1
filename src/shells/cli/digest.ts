import { digest } from "../../features/digest/digest.js";
import { digestReport, digestStatus } from "../../report/digest.js";
import { counted } from "../../report/wording.js";
import type { FormatFlags } from "./format-flags.js";
import { NOTICES, tellOfGreedySeen, tellOfSummaries } from "./notices.js";
import { print, tell } from "./output.js";
import { type ReadingFlags, startReading } from "./reading.js";
import { render } from "./render.js";

export interface DigestFlags extends ReadingFlags, FormatFlags {
  stories?: number;
  totalWords?: number;
  mute?: string[];
  muteSource?: string[];
}

export async function runDigest(paths: string[], given: DigestFlags): Promise<void> {
  const { stories, totalWords, mute: words, muteSource: sources, json, format, ...flags } = given;
  const { documents, failed, session, shown, remember, ...reading } = await startReading(paths, flags, {
    tolerant: true,
  });
  const task = {
    ...reading.task,
    stories,
    totalWords,
    mute: words || sources ? { words, sources } : undefined,
  };
  const result = session ? session.reader.digest(task, session) : digest(task);

  const summaries = result.stories.map(({ summary }) => summary);
  const report = digestReport(result, shown(summaries), task);
  await print(await render({ json, format }, { ...result, language: task.language }, report));
  tellOfSummaries(summaries);
  const status = digestStatus(result);
  if (result.muted.length > 0) tell(`${counted(result.muted.length, "document")} muted`);
  // Inputs that failed have been named, which says why there is nothing.
  if (status === "empty" && failed.length > 0) return;
  if (status !== "ok") tell(NOTICES[status]);
  if (status === "empty") tellOfGreedySeen(paths, flags.seen);

  const unread = new Set([...result.omitted, ...result.muted]);
  await remember(documents.current.filter(({ id }) => !unread.has(id)));
}
