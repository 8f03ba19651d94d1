import { DAY } from "../../task/date.js";
import type { SolverReport } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { ContentModel, graphSalience, topicShares } from "../../wasm/content.js";
import type { TextInput } from "../methods/method.js";
import { priorOf } from "../methods/prior.js";
import { subjectOf, termKinds } from "./cues.js";
import type { Genre } from "./signals.js";

/** Documents with more sentences than this, on average, are not built like articles. */
const LONG_DOCUMENT = 150;

export interface Analysis {
  model: ContentModel;
  genre: Genre;
  /** How well each current sentence meets the aspects or the topic, if these single some out. The best is 1. */
  focus?: Float64Array;
  report: SolverReport;
}

/** Gathers the signals of the content model. */
export function analyse(input: TextInput): Analysis {
  const { corpus, graph, documentStarts } = input;
  const topic = [...new Set(subjectOf(corpus, input.topic))];
  const { scores: salience, report } = graphSalience(graph, priorOf({ ...input, topic }));
  const shares = topicShares(graph, topic);
  const focus = combine(
    input.aspectPrior?.subarray(graph.readCount),
    singlesOut(corpus, shares) ? shares : undefined,
  );
  const model = new ContentModel(graph, {
    documentStarts,
    ...calendar(corpus),
    termKinds: termKinds(corpus, topic),
    salience,
    relevance: focus ?? new Float64Array(corpus.currentCount),
  });
  const isLong = corpus.currentCount > LONG_DOCUMENT * (corpus.documents.length - corpus.readDocuments);
  return { model, genre: isLong ? "long" : "news", focus, report };
}

/** The days of the current documents. An undated one counts with the latest. */
function calendar(corpus: Corpus): { days: number[]; weekdays: number[] } {
  const dates = corpus.documents.slice(corpus.readDocuments).map(({ time }) => Math.floor(time / DAY));
  const distinct = [...new Set(dates.filter(Number.isFinite))].sort((a, b) => a - b);
  const ranks = new Map(distinct.map((date, rank) => [date, rank]));
  return {
    days: dates.map((date) => ranks.get(date) ?? Math.max(distinct.length - 1, 0)),
    // Day 0 was a Thursday.
    weekdays: dates.map((date) => (Number.isNaN(date) ? -1 : (((date + 4) % 7) + 7) % 7)),
  };
}

/** Whether the topic picks out a part of the documents, rather than nothing or what most of them open with. */
function singlesOut({ documentStarts, readDocuments, readCount }: Corpus, relevance: Float64Array): boolean {
  const documents = documentStarts.length - 1 - readDocuments;
  let opening = 0;
  for (let d = readDocuments; d + 1 < documentStarts.length; d++) {
    const start = documentStarts[d] - readCount;
    const end = Math.min(start + 8, documentStarts[d + 1] - readCount);
    opening += Number(relevance.subarray(start, end).some((share) => share > 0));
  }
  // In a few sentences, every place is an opening.
  const broad = documents > 2 && relevance.length > 12 * documents && opening > 0.6 * documents;
  return !broad && relevance.some((share) => share > 0);
}

function combine(aspects?: Float64Array, topic?: Float64Array): Float64Array | undefined {
  const peak = aspects?.reduce((most, probability) => Math.max(most, probability), 0);
  if (!aspects || !peak) return topic;
  return aspects.map((probability, i) => (topic ? (probability / peak + topic[i]) / 2 : probability / peak));
}
