// How well `digest` tells the stories of a mixed feed apart.
import { digest } from "../../dist/index.js";
import { judgeDigest, mixedFeeds } from "../support/feeds.js";
import { count } from "../support/report.js";

const opening = (document) => ({ ...document, text: document.text.split(/\s+/, 45).join(" ") });

/** The seeds are not those on which the constants were chosen. */
const KINDS = [
  { name: "3 to 6 articles", feeds: 100, dominant: [3, 6], seed: 101 },
  { name: "10 to 40 articles", feeds: 100, dominant: [10, 40], seed: 202 },
  { name: "150 to 450 articles", feeds: 24, dominant: [150, 450], seed: 303 },
  { name: "10 to 40, all cut to 45 words", feeds: 100, dominant: [10, 40], seed: 404, cut: opening },
];

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

export function run({ data, quick }) {
  // Generated text has no stories to find.
  if (!data.singles) return { tables: [] };
  const rows = KINDS.map(({ name, cut = (document) => document, ...kind }) => {
    const tally = {};
    for (const current of mixedFeeds(data, quick ? { ...kind, feeds: 2 } : kind)) {
      judgeDigest(current, digest({ current: current.map(cut) }), tally);
    }
    return [
      name,
      count(tally.stories),
      percent(tally.appearing, tally.stories),
      percent(tally.misplaced, tally.documents),
      percent(tally.split, tally.splittable),
      percent(tally.inMainPart, tally.inSplittable),
    ];
  });
  const head = ["Dominant story", "Stories", "Appear", "Misplaced", "Split", "In the main part"];
  return {
    tables: [{ name: "stories", caption: "On feeds from `articles.jsonl` and `aspects.jsonl`:", head, rows }],
  };
}
