import { newInts, newVector, Vector } from "../slice";
import { FIGURE, STOP, termOf } from "../text/tokens";
import { EVENT, HEDGE, Layout, PAST, PERSONAL, SPEECH, TODAY, WEEKDAYS } from "./layout";
import { Log } from "./logarithms";
import { spread } from "./salience";
import { TermTallies } from "./terms";

/** What marks each current sentence as likely to hold news, weighed into one number. */
@unmanaged
export class SentenceSignals {
  readonly score: Vector;
  /** 1 if it names the day of its document; half for the day before, or where there is no date. */
  readonly today: Vector;

  /** `weights` follow SENTENCE_SIGNALS in src/content/signals.ts. */
  constructor(
    layout: Layout,
    terms: TermTallies,
    salience: Vector,
    relevance: Vector,
    nearby: Vector,
    weights: Vector,
  ) {
    const graph = layout.graph;
    const tokens = graph.tokens;
    const items = tokens.items;
    const passage = spread(layout, relevance, 0.96);

    const openingSalience = newVector(layout.day.length);
    for (let s = 0; s < layout.count; s++) {
      const d = layout.document[s];
      if (layout.position[s] < 3) openingSalience[d] = max(openingSalience[d], salience[s]);
    }
    const documentsOnDay = newInts(layout.day.length);
    let lastDay = 0;
    for (let d = 0; d < layout.day.length; d++) {
      documentsOnDay[layout.day[d]] += 1;
      lastDay = max(lastDay, layout.day[d]);
    }

    const score = newVector(layout.count);
    const today = newVector(layout.count);
    for (let s = 0; s < layout.count; s++) {
      const d = layout.document[s];
      const day = layout.day[d];
      const i = graph.readCount + s;
      let kinds = 0;
      let flags = 0;
      let content = 0;
      let fresh = 0;
      for (let k = tokens.start(i), end = tokens.end(i); k < end; k++) {
        const term = termOf(items[k]);
        const isContent = ~items[k] & STOP;
        kinds |= layout.kinds[term];
        flags |= items[k];
        content += isContent;
        fresh += isContent & i32(terms.firstDay[term] === day);
      }
      today[s] = timeliness(kinds, layout.weekday[d]);
      score[s] =
        weights[0] * salience[s] +
        weights[1] * openingSalience[d] +
        weights[2] * Log.of(1 + layout.position[s]) +
        weights[3] * Log.of(tokens.size(i)) +
        weights[4] * (f64(fresh) / f64(max(content, 1))) +
        weights[5] * (lastDay > 0 ? f64(day) / f64(lastDay) : 0.5) +
        weights[6] * (Log.of(layout.day.length) - Log.of(documentsOnDay[day] * (lastDay + 1))) +
        weights[7] * has(kinds, EVENT) +
        weights[8] * has(kinds, PAST) +
        weights[9] * has(kinds, PERSONAL) +
        weights[10] * has(kinds, SPEECH) +
        weights[11] * has(kinds, HEDGE) +
        weights[12] * has(flags, FIGURE) +
        weights[13] * relevance[s] +
        weights[14] * nearby[s] +
        weights[15] * passage[s];
    }
    this.score = score;
    this.today = today;
  }
}

export function has(bits: i32, wanted: i32): f64 {
  return f64(i32((bits & wanted) !== 0));
}

function timeliness(kinds: i32, weekday: i32): f64 {
  if (kinds & TODAY) return 1;
  if (weekday < 0) return has(kinds, WEEKDAYS) / 2;
  return kinds & (1 << weekday) ? 1 : has(kinds, 1 << ((weekday + 6) % 7)) / 2;
}
