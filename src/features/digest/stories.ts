import { type Edit, isChange } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { checkSize, NO_LIMITS } from "../../task/limits.js";
import type { CheckedTask } from "../../task/task.js";
import { contentTerms } from "../../text/tokens.js";
import { excerpt, merged } from "../matches.js";
import { openingOf, type ScannedSentence, textOf } from "../scan.js";
import { groupDocuments, SAME_STORY } from "./cluster.js";
import { findEchoes, leadOf, untoldHeadlines } from "./headline.js";
import { itemsOf, type ReadSide } from "./items.js";
import { type Profile, sumOf } from "./profiles.js";
import { importanceOf, publisherOf } from "./sources.js";

/** Of the read documents most like an unread one, this many are tested for belonging to its story. */
const CANDIDATES = 5;
/** They are compared by this many characters, as there are many more of them than of new ones. */
const COMPARED = 1500;
/** How many other titles the briefest telling of a story may show. */
const MOST_OTHERS = 2;
/** Below this similarity to the lead, another article of its publisher may well be about another event. */
const SURELY_SAME = 2 * SAME_STORY;

/** A story before it is summarized. */
export interface Draft {
  /** In the order given. Their spans leave out the boilerplate that a later one has too. */
  documents: SourceDocument[];
  /** The same without the sentences that only echo the headline, if there are any. */
  withoutEchoes?: SourceDocument[];
  unread: SourceDocument[];
  /** The read documents that belong to it. */
  earlier: SourceDocument[];
  /** What it is judged against: those, and other read documents cut down to the sentences that it copies. */
  previous: SourceDocument[];
  lead: SourceDocument;
  headline?: string;
  /** The titles that even its briefest telling must show. */
  also: string[];
  /** The titles that are left untold if these documents are quoted. */
  untold(quoted: string[]): string[];
  edits: Edit[];
  importance: number;
}

/** The last document of each id. */
function distinct(documents: SourceDocument[]): SourceDocument[] {
  return [...new Map(documents.map((document) => [document.id, document])).values()];
}

/** The stories in `current`: first those on the topic, and then the most important. */
export function findStories(task: CheckedTask, memory?: ReadSide): Draft[] {
  const items = itemsOf(task, memory);
  // The closest read documents are grouped with the new ones, which shows what each story continues.
  const read = distinct(
    items
      .filter(({ isUnread }) => isUnread)
      .flatMap(({ matches, readAs }) => [
        ...readAs,
        ...matches.slice(0, CANDIDATES).map(({ document }) => document),
      ]),
  );
  const all = [...task.current, ...read.map((document) => openingOf(document, COMPARED))];
  const { text, boilerplate, profiles, groups } = groupDocuments(all, { ...task, limits: NO_LIMITS }, [
    task.topic,
  ]);
  checkSize(task.limits, "sentences", text.sentences.slice(0, items.length).flat().length);
  const readProfiles = new Map(read.map(({ id }, index) => [id, profiles[items.length + index]]));
  const topic = contentTerms(text.phrases[0]).flatMap((term) => [term, text.synonyms[term]]);

  function storyOf(group: number[]) {
    const members = group.flatMap((index) => items[index] ?? []);
    const unread = members.filter(({ isUnread }) => isUnread);
    const own = members.flatMap(({ readAs }) => readAs);
    const earlier = distinct([...group.flatMap((index) => read[index - items.length] ?? []), ...own]);
    const earlierIds = new Set(earlier.map(({ id }) => id));
    const news = sumOf(unread.map(({ index }) => profiles[index]));
    // One that is close to this story but closer to another may still have told some of it.
    const isClose = ({ id }: SourceDocument) =>
      earlierIds.has(id) || (readProfiles.get(id)?.similarity(news) ?? 0) >= SAME_STORY;
    const matched = merged(members.flatMap(({ matches }) => matches)).flatMap(({ document, copies }) =>
      isClose(document) ? document : excerpt(document, copies),
    );
    const known = sumOf(earlier.flatMap(({ id }) => readProfiles.get(id) ?? []));
    const documents = unread.map(({ document }) => document);
    const onTopic = members.filter(({ index }) => topic.some((term) => profiles[index].weights.has(term)));
    return {
      members,
      unread: documents,
      earlier,
      previous: distinct([...matched, ...own]),
      importance: importanceOf(documents, earlier.length, newShareOf(news, known)),
      isOnTopic: 2 * onTopic.length >= members.length,
      place: members.reduce((first, { place }) => Math.min(first, place), Infinity),
    };
  }
  const stories = groups.filter(([first]) => first < items.length).map(storyOf);
  // Equal stories take turns by feed, or the first feed would fill the screen.
  stories.sort(
    (a, b) => Number(b.isOnTopic) - Number(a.isOnTopic) || b.importance - a.importance || a.place - b.place,
  );

  // The last story that has a piece of boilerplate may quote it, in case it is news after all.
  const pieces = stories.flatMap(({ members }) =>
    members.flatMap(({ index }) => text.sentences[index].filter((one) => boilerplate.has(one))),
  );
  const barred = new Set(pieces);
  for (const last of new Map(pieces.map((one) => [textOf(one), one])).values()) barred.delete(last);
  return stories.map(({ members, ...story }) => {
    const lead = leadOf(text, members, profiles);
    const edits = members.flatMap((item) => item.edits);
    // An edit is shown with its old wording, even if the headline has the new one.
    const echoes = new Set(edits.some(isChange) ? [] : findEchoes(text, members, lead));
    const without = (leftOut: Set<ScannedSentence>) =>
      members.map(({ document, index }) => {
        const sentences = text.sentences[index];
        const kept = sentences.filter((sentence) => !barred.has(sentence) && !leftOut.has(sentence));
        return kept.length < sentences.length
          ? { ...document, spans: kept.map(({ span }) => span) }
          : document;
      });
    const neighbours = members.filter(({ document }) => publisherOf(document) === publisherOf(lead.document));
    return {
      ...story,
      documents: without(new Set()),
      withoutEchoes: echoes.size > 0 ? without(echoes) : undefined,
      lead: lead.document,
      headline: lead.document.title?.trim() || undefined,
      also: untoldHeadlines(neighbours, [lead], profiles, SURELY_SAME).slice(0, MOST_OTHERS),
      untold: (quoted) =>
        untoldHeadlines(
          members,
          members.filter((item) => item === lead || quoted.includes(item.document.id)),
          profiles,
        ),
      edits,
    };
  });
}

/** The share of a story's words, by weight, that its read documents lack. */
function newShareOf(news: Profile, known: Profile): number {
  let [total, unknown] = [0, 0];
  for (const [term, weight] of news.weights) {
    total += weight;
    if (!known.weights.has(term)) unknown += weight;
  }
  return total > 0 ? unknown / total : 1;
}
