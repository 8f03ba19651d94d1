import { findEvidence } from "../engine/aspects/evidence.js";
import { Guide } from "../engine/aspects/guide.js";
import { Judge } from "../engine/judge/judge.js";
import type { Task } from "../engine/methods/index.js";
import { chooseMethod } from "../engine/methods/index.js";
import { matchTopic, outlineOf } from "../engine/outline.js";
import { allowanceOf, dropExcess } from "../engine/select/budget.js";
import { type Edit, editsByCandidate, overruled } from "../engine/select/edits.js";
import { readingOrder, type Selection, select } from "../engine/select/select.js";
import { type CheckedTask, checkPlainTask } from "../task/task.js";
import type { ExplainedSentence, Explanation, Novelty, Summary } from "../task/types.js";
import { type Corpus, type CorpusSource, withCorpus } from "../text/corpus.js";
import { resolveLanguage } from "../text/language.js";
import { contentTerms } from "../text/tokens.js";
import { Graph } from "../wasm/graph.js";
import { withRelatedOnly } from "./matches.js";
import { editsAmong } from "./memory/versions.js";

/** Picks the sentences of `current` that are worth reading after `previous`. */
export function summarize<Name extends string = "auto">(given: Task<Name>): Summary {
  const task = checkPlainTask(given);
  return summarizeChecked(task, { edits: editsAmong(task) });
}

/** @internal */
export interface SummarySettings {
  /** The papers' protocol: the last sentence may pass the budget rather than be passed over. */
  overshoot?: boolean;
  /** What changed in documents of which a version was read. */
  edits?: readonly Edit[];
}

/** @internal */
export function summarizeChecked(
  task: CheckedTask & Pick<CorpusSource, "remembered">,
  settings: SummarySettings = {},
): Summary {
  const { overshoot } = settings;
  const start = chooseMethod(task.method, task.options);
  const makesGraph = task.guards && (task.method !== "auto" || task.aspects);
  const source = makesGraph ? withRelatedOnly(task) : task;
  return withCorpus(source, resolveLanguage(task.language, task.abbreviations), (corpus) => {
    const topicTokens = corpus.tokensOf(task.topic);
    const { aspects } = task;
    // A category's keywords are English, and mean something only through the language's concepts.
    const isUnsupported = task.category !== undefined && !corpus.language.pack.concepts;
    const evidence = aspects && !isUnsupported ? findEvidence(corpus, aspects) : undefined;
    const newJudge = () => new Judge(corpus, task.knownThreshold);
    const guard = task.guards ? newJudge() : undefined;
    const guide = evidence && new Guide(new Graph(corpus.workspace, corpus), evidence);
    const outline = outlineOf(corpus);
    const topicMatch = matchTopic(corpus, outline, task.topic, topicTokens);
    const ranker = start({
      corpus,
      outline,
      topic: contentTerms(topicTokens),
      topicMatch,
      aspectPrior: guide?.prior,
    });
    const allowance = Object.assign(allowanceOf(task, corpus), { overshoot });
    const edits = editsByCandidate(corpus, settings.edits ?? []);
    const selection = select({ corpus, outline, ranker, allowance, guard, guide, edits });
    dropExcess(task, corpus, selection);

    const labels = guide?.labels(selection.picked).map((label) => aspects?.[label ?? -1]?.name);
    const summary: Summary = Object.assign(
      task.id === undefined ? {} : { id: task.id },
      present(corpus, selection, edits, guard, labels),
    );
    const removed = settings.edits?.flatMap((edit) => edit.removed ?? []);
    if (removed?.length) summary.removed = removed;
    if (guard?.knownCount) summary.leftOutAsKnown = guard.knownCount;
    if (task.topic.trim() !== "") {
      const { workspace } = corpus;
      summary.topicFound = workspace.core.isTopicFound(topicMatch) !== 0;
      const others = workspace.getInts(workspace.core.offTopic(topicMatch));
      const isNews = (i: number) => {
        const verdict = edits.get(i)?.verdict;
        return verdict ? verdict !== "repeat" : corpus.readCount === 0 || !guard || guard.admits(i);
      };
      summary.otherNews = others.filter(isNews).length;
    }
    if (isUnsupported) Object.assign(summary, { aspects: [], missingAspects: [], categoryUnsupported: true });
    if (aspects && guide) {
      const counts = (i: number) => !guard || selection.picked.includes(i) || guard.admits(i);
      summary.aspects = aspects.map(({ name }) => name);
      summary.missingAspects = guide.missing(counts).map((aspect) => aspects[aspect].name);
      selection.reports.unshift(guide.report);
    }
    if (selection.reports.some(({ status }) => status !== "solved")) summary.iterationLimit = true;
    if (task.explain || task.showKnown) {
      const explanation = explain(task.method, corpus, selection, edits, guard ?? newJudge());
      if (task.explain) summary.explanation = explanation;
      if (task.showKnown) {
        // A heading is not quoted whether it is known or not.
        const body = explanation.sentences.filter(
          (_, i) => !/title|heading/.test(corpus.kindOf(corpus.readCount + i)),
        );
        summary.known = guard ? body.filter((one) => isKnown(one, task.knownThreshold)) : [];
        if (summary.known.length > 0) summary.leftOutAsKnown = summary.known.length;
      }
    }
    return summary;
  });
}

function present(
  corpus: Corpus,
  { picked, scores, contexts, overBudget }: Selection,
  edits: ReadonlyMap<number, Edit>,
  guard?: Judge,
  aspects?: (string | undefined)[],
): Summary {
  const inOrder = readingOrder(corpus);
  const picks = picked
    .map((candidate, turn) => ({ sentence: corpus.readCount + candidate, turn }))
    .sort((a, b) => inOrder(a.sentence, b.sentence));
  const sentences = picks.map(({ sentence, turn }) =>
    Object.assign(
      corpus.quote(sentence),
      { score: scores[turn] },
      contexts[turn] < 0 ? {} : { context: corpus.quote(corpus.readCount + contexts[turn]) },
      aspects?.[turn] === undefined ? {} : { aspect: aspects[turn] },
      noveltyOf(guard, sentence - corpus.readCount, edits),
    ),
  );
  let status: Summary["status"] = overBudget ? "over-budget" : "ok";
  if (picks.length === 0 && !overBudget) status = corpus.currentCount === 0 ? "empty" : "nothing-new";
  return {
    status,
    text: sentences.map(({ text }) => text).join("\n"),
    words: picks.reduce((sum, { sentence }) => sum + corpus.wordsOf(sentence), 0),
    sentences,
  };
}

function noveltyOf(judge: Judge | undefined, candidate: number, edits: ReadonlyMap<number, Edit>): Novelty {
  if (!judge) return {};
  const { verdict, knownFrom, ...novelty } = overruled(judge.describe(candidate), edits.get(candidate));
  return novelty;
}

function explain(
  method: string,
  corpus: Corpus,
  selection: Selection,
  edits: ReadonlyMap<number, Edit>,
  guard: Judge,
): Explanation {
  const picked = new Set(selection.picked);
  const sentences = Array.from(corpus.workspace.getVector(selection.firstScores), (score, candidate) => ({
    ...corpus.quote(corpus.readCount + candidate),
    score,
    ...overruled(guard.describe(candidate), edits.get(candidate)),
    selected: picked.has(candidate),
  }));
  return { method, sentences, solves: selection.reports };
}

/** Whether it was left out as read. The verdict does not tell: it is the same if only the summary says it. */
function isKnown(
  { verdict, selected, novelty = 1, knownFrom }: ExplainedSentence,
  threshold: number,
): boolean {
  const isLeftOut = !selected && (verdict === "repeat" || verdict === "restated");
  return isLeftOut && Math.round(1000 * (1 - novelty)) >= Math.round(1000 * threshold) && Boolean(knownFrom);
}

/** Whether there is news, but none of it fits a budget in tokens or characters. It must then stay unread. @internal */
export function nothingFits({ status, sentences }: Summary): boolean {
  return status === "over-budget" && sentences.length === 0;
}
