import type { SourceDocument } from "../../task/document.js";
import { groupBy } from "../../task/group-by.js";
import { NO_LIMITS } from "../../task/limits.js";
import type { CheckedTask } from "../../task/task.js";
import { excerpt, merged } from "../matches.js";
import { openingOf, scan } from "../scan.js";
import { findBoilerplate } from "./boilerplate.js";
import { cluster, SAME_STORY, storyProfiles } from "./cluster.js";
import type { Item } from "./items.js";
import { Profile } from "./profiles.js";
import { countWords } from "./word-counts.js";

/** Of the read documents most like an unread one, this many are tested for belonging to its story. */
const CANDIDATES = 5;
/** They are compared by this many characters, as there are many more of them than of new ones. */
const COMPARED = 1500;

/** What was read of a story. */
export interface Past {
  /** The read documents that belong to it. */
  earlier: SourceDocument[];
  /** What it is judged against: those, and other read documents cut down to the sentences that it copies. */
  previous: SourceDocument[];
  /** The share of its words, by weight, that the earlier documents lack. */
  newShare: number;
}

function byId(documents: SourceDocument[]): Map<string, SourceDocument> {
  return new Map(documents.map((document) => [document.id, document]));
}

function candidatesOf(story: Item[]): SourceDocument[] {
  return story
    .filter(({ isUnread }) => isUnread)
    .flatMap(({ matches, readAs }) => [
      ...readAs,
      ...matches.slice(0, CANDIDATES).map(({ document }) => document),
    ]);
}

function newShareOf(story: Profile, earlier: Profile[]): number {
  let [total, unknown] = [0, 0];
  for (const [term, weight] of [...story.words, ...story.names]) {
    total += weight;
    if (!earlier.some((profile) => profile.has(term))) unknown += weight;
  }
  return total > 0 ? unknown / total : 1;
}

/**
 * Two look-alike events are hard to tell apart by one report of each, and easier beside the read reports of one. So a
 * story is split where its members continue different groups, or only some of them continue any.
 */
function splitByPast(story: Item[], continuedGroup: (item: Item) => number[] | undefined): Item[][] {
  const [firstUnread] = story.filter(({ isUnread }) => isUnread);
  if (!firstUnread) return [story];
  return [...groupBy(story, (item) => continuedGroup(item.isUnread ? item : firstUnread)).values()];
}

/** Tells for each story which read documents it continues, by grouping those together with the new ones. */
export function findPasts(task: CheckedTask, stories: Item[][]): { members: Item[]; past: Past }[] {
  const read = [...byId(stories.flatMap(candidatesOf)).values()];
  const text = scan(
    read.length > 0 ? [...read, ...task.current].map((one) => openingOf(one, COMPARED)) : [],
    { ...task, limits: NO_LIMITS },
  );
  const profiles = storyProfiles(countWords(text, findBoilerplate(text)));
  const groups = cluster(profiles, SAME_STORY);
  const groupOf = new Map(groups.flatMap((group) => group.map((member) => [member, group])));
  const readProfiles = new Map(read.map(({ id }, index) => [id, profiles[index]]));

  const continuedGroup = ({ index }: Item) => {
    const group = groupOf.get(read.length + index);
    // A group is in ascending order, and the read documents come first.
    return group && group[0] < read.length ? group : undefined;
  };
  const pastOf = (story: Item[]): Past => {
    const unread = story.filter(({ isUnread }) => isUnread).map(({ index }) => read.length + index);
    const grouped = [...new Set(unread.map((member) => groupOf.get(member) ?? []))].flat();
    const earlier = byId([
      ...grouped.flatMap((member) => read[member] ?? []),
      ...story.flatMap(({ readAs }) => readAs),
    ]);
    // One that is close to this story but closer to another may still have told some of it.
    const news = Profile.sum(unread.flatMap((member) => profiles[member] ?? []));
    const isClose = (id: string) => (readProfiles.get(id)?.similarity(news) ?? 0) >= SAME_STORY;
    const matched = merged(story.flatMap(({ matches }) => matches)).flatMap(({ document, copies }) =>
      earlier.has(document.id) || isClose(document.id) ? document : excerpt(document, copies),
    );
    return {
      earlier: [...earlier.values()],
      previous: [...byId([...matched, ...story.flatMap(({ readAs }) => readAs)]).values()],
      newShare: newShareOf(
        news,
        [...earlier.keys()].flatMap((id) => readProfiles.get(id) ?? []),
      ),
    };
  };
  return stories
    .flatMap((story) => splitByPast(story, continuedGroup))
    .map((members) => ({ members, past: pastOf(members) }));
}
