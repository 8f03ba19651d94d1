import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { type Corpus, withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { barBoilerplate, findBoilerplate } from "./boilerplate.js";
import { cluster } from "./cluster.js";
import { findPasts, type Past } from "./continuation.js";
import { findEchoes } from "./headline.js";
import { importanceOf } from "./importance.js";
import { type Item, itemsOf, type ReadSide } from "./items.js";
import { profilesOf } from "./profiles.js";

/** A story before it is summarized. */
export interface Draft extends Past {
  /** In the order given. Their spans leave out the boilerplate that another story has too. */
  documents: SourceDocument[];
  /** The same without the sentences that only echo the headline, if there are any. */
  withoutEchoes?: SourceDocument[];
  unread: SourceDocument[];
  lead: SourceDocument;
  headline?: string;
  edits: Edit[];
  importance: number;
}

/** The stories in `current`: first those on the topic, and then the most important. `loosely` joins related ones. */
export function findStories(task: CheckedTask, memory?: ReadSide, loosely = false): Draft[] {
  const language = resolveLanguage(task.language, task.abbreviations);
  return withCorpus({ ...task, previous: [] }, language, (corpus) =>
    storiesIn(corpus, task, memory, loosely),
  );
}

function storiesIn(
  corpus: Corpus,
  task: CheckedTask,
  memory: ReadSide | undefined,
  loosely: boolean,
): Draft[] {
  const { tokens } = corpus;
  const boilerplate = findBoilerplate(corpus);
  const profiles = profilesOf(corpus, boilerplate);
  const topic = new Set(corpus.termsOf(task.topic));
  const items = itemsOf(task, corpus, memory);
  const groups = cluster(profiles, corpus.termCount, loosely).map((members) =>
    members.map((index) => items[index]),
  );
  const pasts = findPasts(task, groups);

  const stories = groups.map((typicalFirst, story) => {
    const members = typicalFirst.toSorted((a, b) => a.index - b.index);
    const unread = members.filter(({ isUnread }) => isUnread).map(({ document }) => document);
    const onTopic = members.filter(({ index }) => profiles[index].terms.some((term) => topic.has(term)));
    return {
      members,
      unread,
      lead: leadOf(typicalFirst),
      past: pasts[story],
      isOnTopic: 2 * onTopic.length >= members.length,
      importance: importanceOf(unread, pasts[story].earlier.length, pasts[story].newShare),
      place: members.reduce((first, { place }) => Math.min(first, place), Infinity),
    };
  });
  // Equal stories take turns by feed, or the first feed would fill the screen.
  stories.sort(
    (a, b) => Number(b.isOnTopic) - Number(a.isOnTopic) || b.importance - a.importance || a.place - b.place,
  );

  const indices = stories.map(({ members }) => members.map(({ index }) => index));
  const barred = barBoilerplate(corpus, boilerplate, indices);
  return stories.map(({ members, unread, lead, past, importance }, story) => {
    const headline = lead.title?.trim() || undefined;
    const edits = members.flatMap((item) => item.edits);
    const echoes = new Set(
      headline && edits.length === 0 ? findEchoes(corpus, tokens, indices[story], headline) : [],
    );
    const without = (isLeftOut: (sentence: number) => boolean) =>
      indices[story].map((index) => documentWithout(isLeftOut, corpus, index));
    return {
      ...past,
      documents: without((sentence) => barred.has(sentence)),
      withoutEchoes: echoes.size > 0 ? without((one) => barred.has(one) || echoes.has(one)) : undefined,
      unread,
      lead,
      headline,
      edits,
      importance,
    };
  });
}

/** A feed keeps yesterday's entries, and those do not head today's story. */
function leadOf(typicalFirst: Item[]): SourceDocument {
  const unread = typicalFirst.filter(({ isUnread }) => isUnread);
  return (unread.find(({ document }) => document.title?.trim()) ?? unread[0] ?? typicalFirst[0]).document;
}

function documentWithout(
  isLeftOut: (sentence: number) => boolean,
  corpus: Corpus,
  index: number,
): SourceDocument {
  const [first, end] = corpus.documentStarts.slice(index, index + 2);
  const kept = Array.from({ length: end - first }, (_, k) => first + k).filter(
    (sentence) => !isLeftOut(sentence),
  );
  if (kept.length === end - first) return corpus.documents[index];
  return {
    ...corpus.documents[index],
    spans: kept.map((sentence) => [corpus.start[sentence], corpus.end[sentence]]),
  };
}
