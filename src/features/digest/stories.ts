import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { Corpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { findBoilerplate } from "./boilerplate.js";
import { cluster } from "./cluster.js";
import { profilesOf } from "./profiles.js";

export interface Group {
  /** Their spans leave out the boilerplate that another story has too. */
  documents: SourceDocument[];
  lead: SourceDocument;
  /** How many of them are not copies of a document in `previous`. */
  unread: number;
}

/**
 * The stories in `current`: first those on the topic, then by their unread documents, then as given. `loosely`
 * joins all that are related.
 */
export function findStories(task: CheckedTask, loosely = false): Group[] {
  const { current, previous } = task;
  const corpus = new Corpus({ ...task, previous: [] }, resolveLanguage(task.language, task.abbreviations));
  const boilerplate = findBoilerplate(corpus);
  const profiles = profilesOf(corpus, boilerplate);
  const topic = new Set(corpus.termsOf(task.topic));

  const lengths = new Set(current.map(({ text }) => text.length));
  const keyOf = ({ date = "", text }: SourceDocument) => `${date}\n${text}`;
  const read = new Set(previous.filter(({ text }) => lengths.has(text.length)).map(keyOf));

  const groups = cluster(profiles, corpus.termCount, loosely).map(({ members, centre }) => {
    const documents = members.map((member) => current[member]);
    const unread = documents.filter((document) => !read.has(keyOf(document))).length;
    const onTopic = members.filter((member) => profiles[member].terms.some((term) => topic.has(term)));
    return { members, lead: current[centre], unread, isOnTopic: 2 * onTopic.length >= members.length };
  });
  groups.sort((a, b) => Number(b.isOnTopic) - Number(a.isOnTopic) || b.unread - a.unread);

  // Only the last story that has a piece of boilerplate may quote it: once, in case it is news after all.
  const storyOf = new Map(groups.flatMap(({ members }, story) => members.map((member) => [member, story])));
  const story = (sentence: number) => storyOf.get(corpus.document[sentence]) ?? 0;
  const inOrder = [...boilerplate].sort((a, b) => story(a) - story(b));
  const lastStory = new Map(inOrder.map((sentence) => [corpus.text(sentence), story(sentence)]));
  const barred = new Set(
    inOrder.filter((sentence) => lastStory.get(corpus.text(sentence)) !== story(sentence)),
  );
  return groups.map(({ members, lead, unread }) => ({
    documents: members.map((member) => without(barred, corpus, member)),
    lead,
    unread,
  }));
}

function without(barred: ReadonlySet<number>, corpus: Corpus, document: number): SourceDocument {
  const [first, end] = corpus.documentStarts.slice(document, document + 2);
  const kept = Array.from({ length: end - first }, (_, k) => first + k).filter(
    (sentence) => !barred.has(sentence),
  );
  if (kept.length === end - first) return corpus.documents[document];
  return {
    ...corpus.documents[document],
    spans: kept.map((sentence) => [corpus.start[sentence], corpus.end[sentence]]),
  };
}
