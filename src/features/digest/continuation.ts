import type { SourceDocument } from "../../task/document.js";
import { NO_LIMITS } from "../../task/limits.js";
import type { CheckedTask } from "../../task/task.js";
import { withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { excerpt, merged } from "../memory/archive.js";
import { findBoilerplate } from "./boilerplate.js";
import type { Item } from "./items.js";
import { type Profile, profilesOf } from "./profiles.js";

/** Of the read documents most like an unread one, this many are tested for belonging to its story. */
const CANDIDATES = 8;
/** A read document belongs to a story if its mean similarity to the story's unread documents is this high. */
const SAME_STORY = 0.25;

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

function meanOf(profiles: Profile[]): Map<number, number> {
  const mean = new Map<number, number>();
  for (const { terms, weights } of profiles) {
    for (const [k, term] of terms.entries())
      mean.set(term, (mean.get(term) ?? 0) + weights[k] / profiles.length);
  }
  return mean;
}

function newShareOf(mean: Map<number, number>, earlier: Profile[]): number {
  const known = new Set(earlier.flatMap(({ terms }) => terms));
  let [total, unknown] = [0, 0];
  for (const [term, weight] of mean) {
    total += weight;
    if (!known.has(term)) unknown += weight;
  }
  return total > 0 ? unknown / total : 1;
}

/** Tells for each story which read documents it continues. */
export function findPasts(task: CheckedTask, stories: Item[][]): Past[] {
  const pool = [...byId(stories.flatMap(candidatesOf)).values()];
  const profiles = pool.length > 0 ? profilesWith(pool, task) : [];
  const readProfiles = new Map(pool.map(({ id }, index) => [id, profiles[index]]));

  return stories.map((story) => {
    const unread = story.filter(({ isUnread }) => isUnread);
    const mean = meanOf(unread.flatMap(({ index }) => profiles[pool.length + index] ?? []));
    const belongs = ({ id }: SourceDocument) => {
      const { terms = [], weights = [] } = readProfiles.get(id) ?? {};
      return terms.reduce((sum, term, k) => sum + weights[k] * (mean.get(term) ?? 0), 0) >= SAME_STORY;
    };
    const earlier = byId([...candidatesOf(story).filter(belongs), ...story.flatMap(({ readAs }) => readAs)]);
    const matched = merged(story.flatMap(({ matches }) => matches)).flatMap(({ document, copies }) =>
      earlier.has(document.id) ? document : excerpt(document, copies),
    );
    return {
      earlier: [...earlier.values()],
      previous: [...byId([...matched, ...earlier.values()]).values()],
      newShare: newShareOf(
        mean,
        [...earlier.keys()].flatMap((id) => readProfiles.get(id) ?? []),
      ),
    };
  });
}

/** The profiles of the read documents and then of the task's new ones. */
function profilesWith(previous: SourceDocument[], task: CheckedTask): Profile[] {
  const language = resolveLanguage(task.language, task.abbreviations);
  return withCorpus({ ...task, previous, limits: NO_LIMITS }, language, (corpus) =>
    profilesOf(corpus, findBoilerplate(corpus)),
  );
}
