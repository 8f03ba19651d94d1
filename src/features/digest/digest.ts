import type { Task } from "../../engine/methods/index.js";
import { DIGEST_FIELDS } from "../../task/fields.js";
import { taskCheck } from "../../task/task.js";
import type { DigestFields, Summary } from "../../task/types.js";
import { Series } from "../memory/series.js";
import { summarizeChecked } from "../summarize.js";
import { findStories } from "./stories.js";

/** The budget is for each story. */
export type DigestTask<Name extends string = string> = Task<Name> & DigestFields;

export interface Story {
  /** The ids of its documents, in the order given. */
  documents: string[];
  /** The id of the most typical of them, whose title can head the story. */
  lead: string;
  summary: Summary;
}

/** Each document of `current` is in one story, or is omitted. */
export interface Digest {
  /** The weightiest first, and last those that have nothing new. */
  stories: Story[];
  /** The documents of the stories past the cap. */
  omitted: string[];
}

/** @internal */
export type CheckedDigestTask = ReturnType<typeof checkDigestTask>;

/** @internal */
export interface Digested {
  digest: Digest;
  /** The lead of each story past the cap. */
  omittedLeads: string[];
}

/** Groups the new documents into stories, and gives each its own update summary. */
export function digest<Name extends string = "auto">(task: DigestTask<Name>): Digest {
  return digestChecked(checkDigestTask(task), new Series()).digest;
}

/** @internal */
export const checkDigestTask = taskCheck(DIGEST_FIELDS);

/** @internal */
export function digestChecked(
  task: CheckedDigestTask,
  series: Pick<Series, "summarize">,
  groups = findStories(task),
): Digested {
  // The method and language are checked even if there is no story.
  const blank = summarizeChecked({ ...task, previous: [], current: [] });
  const news: Story[] = [];
  const quiet: Story[] = [];
  const omitted: string[] = [];
  const omittedLeads: string[] = [];
  for (const { documents: current, lead, unread } of groups) {
    const documents = current.map(({ id }) => id);
    const isKnown = unread === 0 && task.guards;
    if (!isKnown && news.length === task.stories) {
      for (const id of documents) omitted.push(id);
      omittedLeads.push(lead.id);
      continue;
    }
    // Most of a feed was read the day before, and needs no summary to say so.
    const summary: Summary =
      isKnown && !task.explain
        ? { ...structuredClone(blank), status: "nothing-new" }
        : series.summarize({ ...task, current });
    (summary.sentences.length > 0 ? news : quiet).push({ documents, lead: lead.id, summary });
  }
  return { digest: { stories: [...news, ...quiet], omitted }, omittedLeads };
}
