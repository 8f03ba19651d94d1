// A digest accounts for every document, which for a few feeds is far longer than its news. Some clients hand the
// structured content to the model, so the lists of what is not told are cut.
import type { Digest } from "../../features/digest/digest.js";
import { JOBS } from "../../features/jobs/jobs.js";
import { integer } from "../../features/jobs/results.js";
import { hasNews } from "../../report/digest.js";
import type { Schema } from "../../task/schema.js";

/** Of the stories without news, of those left out, and of the muted documents. */
const MOST_LISTED = 5;

export const SHORT_DIGEST: Schema = {
  ...JOBS.digest.result,
  properties: {
    ...JOBS.digest.result.properties,
    unlisted: integer(1, "How many more documents had nothing new, were left out or were muted."),
  },
};

function countDocuments({ stories, omitted, muted }: Digest): number {
  return stories.flatMap(({ documents }) => documents).length + omitted.length + muted.length;
}

export function shorten(digest: Digest): Digest & { unlisted?: number } {
  const leftOut = digest.leftOut.slice(0, MOST_LISTED);
  const short = {
    // Those with news come first.
    stories: digest.stories.slice(0, digest.stories.filter(hasNews).length + MOST_LISTED),
    omitted: leftOut.flatMap(({ documents }) => documents),
    leftOut,
    muted: digest.muted.slice(0, MOST_LISTED),
  };
  const unlisted = countDocuments(digest) - countDocuments(short);
  return unlisted > 0 ? { ...short, unlisted } : short;
}
