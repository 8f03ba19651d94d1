import type { Task } from "../../engine/methods/index.js";
import { parseDate } from "../../task/date.js";
import type { SourceDocument } from "../../task/document.js";
import { DIGEST_FIELDS } from "../../task/fields.js";
import { taskCheck } from "../../task/task.js";
import type { DigestFields, Summary } from "../../task/types.js";
import { nothingFits, summarizeChecked } from "../summarize.js";
import type { ReadSide } from "./items.js";
import { findMuted } from "./sources.js";
import { type Draft, findStories } from "./stories.js";
import { fitStories, type Telling, tell } from "./telling.js";

/** `totalWords` is the budget of the whole digest. The others are for each story. */
export type DigestTask<Name extends string = string> = Task<Name> & DigestFields;

/** The documents that report one event. */
export interface StoryOutline {
  /** Their ids, in the order given. */
  documents: string[];
  /** The id of the most typical unread one. */
  lead: string;
  /** The lead's title. */
  headline?: string;
}

export interface Story extends StoryOutline {
  summary: Summary;
  /** The ids of its unread documents. */
  sources: string[];
  /** The titles of those that are unlike the lead and the quoted ones, and may be about other events. */
  also?: string[];
  /** Whether a document of this story was read before. */
  continues: boolean;
  /** The date of the earliest such document that was found, if it has one. */
  since?: string;
  /** The headline is all there is to show: the budget had no room for sentences, or they only repeat it. */
  headlineOnly?: true;
}

/** Each document of `current` is in one story, or is omitted, or is muted. */
export interface Digest {
  /** The most important first, and last those that have nothing new. */
  stories: Story[];
  /** The documents of the stories that `stories` or `totalWords` left out, or of which nothing fits the budget. */
  omitted: string[];
  /** Those stories, the most important first. */
  leftOut: StoryOutline[];
  muted: string[];
}

/** Groups the new documents into stories, and gives each its own update summary. */
export function digest<Name extends string = "auto">(task: DigestTask<Name>): Digest {
  return digestChecked(checkDigestTask(task));
}

/** @internal */
export const checkDigestTask = taskCheck(DIGEST_FIELDS);

/** @internal */
export function digestChecked(task: ReturnType<typeof checkDigestTask>, memory?: ReadSide): Digest {
  // The method and language are checked even if there is no story.
  const blank = summarizeChecked({ ...task, previous: [], current: [] });
  const muted = new Set(task.mute ? findMuted(task, task.mute) : []);
  const drafts = findStories({ ...task, current: task.current.filter((one) => !muted.has(one)) }, memory);

  const isRead = ({ unread }: Draft) => unread.length === 0 && task.guards;
  // Most of a feed was read the day before, and needs no summary to say so.
  const quiet = drafts
    .filter(isRead)
    .map(
      (draft): Telling =>
        task.explain || task.showKnown || task.topic
          ? tell(task, draft)
          : { draft, summary: { ...structuredClone(blank), status: "nothing-new" }, also: [] },
    );
  /** Summarizes on demand, so that the stories that are left out cost nothing. */
  function* withNews(): Generator<Telling> {
    let count = 0;
    for (const draft of drafts.filter((one) => !isRead(one))) {
      if (count === task.stories) return;
      const telling = tell(task, draft);
      const quoted = telling.summary.sentences.map(({ document }) => document);
      if (telling.headlineOnly || quoted.length > 0) {
        count++;
        // The documents that it does not tell of count as read too, so their titles are shown.
        yield { ...telling, also: [...new Set([...draft.also, ...draft.untold(quoted)])] };
      } else if (!nothingFits(telling.summary)) quiet.push(telling);
    }
  }
  const told = [...(task.totalWords ? fitStories(task, withNews(), task.totalWords) : withNews()), ...quiet];

  const shown = new Set(told.map(({ draft }) => draft));
  const leftOut = drafts.filter((draft) => !shown.has(draft)).map(outlineOf);
  return {
    stories: told.map(storyOf),
    omitted: leftOut.flatMap(({ documents }) => documents),
    leftOut,
    muted: idsOf([...muted]),
  };
}

/** The ids of the documents that a digest does not stand for. @internal */
export function unreadAfter({ omitted, muted }: Pick<Digest, "omitted" | "muted">): Set<string> {
  return new Set([...omitted, ...muted]);
}

function idsOf(documents: SourceDocument[]): string[] {
  return documents.map(({ id }) => id);
}

function outlineOf({ documents, lead, headline }: Draft): StoryOutline {
  return { documents: idsOf(documents), lead: lead.id, ...(headline && { headline }) };
}

/** A document that was dated in the future counts from when it was read. */
function dateOf({ date = "", time }: SourceDocument): string {
  return time < parseDate(date) ? new Date(time).toISOString() : date;
}

function storyOf({ draft, summary, headlineOnly, also }: Telling): Story {
  const [first] = draft.earlier.filter(({ date }) => date !== undefined).sort((a, b) => a.time - b.time);
  return {
    ...outlineOf(draft),
    summary,
    sources: idsOf(draft.unread),
    ...(also.length > 0 && { also }),
    continues: draft.earlier.length > 0,
    ...(first && { since: dateOf(first) }),
    ...(headlineOnly && { headlineOnly }),
  };
}
