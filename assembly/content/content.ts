import { Bigrams } from "../bigrams";
import { Ints, newInts, newVector, Vector } from "../slice";
import { CAPITAL, STOP } from "../text/tokens";
import { readDocumentCounts } from "./background";
import { Layout, PERSONAL, SPEECH, TODAY, TOPIC, WEEKDAYS } from "./layout";
import { Log, tabulateLogarithms } from "./logarithms";
import { spread } from "./salience";
import { has, SentenceSignals } from "./sentence-signals";
import { TermTallies } from "./terms";

/** A logistic model of whether a bigram of the current sentences would be in a person's summary. */
@unmanaged
export class Content {
  readonly bigrams: Bigrams;
  /** By bigram: the read documents that hold it. */
  readonly readIn: Ints;
  private readonly terms: TermTallies;
  private readonly nearby: Vector;

  /** `salience` and `relevance` run over the current sentences. */
  constructor(
    readonly layout: Layout,
    private readonly salience: Vector,
    private readonly relevance: Vector,
  ) {
    tabulateLogarithms();
    const bigrams = new Bigrams(layout.graph, true);
    const nearby = spread(layout, relevance, 0.75);
    this.bigrams = bigrams;
    this.readIn = readDocumentCounts(layout, bigrams);
    this.nearby = nearby;
    this.terms = new TermTallies(layout, nearby);
  }

  /** Each bigram's log-odds. `weights` follow BIGRAM_SIGNALS in src/content/signals.ts. */
  logOdds(weights: Vector, sentenceWeights: Vector): Vector {
    const layout = this.layout;
    const terms = this.terms;
    const signals = new SentenceSignals(
      layout,
      terms,
      this.salience,
      this.relevance,
      this.nearby,
      sentenceWeights,
    );

    // Gather what each bigram's sentences say of it.
    const count = this.bigrams.count;
    const sentences = this.bigrams.sentences;
    const holders = newInts(count);
    const documents = newInts(count);
    const lastDocument = newInts(count);
    const odds = newVector(count);
    // Scores that are not negative order like their bits, and the maximum of integers is the cheaper.
    const peak = newInts(count);
    const today = newInts(count);
    for (let s = 0; s < layout.count; s++) {
      const document = layout.document[s] + 1;
      const score = signals.score[s];
      const salience = reinterpret<i32>(f32(this.salience[s]));
      const timely = reinterpret<i32>(f32(signals.today[s]));
      for (let k = sentences.start(s), end = sentences.end(s); k < end; k++) {
        const b = sentences.items[k];
        holders[b] += 1;
        documents[b] += i32(lastDocument[b] !== document);
        lastDocument[b] = document;
        odds[b] += score;
        peak[b] = max(peak[b], salience);
        today[b] = max(today[b], timely);
      }
    }

    const table = this.bigrams.table;
    const size = Log.of(layout.count);
    for (let b = 0; b < count; b++) {
      const first = table.first[b];
      const second = table.second[b];
      const flags = this.bigrams.flags[b];
      const firstStops = (flags >> 8) & STOP;
      const secondStops = flags & STOP;
      const both = f64(firstStops & secondStops);
      // A stop word says little of the subject, so the other word stands for both.
      const one = select<i32>(second, first, firstStops);
      const other = select<i32>(first, second, secondStops);
      const stop = select<i32>(first, second, firstStops);
      const kinds = layout.kinds[first] | layout.kinds[second];
      const salience = f64(reinterpret<f32>(peak[b]));
      const read = this.readIn[b];
      const unread = f64(i32(read === 0));
      const spreadOver = Log.of(documents[b]);
      odds[b] =
        odds[b] / f64(holders[b]) +
        weights[0] +
        weights[1] * size +
        weights[2] * salience +
        weights[3] * Log.of(holders[b]) +
        weights[4] * spreadOver +
        weights[5] * Log.of(1 + read) +
        unread *
          (weights[6] +
            weights[7] * spreadOver +
            weights[8] * reinterpret<f32>(today[b]) +
            weights[9] * salience) +
        (1 - both) *
          (weights[10] * Log.of(min(terms.count[one], terms.count[other])) +
            weights[11] * Content.lesser(terms.lead[one], terms.lead[other]) +
            weights[12] * Content.lesser(terms.focus[one], terms.focus[other])) +
        both * (weights[13] + weights[14] * Log.of(holders[b] + read)) +
        weights[15] * f64(firstStops | secondStops) * (Log.of(terms.count[stop]) - size) +
        weights[16] * has(flags | (flags >> 8), CAPITAL) +
        weights[17] * has(flags & (flags >> 8), CAPITAL) +
        weights[18] * has(kinds, WEEKDAYS | TODAY) +
        weights[19] * has(kinds, SPEECH) +
        weights[20] * has(kinds, PERSONAL) +
        weights[21] * has(kinds, TOPIC);
    }
    return odds;
  }

  /** For numbers that are not negative. `min` must mind NaN and −0, and branches to do so. */
  @inline
  private static lesser(a: f64, b: f64): f64 {
    return reinterpret<f64>(min(reinterpret<i64>(a), reinterpret<i64>(b)));
  }
}

export function newContent(layout: Layout, salience: Vector, relevance: Vector): Content {
  return new Content(layout, salience, relevance);
}

export function logOdds(content: Content, weights: Vector, sentenceWeights: Vector): Vector {
  return content.logOdds(weights, sentenceWeights);
}

/** The id of the bigram of two terms, or −1. */
export function findBigram(content: Content, first: i32, second: i32): i32 {
  return content.bigrams.table.find(first, second);
}
