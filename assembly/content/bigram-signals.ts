import { mark, release } from "../arena";
import { DAY, EVENT, has, PERSONAL, SPEECH, TOPIC } from "../outline/cues";
import { newInts, newVector, Vector } from "../slice";
import { FIGURE, STOP } from "../text/tokens";
import { Analysis } from "./analysis";
import { Log, logarithms } from "./logarithms";
import { ContentWeights } from "./weights";

/** The content model: for each bigram of the current prose, the log-odds that a person's summary would have it. */
export function bigramOdds(analysis: Analysis, w: ContentWeights): Vector {
  const outline = analysis.outline;
  const tallies = analysis.tallies;
  const bigrams = analysis.bigrams;
  const count = bigrams.count;
  const odds = newVector(count);
  const scratch = mark();

  // Gather what each bigram's sentences say of it.
  const sentences = bigrams.sentences;
  const holders = newInts(count);
  const documents = newInts(count);
  const lastDocument = newInts(count);
  // Numbers that are not negative order like their bits, and the maximum of integers is the cheaper.
  const peak = newInts(count);
  const sentenceCues = newInts(count);
  for (let s = 0; s < outline.count; s++) {
    const document = outline.document[s] + 1;
    const score = sentenceOdds(analysis, s, w);
    const salience = reinterpret<i32>(f32(analysis.salience[s]));
    const cues = tallies.cues[s];
    for (let k = sentences.start(s), end = sentences.end(s); k < end; k++) {
      const b = sentences.items[k];
      holders[b] += 1;
      documents[b] += i32(lastDocument[b] !== document);
      lastDocument[b] = document;
      odds[b] += score;
      peak[b] = max(peak[b], salience);
      sentenceCues[b] |= cues;
    }
  }

  const table = bigrams.table;
  const trust = analysis.trust;
  const size = Log.of(outline.prose.length);
  const log = logarithms(outline.count + analysis.background.length + 2);
  const logCount = newVector(tallies.count.length);
  for (let term = 0; term < logCount.length; term++) logCount[term] = Log.of(tallies.count[term]);
  // The terms that depend only on a few bits or a small count are looked up.
  const byCues = newVector(2 * TOPIC);
  for (let cues = 0; cues < byCues.length; cues++) {
    const words = w.speechWord * has(cues, SPEECH) + w.personalWord * has(cues, PERSONAL);
    byCues[cues] =
      w.bias + w.size * size + words + w.dayWord * has(cues, DAY) + w.topicWord * has(cues, TOPIC);
  }
  const byRead = newVector(analysis.background.length + 1);
  for (let read = 1; read < byRead.length; read++) byRead[read] = trust * w.readDocuments * log[1 + read];
  byRead[0] = trust * w.unread;
  for (let b = 0; b < count; b++) {
    const first = table.first[b];
    const second = table.second[b];
    const flags = bigrams.flags[b];
    const firstStops = (flags >> 8) & STOP;
    const secondStops = flags & STOP;
    // A stop word says little of the subject, so the other word stands for both.
    const one = select<i32>(second, first, firstStops);
    const other = select<i32>(first, second, secondStops);
    const stop = select<i32>(first, second, firstStops);
    const words = w.wordCount * logCount.lesser(one, other) + w.wordLead * tallies.lead.lesser(one, other);
    const salience = f64(reinterpret<f32>(peak[b]));
    const read = analysis.readIn[b];
    const spreadOver = log[documents[b]];
    odds[b] =
      odds[b] / f64(holders[b]) +
      byCues[analysis.cues[first] | analysis.cues[second]] +
      byRead[read] +
      w.peakSalience * salience +
      w.sentences * log[holders[b]] +
      w.documents * spreadOver +
      f64(i32(read === 0)) *
        (w.unreadDocuments * spreadOver +
          w.unreadSalience * salience +
          w.unreadDated * has(sentenceCues[b], DAY)) +
      words +
      f64(firstStops & secondStops) * (w.stopPair - words) +
      w.stopCount * f64(firstStops | secondStops) * (logCount[stop] - size);
  }
  release(scratch);
  return odds;
}

/** What marks a sentence as likely to hold news, weighed into one number. */
function sentenceOdds(analysis: Analysis, s: i32, w: ContentWeights): f64 {
  const outline = analysis.outline;
  const cues = analysis.tallies.cues[s];
  return (
    w.salience * analysis.salience[s] +
    w.position * Log.of(1 + outline.position[s]) +
    w.length * Log.of(outline.corpus.tokens.size(outline.first + s)) +
    w.event * has(cues, EVENT) +
    w.personal * has(cues, PERSONAL) +
    w.speech * has(cues, SPEECH) +
    w.figure * has(analysis.tallies.flags[s], FIGURE) +
    w.relevance * analysis.focus[s] +
    w.nearbyRelevance * analysis.nearby[s]
  );
}
