import { newVector, Vector } from "../slice";
import { FIGURE } from "../text/tokens";
import { Analysis, spread } from "./analysis";
import { EVENT, has, PAST, PERSONAL, SPEECH, TODAY, WEEKDAYS } from "./cues";
import { Log } from "./logarithms";
import { ContentWeights } from "./weights";

/** In milliseconds. */
const ONE_DAY: f64 = 86_400_000;

/** What marks each sentence of prose as likely to hold news, weighed into one number. */
export function sentenceOdds(analysis: Analysis, w: ContentWeights): Vector {
  const outline = analysis.outline;
  const tallies = analysis.tallies;
  const salience = analysis.salience;
  const passage = spread(outline, analysis.focus, 0.96);
  const corpus = outline.corpus;
  // An undated document has NaN, which passes no test.
  let earliest = Infinity;
  let latest = -Infinity;
  for (let d = corpus.readDocuments; d < corpus.documentCount; d++) {
    if (corpus.times[d] < earliest) earliest = corpus.times[d];
    if (corpus.times[d] > latest) latest = corpus.times[d];
  }
  const openingSalience = newVector(outline.documentCount);
  for (let s = 0; s < outline.count; s++) {
    const d = outline.document[s];
    if (outline.position[s] < 3) openingSalience[d] = max(openingSalience[d], salience[s]);
  }

  const terms = corpus.newTerms.sentences;
  const odds = newVector(outline.count);
  for (let p = 0; p < outline.prose.length; p++) {
    const s = outline.prose[p];
    const i = outline.first + s;
    const cues = tallies.cues[s];
    const lateness = (outline.timeOf(s) - earliest) / max(latest - earliest, ONE_DAY);
    let fresh = 0;
    for (let k = terms.start(s); k < terms.end(s); k++)
      fresh += i32(corpus.newTerms.lastRead[terms.items[k]] < 0);
    odds[s] =
      w.salience * salience[s] +
      w.openingSalience * openingSalience[outline.document[s]] +
      w.position * Log.of(1 + outline.position[s]) +
      w.length * Log.of(corpus.tokens.size(i)) +
      w.freshWords * analysis.trust * (f64(fresh) / f64(max(terms.size(s), 1))) +
      w.lateDay * (latest > earliest && lateness >= 0 ? lateness : 0.5) +
      w.event * has(cues, EVENT) +
      w.past * has(cues, PAST) +
      w.personal * has(cues, PERSONAL) +
      w.speech * has(cues, SPEECH) +
      w.figure * has(tallies.flags[s], FIGURE) +
      w.relevance * analysis.focus[s] +
      w.nearbyRelevance * analysis.nearby[s] +
      w.passageRelevance * passage[s];
  }
  return odds;
}

/** 1 if a sentence names the day of its document; half for the day before, or where there is no date. */
export function timeliness(cues: i32, time: f64): f64 {
  if (cues & TODAY) return 1;
  if (!(cues & WEEKDAYS) || Number.isNaN(time)) return has(cues, WEEKDAYS) / 2;
  // Day 0 was a Thursday.
  const weekday = ((i32(floor(time / ONE_DAY)) % 7) + 11) % 7;
  return cues & (1 << weekday) ? 1 : has(cues, 1 << ((weekday + 6) % 7)) / 2;
}
