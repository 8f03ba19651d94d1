import { newInts, newVector, Vector } from "../slice";
import { FIGURE } from "../text/tokens";
import { Analysis, spread } from "./analysis";
import { EVENT, HEDGE, has, PAST, PERSONAL, SPEECH, TODAY, WEEKDAYS } from "./cues";
import { Log } from "./logarithms";
import { ContentWeights } from "./weights";

/** What marks each sentence of prose as likely to hold news, weighed into one number. */
export function sentenceOdds(analysis: Analysis, w: ContentWeights): Vector {
  const outline = analysis.outline;
  const terms = outline.corpus.newTerms.sentences;
  const tallies = analysis.tallies;
  const salience = analysis.salience;
  const days = analysis.day;
  const passage = spread(outline, analysis.focus, 0.96);

  const openingSalience = newVector(days.length);
  for (let s = 0; s < outline.count; s++) {
    const d = outline.document[s];
    if (outline.position[s] < 3) openingSalience[d] = max(openingSalience[d], salience[s]);
  }
  const documentsOnDay = newInts(days.length);
  let lastDay = 0;
  for (let d = 0; d < days.length; d++) {
    documentsOnDay[days[d]] += 1;
    lastDay = max(lastDay, days[d]);
  }

  const odds = newVector(outline.count);
  for (let p = 0; p < outline.prose.length; p++) {
    const s = outline.prose[p];
    const i = outline.first + s;
    const d = outline.document[s];
    const day = days[d];
    const cues = tallies.cues[s];
    let fresh = 0;
    for (let k = terms.start(s), end = terms.end(s); k < end; k++)
      fresh += i32(tallies.firstDay[terms.items[k]] === day);
    odds[s] =
      w.salience * salience[s] +
      w.openingSalience * openingSalience[d] +
      w.position * Log.of(1 + outline.position[s]) +
      w.length * Log.of(outline.corpus.tokens.size(i)) +
      w.freshWords * (f64(fresh) / f64(max(terms.size(s), 1))) +
      w.lateDay * (lastDay > 0 ? f64(day) / f64(lastDay) : 0.5) +
      w.quietDay * (Log.of(days.length) - Log.of(documentsOnDay[day] * (lastDay + 1))) +
      w.event * has(cues, EVENT) +
      w.past * has(cues, PAST) +
      w.personal * has(cues, PERSONAL) +
      w.speech * has(cues, SPEECH) +
      w.hedge * has(cues, HEDGE) +
      w.figure * has(tallies.flags[s], FIGURE) +
      w.relevance * analysis.focus[s] +
      w.nearbyRelevance * analysis.nearby[s] +
      w.passageRelevance * passage[s];
  }
  return odds;
}

/** 1 if a sentence names the day of its document; half for the day before, or where there is no date. */
export function timeliness(cues: i32, weekday: i32): f64 {
  if (cues & TODAY) return 1;
  if (weekday < 0) return has(cues, WEEKDAYS) / 2;
  return cues & (1 << weekday) ? 1 : has(cues, 1 << ((weekday + 6) % 7)) / 2;
}
