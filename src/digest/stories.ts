import type { SourceDocument } from "../task/document.js";
import type { CheckedTask } from "../task/task.js";
import { Corpus } from "../text/corpus.js";
import { resolveLanguage } from "../text/language.js";
import { cluster } from "./cluster.js";
import { profilesOf } from "./profiles.js";

export interface Group {
  documents: SourceDocument[];
  lead: SourceDocument;
  /** How many of them are not copies of a document in `previous`. */
  unread: number;
}

/** The stories in `current`: first those on the topic, then by their unread documents, then as given. */
export function findStories(task: CheckedTask): Group[] {
  const { current, previous } = task;
  const corpus = new Corpus({ ...task, previous: [] }, resolveLanguage(task.language, task.abbreviations));
  const profiles = profilesOf(corpus);
  const topic = new Set(corpus.termsOf(task.topic));

  const lengths = new Set(current.map(({ text }) => text.length));
  const keyOf = ({ date = "", text }: SourceDocument) => `${date}\n${text}`;
  const read = new Set(previous.filter(({ text }) => lengths.has(text.length)).map(keyOf));

  const groups = cluster(profiles, corpus.termCount).map(({ members, centre }) => {
    const documents = members.map((member) => current[member]);
    const unread = documents.filter((document) => !read.has(keyOf(document))).length;
    const onTopic = members.filter((member) => profiles[member].terms.some((term) => topic.has(term)));
    return { documents, lead: current[centre], unread, isOnTopic: 2 * onTopic.length >= members.length };
  });
  return groups.sort((a, b) => Number(b.isOnTopic) - Number(a.isOnTopic) || b.unread - a.unread);
}
