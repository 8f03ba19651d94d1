import { type Edit, isChange } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { contentTerms } from "../../text/tokens.js";
import { type Scan, scan, sentencesOf, spanOf } from "../scan.js";
import { barBoilerplate, findBoilerplate } from "./boilerplate.js";
import { cluster, SAME_STORY, storyProfiles } from "./cluster.js";
import { findPasts, type Past } from "./continuation.js";
import { findEchoes, leadOf, otherHeadlines, untoldHeadlines } from "./headline.js";
import { itemsOf, type ReadSide } from "./items.js";
import { importanceOf } from "./sources.js";
import { countWords } from "./word-counts.js";

/** A story before it is summarized. */
export interface Draft extends Past {
  /** In the order given. Their spans leave out the boilerplate that another story has too. */
  documents: SourceDocument[];
  /** The same without the sentences that only echo the headline, if there are any. */
  withoutEchoes?: SourceDocument[];
  unread: SourceDocument[];
  lead: SourceDocument;
  headline?: string;
  /** The titles that even its briefest telling must show, and those that a summary leaves untold. */
  also: string[];
  untold(summary: Summary): string[];
  edits: Edit[];
  importance: number;
}

/** The stories in `current`: first those on the topic, and then the most important. */
export function findStories(task: CheckedTask, memory?: ReadSide): Draft[] {
  const text = scan(task.current, task, [task.topic]);
  const topic = contentTerms(text.phrases[0]).flatMap((term) => [term, text.synonyms[term]]);
  const boilerplate = findBoilerplate(text);
  const profiles = storyProfiles(countWords(text, boilerplate));
  const items = itemsOf(task, memory);
  const groups = cluster(profiles, SAME_STORY).map((indices) => indices.map((index) => items[index]));

  const stories = findPasts(task, groups).map(({ members, past }) => {
    const unread = members.filter(({ isUnread }) => isUnread).map(({ document }) => document);
    const onTopic = members.filter(({ index }) => topic.some((term) => profiles[index].has(term)));
    return {
      members,
      indices: members.map(({ index }) => index),
      unread,
      past,
      isOnTopic: 2 * onTopic.length >= members.length,
      importance: importanceOf(unread, past.earlier.length, past.newShare),
      place: members.reduce((first, { place }) => Math.min(first, place), Infinity),
    };
  });
  // Equal stories take turns by feed, or the first feed would fill the screen.
  stories.sort(
    (a, b) => Number(b.isOnTopic) - Number(a.isOnTopic) || b.importance - a.importance || a.place - b.place,
  );

  const barred = barBoilerplate(
    text,
    boilerplate,
    stories.map(({ indices }) => indices),
  );
  return stories.map(({ members, indices, unread, past, importance }) => {
    const lead = leadOf(text, members, profiles);
    const edits = members.flatMap((item) => item.edits);
    // An edit is shown with its old wording, even if the headline has the new one.
    const echoes = new Set(!edits.some(isChange) ? findEchoes(text, indices, lead.index) : []);
    const without = (isLeftOut: (sentence: number) => boolean) =>
      indices.map((index) => documentWithout(isLeftOut, text, index));
    return {
      ...past,
      documents: without((sentence) => barred.has(sentence)),
      withoutEchoes: echoes.size > 0 ? without((one) => barred.has(one) || echoes.has(one)) : undefined,
      unread,
      lead: lead.document,
      headline: lead.document.title?.trim() || undefined,
      also: otherHeadlines(members, lead, profiles),
      untold({ sentences }) {
        const quoted = new Set(sentences.map(({ document }) => document));
        return untoldHeadlines(
          members,
          members.filter((item) => item === lead || quoted.has(item.document.id)),
          profiles,
        );
      },
      edits,
      importance,
    };
  });
}

function documentWithout(
  isLeftOut: (sentence: number) => boolean,
  text: Scan,
  index: number,
): SourceDocument {
  const sentences = sentencesOf(text, index);
  if (!sentences.some(isLeftOut)) return text.documents[index];
  const kept = sentences.filter((sentence) => !isLeftOut(sentence));
  return { ...text.documents[index], spans: kept.map((sentence) => spanOf(text, sentence)) };
}
