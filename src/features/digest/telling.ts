import { rulerOf } from "../../engine/select/budget.js";
import { isChange } from "../../engine/select/edits.js";
import type { Budget, CheckedTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { countWords, spaced } from "../../text/words.js";
import { nothingFits, summarizeChecked } from "../summarize.js";
import type { Draft } from "./stories.js";

/** Fewer words tell nothing, whether as a title ("Plan approved", a file's name) or under one ("Comments"). */
const FEWEST_WORDS = 4;

/** A story told at some length. */
export interface Telling {
  summary: Summary;
  /** Whether the headline stands for the story, as the summary is empty or only echoes it. */
  headlineOnly: boolean;
  /** The words shown, those of the headline included. */
  words: number;
  /** More titles than the draft's, where there is room for them. */
  also?: string[];
}

const wordsOf = (text = "") => countWords(spaced(text));

const shownWords = ({ words, sentences }: Summary) =>
  sentences.reduce((sum, { context }) => sum + wordsOf(context?.text), words);

export function headlineWords({ headline, also }: Draft): number {
  return [headline, ...also].reduce((sum, title) => sum + wordsOf(title), 0);
}

/** Whether the headline can stand for the story: it says enough, and was not read before. */
function headlineTells({ headline, edits }: Draft): boolean {
  return wordsOf(headline) >= FEWEST_WORDS && !edits.some(isChange);
}

/** Whether a telling that was made under another budget also keeps to the task's own. */
export function isInBudget(task: CheckedTask, { summary }: Telling, full: Telling): boolean {
  const measure = rulerOf(task);
  if (measure) return measure(summary.text) <= task.budget.amount;
  return task.budget.unit === "words" || summary.sentences.length <= full.summary.sentences.length;
}

/** Summarizes a story against its own past. It never gives the headline's words again while there are others. */
export function tell(task: CheckedTask, draft: Draft, budget: Budget = task.budget): Telling {
  const { previous, documents, withoutEchoes, edits } = draft;
  const summarize = (current: typeof documents) =>
    summarizeChecked({ ...task, budget, previous, current }, { edits });
  const summary = summarize(withoutEchoes ?? documents);
  if (nothingFits(summary) && headlineTells(draft)) {
    return { summary, headlineOnly: true, words: headlineWords(draft) };
  }
  if (!withoutEchoes || summary.words >= FEWEST_WORDS) {
    return { summary, headlineOnly: false, words: headlineWords(draft) + shownWords(summary) };
  }
  const echo = summarize(documents);
  return { summary: echo, headlineOnly: echo.sentences.length > 0, words: headlineWords(draft) };
}

/** The same at full length, with the titles of the documents that it does not tell of, as they count as read too. */
export function tellFully(task: CheckedTask, draft: Draft): Telling {
  const telling = tell(task, draft);
  const more = draft.untold(telling.summary).filter((title) => !draft.also.includes(title));
  return { ...telling, also: [...draft.also, ...more], words: telling.words + wordsOf(more.join(" ")) };
}

/** The least that tells of a story: its headline, and a sentence if that says too little or was read before. */
export function tellBriefly(task: CheckedTask, draft: Draft, full: Telling): Telling {
  const words = headlineWords(draft) + (full.headlineOnly ? 0 : shownWords(full.summary));
  const plain = { ...full, also: undefined, words };
  if (full.headlineOnly) return plain;
  if (!headlineTells(draft)) {
    if (full.summary.sentences.length === 1) return plain;
    const single = tell(task, draft, { unit: "sentences", amount: 1 });
    return isInBudget(task, single, full) ? single : plain;
  }
  const summary: Summary = { ...full.summary, status: "ok", text: "", words: 0, sentences: [] };
  return { summary, headlineOnly: true, words: headlineWords(draft) };
}
