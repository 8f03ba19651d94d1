import { Bigrams } from "../bigrams";
import { PERSONAL, SPEECH, TOPIC } from "../outline/cues";
import { Kind, Outline } from "../outline/outline";
import { Role, Topic } from "../outline/topic";
import { Ints, newVector, Vector } from "../slice";
import { Progress } from "../solvers/progress";
import { combine, scaleToPeak, sum } from "../vectors";
import { backgroundOf, readDocumentCounts } from "./background";
import { tabulateLogarithms } from "./logarithms";
import { salienceOf } from "./salience";
import { Tallies } from "./tallies";

export enum Genre {
  /** Several articles, in which what many of them say is the point. */
  Collection,
  /** A story or transcript. */
  Narrative,
  /** One article, or papers and reports, in which the author has put the point in its place. */
  Document,
}

/** Documents with more sentences than this, on average, are not built like news. */
const LONG_DOCUMENT: i32 = 150;
/** A narrative has fewer headings than one in this many sentences, and speech in this share of them. */
const SECTION_LENGTH: i32 = 40;
const SPOKEN_SHARE: f64 = 0.1;
/** From this many read documents on, they have their full weight. */
const WELL_READ: f64 = 8;
/** What is left of a sentence's focus in the next. */
const DECAY: f64 = 0.75;
/** The graph ranking is one signal among many, so two digits do. */
const TOLERANCE: f64 = 1e-2;
const MAX_ITERATIONS: i32 = 100;

/** All that the models of `auto` know about a task. Arrays by sentence start at the first current one, and terms go by `newTerms`. */
@unmanaged
export class Analysis {
  readonly progress: Progress;

  // By sentence.
  readonly salience: Vector;
  /** How well it meets the aspects or the topic, if these single some out. The best is 1. */
  readonly focus: Vector;
  readonly nearby: Vector;
  readonly hasFocus: bool;

  readonly tallies: Tallies;
  readonly bigrams: Bigrams;
  /** By bigram: the number of read documents that hold it. */
  readonly readIn: Ints;
  readonly background: Ints;
  /** By term. */
  readonly cues: Ints;

  constructor(
    readonly outline: Outline,
    readonly topic: Topic,
    /** Each sentence's highest aspect probability, in a guided summary. */
    readonly aspects: Vector | null,
  ) {
    tabulateLogarithms();
    const corpus = outline.corpus;
    const numbers = corpus.newTerms.numbers;
    const cues = outline.cues.clone();
    for (let t = 0; t < topic.terms.length; t++) cues[numbers[topic.terms[t]]] |= TOPIC;
    const background = backgroundOf(corpus);
    const focus = focusOf(topic, aspects);
    const bigrams = new Bigrams(corpus.newTerms.tokens, 0, outline.prose, true);
    this.cues = cues;
    this.background = background;
    this.focus = focus;
    this.nearby = spread(outline, focus);
    this.hasFocus = sum(focus) > 0;
    this.bigrams = bigrams;
    this.tallies = new Tallies(outline, cues);
    this.readIn = readDocumentCounts(corpus, background, bigrams);
    const progress = new Progress(TOLERANCE, MAX_ITERATIONS);
    this.salience = salienceOf(outline, topic.terms, aspects, progress);
    this.progress = progress;
  }

  /** Having been read is a sign of importance only where many documents keep saying a thing. */
  get trust(): f64 {
    return min(1, this.outline.corpus.readDocuments / WELL_READ);
  }

  get genre(): Genre {
    const outline = this.outline;
    if (outline.prose.length <= LONG_DOCUMENT * outline.documentCount)
      return outline.documentCount > 1 ? Genre.Collection : Genre.Document;
    let headings = 0;
    let spoken = 0;
    for (let s = 0; s < outline.count; s++) {
      headings += i32(outline.kind[s] === Kind.Heading);
      spoken += i32((this.tallies.cues[s] & (PERSONAL | SPEECH)) !== 0);
    }
    const isNarrative = headings * SECTION_LENGTH < outline.count && spoken > SPOKEN_SHARE * outline.count;
    return isNarrative ? Genre.Narrative : Genre.Document;
  }
}

function focusOf(topic: Topic, aspects: Vector | null): Vector {
  const focus = topic.held.clone();
  scaleToPeak(focus);
  if (!aspects || sum(aspects) === 0) return focus;
  const scaled = aspects.clone();
  scaleToPeak(scaled);
  if (topic.role !== Role.None) combine(0.5, focus, 0.5, scaled);
  return scaled;
}

/** `values` spread to the sentences before and after in the same document, fading at each. */
function spread(outline: Outline, values: Vector): Vector {
  const document = outline.document;
  const result = newVector(outline.count);
  for (let s = 0, carried = 0.0; s < outline.count; s++) {
    carried = values[s] + (s > 0 && document[s - 1] === document[s] ? DECAY * carried : 0);
    result[s] = carried;
  }
  for (let s = outline.count - 2, carried = 0.0; s >= 0; s--) {
    carried = document[s + 1] === document[s] ? DECAY * (values[s + 1] + carried) : 0;
    result[s] += carried;
  }
  scaleToPeak(result);
  return result;
}

export function newAnalysis(outline: Outline, topic: Topic, aspects: Vector | null): Analysis {
  return new Analysis(outline, topic, aspects);
}
