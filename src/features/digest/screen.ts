import type { CheckedTask } from "../../task/task.js";
import type { Draft } from "./stories.js";
import { headlineWords, isInBudget, type Telling, tell, tellBriefly } from "./telling.js";

/** This share of the budget is set aside for headlines before any story gets sentences. */
const HEADLINES_SHARE = 0.5;
/** A story that gets sentences may take at least this many words, which is one or two sentences of news. */
const LEAST_WORDS = 40;

export interface Told {
  draft: Draft;
  telling: Telling;
}

/**
 * Fits stories into a number of words. The first get sentences, in proportion to their importance, the next get
 * their headlines, and the rest are left out. The very first is always told.
 */
export function fitStories(task: CheckedTask, stories: Iterator<Told>, totalWords: number): Told[] {
  const fitted: (Told & { full: Telling })[] = [];
  let room = totalWords;
  const nextBriefly = () => {
    const { done, value } = stories.next();
    return done
      ? undefined
      : { ...value, full: value.telling, telling: tellBriefly(task, value.draft, value.telling) };
  };
  let next = nextBriefly();
  const addHeadlines = (spare: number) => {
    for (; next && (fitted.length === 0 || room - next.telling.words >= spare); next = nextBriefly()) {
      fitted.push(next);
      room -= next.telling.words;
    }
  };

  addHeadlines((1 - HEADLINES_SHARE) * totalWords);
  let importance = fitted.reduce((sum, { draft }) => sum + draft.importance, 0);
  for (const story of fitted) {
    const { draft, full, telling: brief } = story;
    const share = Math.max(LEAST_WORDS, importance > 0 ? (room * draft.importance) / importance : 0);
    const most = brief.words + Math.floor(Math.min(room, share));
    importance -= draft.importance;
    story.telling = within(most, task, draft, full) ?? brief;
    room -= story.telling.words - brief.words;
  }
  addHeadlines(0);
  return fitted;
}

/** The story in at most this many words, if any sentence fits. */
function within(most: number, task: CheckedTask, draft: Draft, full: Telling): Telling | undefined {
  if (full.words <= most) return full;
  const amount = most - headlineWords(draft);
  // After a longer story the room may hold only a scrap.
  if (amount < LEAST_WORDS / 2) return undefined;
  const cut = tell(task, draft, { unit: "words", amount });
  return cut.words <= most && cut.summary.sentences.length > 0 && isInBudget(task, cut, full)
    ? cut
    : undefined;
}
