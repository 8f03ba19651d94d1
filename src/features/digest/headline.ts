import { isChange } from "../../engine/select/edits.js";
import { FIGURE, STOP, termOf } from "../../text/tokens.js";
import type { Scan, ScannedSentence } from "../scan.js";
import type { Item } from "./items.js";
import { type Profile, sumOf, TELLING_TITLE } from "./profiles.js";

/** A sentence still only echoes a headline with one word in this many of its own. */
const WORDS_PER_EXTRA = 5;
/** A headline is echoed among a document's first sentences, if at all. */
const OPENING_SENTENCES = 3;

/** From this similarity on, a quote from one report tells of the other. Merged events were up to 0.41 alike. */
const TOLD_BY = 0.5;
const MOST_UNTOLD = 10;

/** The member most like the others. A feed keeps yesterday's entries, and those do not head today's story. */
export function leadOf({ titles }: Scan, members: Item[], profiles: Profile[]): Item {
  // Of two, neither is the more typical, and the first one leads.
  const story = members.length > 2 ? sumOf(members.map(({ index }) => profiles[index])) : undefined;
  const ranked = members.map((item) => ({
    item,
    titleWords: Math.min(TELLING_TITLE, titles[item.index].length),
    typicality: story?.similarity(profiles[item.index]) ?? 0,
  }));
  ranked.sort(
    (a, b) =>
      Number(b.item.isUnread) - Number(a.item.isUnread) ||
      Number(b.item.edits.some(isChange)) - Number(a.item.edits.some(isChange)) ||
      b.titleWords - a.titleWords ||
      b.typicality - a.typicality,
  );
  return ranked[0].item;
}

/** The titles of the unread members that are like none of the `told` ones, nor each other. An event that was taken for another would otherwise never be heard of. */
export function untoldHeadlines(
  members: Item[],
  told: Item[],
  profiles: Profile[],
  toldBy = TOLD_BY,
): string[] {
  const shown = [...told];
  for (const item of members) {
    if (shown.length === told.length + MOST_UNTOLD) break;
    const isTold = (other: Item) =>
      other === item ||
      other.document.title === item.document.title ||
      profiles[other.index].similarity(profiles[item.index]) >= toldBy;
    if (item.isUnread && item.document.title?.trim() && !shown.some(isTold)) shown.push(item);
  }
  return shown.slice(told.length).map(({ document }) => document.title?.trim() ?? "");
}

/** The sentences of a story that say no more than the title of its lead does. */
export function findEchoes(scan: Scan, members: Item[], lead: Item): ScannedSentence[] {
  const said = new Set(scan.titles[lead.index].map(termOf));
  const isEcho = ({ tokens }: ScannedSentence) => {
    const words = tokens.filter((token) => !(token & STOP));
    const extra = words.filter((token) => !said.has(termOf(token)));
    return (
      words.length > 0 &&
      extra.length * WORDS_PER_EXTRA <= words.length &&
      !extra.some((token) => token & FIGURE)
    );
  };
  return members.flatMap(({ index }) => scan.sentences[index].slice(0, OPENING_SENTENCES).filter(isEcho));
}
