// How much of each story is told: in full, in so many words, or only by its headline.
import { rulerOf } from "../../engine/select/budget.js";
import { isChange } from "../../engine/select/edits.js";
import type { Budget, CheckedTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { countWords } from "../../text/words.js";
import { nothingFits, summarizeChecked } from "../summarize.js";
import type { Draft } from "./stories.js";

/** Fewer words tell nothing, whether as a title ("Plan approved", a file's name) or under one ("Comments"). */
const FEWEST_WORDS = 4;
/** This share of a whole digest's budget is set aside for headlines before any story gets sentences. */
const HEADLINES_SHARE = 0.5;
/** A story that gets sentences may take at least this many words, which is one or two sentences of news. */
const LEAST_WORDS = 40;

/** A story told at some length. */
export interface Telling {
  draft: Draft;
  summary: Summary;
  /** Whether the headline stands for the story, as the summary is empty or only echoes it. */
  headlineOnly?: boolean;
  /** The titles that are shown besides. */
  also: string[];
}

const wordsOf = (...texts: (string | undefined)[]) => countWords(texts.join(" "));

function shownWords({ draft, summary, headlineOnly, also }: Telling): number {
  const contexts = summary.sentences.map(({ context }) => context?.text).join(" ");
  return wordsOf(draft.headline, ...also) + (headlineOnly ? 0 : summary.words + wordsOf(contexts));
}

/** Whether the headline can stand for the story: it says enough, and was not read before. */
function headlineTells({ headline, edits }: Draft): boolean {
  return wordsOf(headline) >= FEWEST_WORDS && !edits.some(isChange);
}

/** Summarizes a story against its own past. It never gives the headline's words again while there are others. */
export function tell(task: CheckedTask, draft: Draft, budget = task.budget): Telling {
  const { previous, documents, withoutEchoes, edits, also } = draft;
  const summarize = (current: typeof documents) =>
    summarizeChecked({ ...task, budget, previous, current }, { edits });
  const summary = summarize(withoutEchoes ?? documents);
  const headlineOnly = nothingFits(summary) && headlineTells(draft);
  if (headlineOnly || !withoutEchoes || summary.words >= FEWEST_WORDS)
    return { draft, summary, headlineOnly, also };
  const echo = summarize(documents);
  return { draft, summary: echo, headlineOnly: echo.sentences.length > 0, also };
}

/** A story told under another budget, if that says anything and keeps to the task's own too. */
function retold(task: CheckedTask, full: Telling, budget: Budget): Telling | undefined {
  const telling = tell(task, full.draft, budget);
  const { text, sentences } = telling.summary;
  const measure = rulerOf(task);
  const fits = measure
    ? measure(text) <= task.budget.amount
    : task.budget.unit === "words" || sentences.length <= full.summary.sentences.length;
  return fits && sentences.length > 0 ? telling : undefined;
}

/** The least that tells of a story: its headline, and a sentence if that says too little or was read before. */
function briefly(task: CheckedTask, full: Telling): Telling {
  const plain = { ...full, also: full.draft.also };
  if (full.headlineOnly) return plain;
  if (!headlineTells(full.draft)) return retold(task, full, { unit: "sentences", amount: 1 }) ?? plain;
  return {
    ...plain,
    summary: { ...full.summary, status: "ok", text: "", words: 0, sentences: [] },
    headlineOnly: true,
  };
}

/** The story in at most this many words, if any sentence fits. */
function within(most: number, task: CheckedTask, full: Telling): Telling | undefined {
  if (shownWords(full) <= most) return full;
  const amount = most - wordsOf(full.draft.headline, ...full.draft.also);
  // After a longer story the room may hold only a scrap.
  const cut = amount < LEAST_WORDS / 2 ? undefined : retold(task, full, { unit: "words", amount });
  return cut && shownWords(cut) <= most ? cut : undefined;
}

/**
 * Fits stories into a number of words. The first get sentences, in proportion to their importance, the next get
 * their headlines, and the rest are left out. The very first is always told.
 */
export function fitStories(task: CheckedTask, stories: Iterator<Telling>, totalWords: number): Telling[] {
  const fulls: Telling[] = [];
  const fitted: Telling[] = [];
  let room = totalWords;
  let next = stories.next();
  const addHeadlines = (spare: number) => {
    for (; !next.done; next = stories.next()) {
      const brief = briefly(task, next.value);
      if (fitted.length > 0 && room - shownWords(brief) < spare) return;
      fulls.push(next.value);
      fitted.push(brief);
      room -= shownWords(brief);
    }
  };

  addHeadlines((1 - HEADLINES_SHARE) * totalWords);
  let importance = fulls.reduce((sum, { draft }) => sum + draft.importance, 0);
  for (const [place, full] of fulls.entries()) {
    const share = Math.max(LEAST_WORDS, importance > 0 ? (room * full.draft.importance) / importance : 0);
    const taken = shownWords(fitted[place]);
    importance -= full.draft.importance;
    fitted[place] = within(taken + Math.floor(Math.min(room, share)), task, full) ?? fitted[place];
    room -= shownWords(fitted[place]) - taken;
  }
  addHeadlines(0);
  return fitted;
}
