import { flawOf } from "../../engine/flaws/index.js";
import { allowanceOf } from "../../engine/select/budget.js";
import { readingOrder } from "../../engine/select/order.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { ExplainedSentence, Quote, Summary, SummarySentence } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { type CheckedDigestTask, type Digested, digestChecked } from "../digest/digest.js";
import { findStories } from "../digest/stories.js";
import { summarizeChecked } from "../summarize.js";
import { Series } from "./series.js";
import { type Past, revisionOf, wasDropped } from "./versions.js";

/** A sentence of an edited document that its last version did not have. */
interface Edit {
  before?: Quote;
  isBack?: boolean;
}

const placeOf = ({ document, start }: Quote) => `${start} ${document}`;
const lettersOf = ({ text }: Quote) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Summarizes documents of which a version may have been read. The guards compare sentences from anywhere, so they
 * must be wary of calling one a change. Between two versions of a page, any difference is one.
 */
export class Rereading {
  /** The texts of the versions last read. Where ids go by position, one of these can turn up under another id. */
  private readonly lasts: Set<string>;

  constructor(
    /** By the ids in `current`. */
    private readonly pasts: ReadonlyMap<string, Past>,
    private readonly series = new Series(),
  ) {
    this.lasts = new Set([...pasts.values()].map(({ last }) => last.text));
  }

  summarize(given: CheckedTask): Summary {
    const task = this.asFirstDated(given);
    const edits = new Map(task.guards ? task.current.flatMap((one) => this.editsOf(one, task)) : []);
    if (edits.size === 0) return this.series.summarize(task);
    const corpus = this.series.prepare(task);
    const explained = summarizeChecked({ ...task, explain: true }, false, () => corpus);
    const { explanation, ...summary } = withEdits(explained, edits, corpus, task);
    return task.explain ? { ...summary, explanation } : summary;
  }

  digest(given: CheckedDigestTask): Digested {
    const task = this.asFirstDated(given);
    // A document that goes back to what it once said is unread.
    const rests = new Set([...this.pasts.values()].flatMap(({ rests }) => rests.map(({ text }) => text)));
    const previous = task.previous.filter(({ text }) => this.lasts.has(text) || !rests.has(text));
    return digestChecked(task, this, findStories({ ...task, previous }));
  }

  /** A new date on the same text would let its figures overrule those that came after it. */
  private asFirstDated<Task extends CheckedTask>(task: Task): Task {
    const current = task.current.map((document) => {
      const last = this.pasts.get(document.id)?.last;
      return last?.text === document.text ? { ...document, date: last.date, time: last.time } : document;
    });
    return { ...task, current };
  }

  private editsOf(document: SourceDocument, task: CheckedTask): [place: string, edit: Edit][] {
    const past = this.pasts.get(document.id);
    if (!past || this.lasts.has(document.text) || past.last.time > document.time) return [];
    const { isEdit, changed, added } = revisionOf(past.last, document, task);
    if (!isEdit) return [];
    return [
      ...changed.map(({ before, after }): [string, Edit] => [placeOf(after), { before }]),
      ...added.map((quote): [string, Edit] => [placeOf(quote), { isBack: wasDropped(quote.text, past) }]),
    ];
  }
}

/** An addition may have been read elsewhere, and a change may be one of case or punctuation alone. */
function isNews(sentence: ExplainedSentence, { before, isBack }: Edit): boolean {
  if (before) return sentence.verdict !== "repeat" || lettersOf(before) !== lettersOf(sentence);
  return isBack || sentence.verdict === "new" || sentence.verdict === "changed";
}

/** Gives each changed sentence its old wording, and what is left of the budget to the edits that were passed over. */
function withEdits(summary: Summary, edits: Map<string, Edit>, corpus: Corpus, task: CheckedTask): Summary {
  const words = corpus.words.slice(corpus.readCount);
  const { costs, room: budget } = allowanceOf(task.budget, words);
  const picks = new Map(summary.sentences.map((sentence) => [placeOf(sentence), sentence]));
  const all = (summary.explanation?.sentences ?? []).map((sentence, index) => {
    const place = placeOf(sentence);
    return { sentence, index, edit: edits.get(place), pick: picks.get(place) };
  });
  const chosen = all.filter(({ pick }) => pick);
  const passedOver = all
    .filter(({ sentence, edit, pick }) => !pick && edit && isNews(sentence, edit))
    .filter(({ index }) => flawOf(corpus, corpus.readCount + index) !== "furniture")
    .sort((a, b) => b.sentence.score - a.sentence.score);

  let room = chosen.reduce((left, { index }) => left - costs[index], budget);
  // Where not all fit, the method has chosen among the additions, and the short ones that it left would be padding.
  const allFit = passedOver.reduce((sum, { index }) => sum + costs[index], 0) <= room;
  const said = new Set(summary.sentences.map(({ text }) => text));
  for (const one of passedOver) {
    const { sentence, index, edit } = one;
    if (costs[index] > room || said.has(sentence.text) || !(allFit || edit?.before || edit?.isBack)) continue;
    chosen.push(one);
    said.add(sentence.text);
    room -= costs[index];
  }
  if (chosen.length === 0 && passedOver.length > 0) {
    chosen.push(passedOver[0]);
    room -= costs[passedOver[0].index];
  }
  if (chosen.length === 0) return summary;

  const inOrder = readingOrder(corpus);
  chosen.sort((a, b) => inOrder(corpus.readCount + a.index, corpus.readCount + b.index));
  const sentences = chosen.map(({ sentence, edit, pick }): SummarySentence => {
    const link = edit?.before && { supersedes: [edit.before] };
    // The explanation tells the same story.
    if (link) Object.assign(sentence, link, { verdict: "changed" });
    else if (sentence.verdict === "repeat") sentence.verdict = "new";
    sentence.selected = true;
    const { verdict, selected, ...quote } = sentence;
    return { ...(pick ?? quote), ...link };
  });
  return {
    ...summary,
    status: room < 0 ? "over-budget" : "ok",
    text: sentences.map(({ text }) => text).join("\n"),
    words: chosen.reduce((sum, { index }) => sum + words[index], 0),
    sentences,
  };
}
