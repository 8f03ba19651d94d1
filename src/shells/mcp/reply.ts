// A reply goes into a model's context, so all of it is bounded: quotes, citations and notes.
import type { Digest } from "../../features/digest/digest.js";
import { renderCited } from "../../report/cited.js";
import { hasNews } from "../../report/digest.js";
import type { Report } from "../../report/report.js";
import { clipped } from "../../report/wording.js";
import { TidingsError } from "../../task/errors.js";
import type { Summary } from "../../task/types.js";
import type { Change } from "../node/memory-file.js";
import { countTokens, withTokenizer } from "../node/tokenizer.js";

/** In characters: the most in the text or in the structured result, whatever was asked for, and in one string of it. */
const LONGEST_REPLY = 100_000;
export const LONGEST_STRING = 4000;
/** How many smaller budgets are tried, by bisection, when a reply is too long. */
const TRIES = 6;
/** The most of a budget that notes can take from quotes. */
const NOTES_SHARE = 0.25;
/** Of a digest's stories without news, of those left out, and of its muted documents. */
const MOST_LISTED = 5;

/** No larger budget could fit a reply, so the search for one that does starts here. */
const CEILINGS = {
  sentences: 1000,
  words: 20_000,
  totalWords: 20_000,
  tokens: 30_000,
  characters: LONGEST_REPLY,
};

export type Fields = Record<string, unknown>;
export type Reply = ReturnType<typeof fitReply>;

/** The task with a share of its budgets. */
function scaled(task: Fields, share: number): Fields {
  const smaller = { ...task };
  if (task.ratio) smaller.ratio = share * Number(task.ratio);
  for (const [unit, ceiling] of Object.entries(CEILINGS)) {
    if (task[unit]) smaller[unit] = Math.ceil(share * Math.min(Number(task[unit]), ceiling));
  }
  return smaller;
}

/** What was removed is outside any budget. The notes have more of it, and its number. */
export function withFewRemoved(summary: Summary): Summary {
  return { ...summary, removed: summary.removed?.slice(0, MOST_LISTED) };
}

/** A digest accounts for every document, which for a few feeds is far longer than its news. */
export function shorten(digest: Digest): Digest & { unlisted?: number } {
  const count = ({ stories, omitted, muted }: Digest) =>
    [...stories.flatMap(({ documents }) => documents), ...omitted, ...muted].length;
  const leftOut = digest.leftOut.slice(0, MOST_LISTED);
  const short = {
    // Those with news come first.
    stories: digest.stories
      .slice(0, digest.stories.filter(hasNews).length + MOST_LISTED)
      .map((story) => ({ ...story, summary: withFewRemoved(story.summary) })),
    omitted: leftOut.flatMap(({ documents }) => documents),
    leftOut,
    muted: digest.muted.slice(0, MOST_LISTED),
  };
  const unlisted = count(digest) - count(short);
  return unlisted > 0 ? { ...short, unlisted } : short;
}

/** Clips every string that is too long. A summary's `text` has a sentence a line, and each is clipped alone. */
function withShortStrings<T>(value: T): T {
  const clip = (line: string) => clipped(line, LONGEST_STRING);
  return JSON.parse(
    JSON.stringify(value, (_, part) =>
      typeof part === "string" ? part.split("\n").map(clip).join("\n") : part,
    ),
  );
}

/** The fullest answer whose whole text keeps to the budget. */
export function fitReply(
  task: Fields,
  failed: string[],
  run: (task: Fields) => { result: object; report: Report; markRead?: Change },
) {
  const { tokens, characters } = task;
  const fits = (text: string, share = 1) =>
    text.length <= share * Math.min(LONGEST_REPLY, Number(characters ?? Infinity)) &&
    (tokens === undefined || countTokens(text) <= share * Number(tokens));

  const replyAt = (share: number) => {
    const { result, report, markRead } = run(withTokenizer(share < 1 ? scaled(task, share) : task));
    const structured = withShortStrings(failed.length > 0 ? { ...result, failed } : result);
    const sections = withShortStrings(report.sections);
    const textWith = (notes: string[]) => renderCited({ ...report, sections, notes });

    const all = withShortStrings([...failed.map((cause) => `Skipped: ${cause}`), ...(report.notes ?? [])]);
    if (share < 1 && (tokens ?? characters) === undefined)
      all.push("The budget was lowered to keep this reply short.");
    const notes: string[] = [];
    const addNotes = (isRoomFor: (notes: string[]) => boolean) => {
      for (const note of all) if (!notes.includes(note) && isRoomFor([...notes, note])) notes.push(note);
    };
    // Notes say what is missing, so quotes make room for them. A lone quote does not.
    if (sections.flatMap(({ entries }) => entries).length > 1)
      addNotes((some) => fits(some.join("\n"), NOTES_SHARE));
    if (JSON.stringify(structured).length > LONGEST_REPLY || !fits(textWith(notes))) return undefined;
    addNotes((some) => fits(textWith(some)));
    return { text: textWith(notes), structured, markRead };
  };

  let best = replyAt(1);
  for (let [low, high, tries] = [0, 1, best ? 0 : TRIES]; tries > 0; tries--) {
    const share = (low + high) / 2;
    const reply = replyAt(share);
    if (reply) [best, low] = [reply, share];
    else high = share;
  }
  if (best) return best;
  const advice = (tokens ?? characters) ? "Raise the budget." : "Ask for less, and leave out explain.";
  throw new TidingsError("limit-exceeded", `No answer fits. ${advice}`);
}
