import { groupBy } from "../../task/group-by.js";
import type { Corpus } from "../../text/corpus.js";
import { collapse } from "../../text/sentences.js";

/** Text that was split into sentences differently is looked up by this many leading characters. */
const OPENING = 4;
/** Cap on the old sentences tried for each, among those with the same leading characters. */
const TRIES = 32;

/** Removes differences that are no edit: soft hyphens, footnote marks, curly quotes, and spaces left by wrapping. */
function normalized(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\u00ad ?|[\u200b\u2060\ufeff]/g, "")
    .replace(/(?<=[.,;:!?"”’\]])\[\d{1,3}\]/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/(?<=\S[-/–—\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]) /g, "");
}

function setsBy(sentences: number[], keyOf: (sentence: number) => string): Map<string, Set<number>> {
  return new Map(Array.from(groupBy(sentences, keyOf), ([key, members]) => [key, new Set(members)]));
}

/** For each sentence of the two versions, one in the other version that holds the same words, or −1. */
export function matchUnchanged(corpus: Corpus): Int32Array {
  const { count, readCount } = corpus;
  const partners = new Int32Array(count).fill(-1);
  const texts = corpus.start.map((_, sentence) => normalized(corpus.text(sentence)));
  const unmatched = (from: number, to: number) =>
    [...texts.keys()].slice(from, to).filter((sentence) => partners[sentence] < 0);

  // Of several identical old sentences, prefer the one after the last match, so that neighbours stay together.
  const copies = setsBy(unmatched(0, readCount), (sentence) => texts[sentence]);
  for (let fresh = readCount, last = -1; fresh < count; fresh++) {
    const olds = copies.get(texts[fresh]);
    if (!olds?.size) continue;
    if (olds.has(last + 1)) last++;
    else [last] = olds;
    olds.delete(last);
    [partners[last], partners[fresh]] = [fresh, last];
  }

  // A line break in another place can move the end of a sentence, so runs of sentences are matched too.
  // It can also turn "(2)" or a bullet inside a line into a list mark, which then stands between two sentences.
  const withoutSpaces = (text: string) => text.replace(/(?:^| )[*•](?= |$)| /g, "");
  const bare = texts.map((text, sentence) => (partners[sentence] < 0 ? withoutSpaces(text) : ""));
  const marked = bare.map(
    (text, sentence) => text && withoutSpaces(normalized(gapBefore(corpus, sentence))) + text,
  );
  const matchRun = (firstOld: number, firstFresh: number, firsts: string[]): boolean => {
    let [old, fresh] = [firstOld, firstFresh];
    let [left, right] = [firsts[old], firsts[fresh]];
    while (left !== right) {
      if (right.startsWith(left) && old + 1 < readCount && partners[++old] < 0) {
        [left, right] = [marked[old], right.slice(left.length)];
      } else if (left.startsWith(right) && fresh + 1 < count && partners[++fresh] < 0) {
        [left, right] = [left.slice(right.length), marked[fresh]];
      } else return false;
    }
    // Two sentences that differ in a space, as "may be" and "maybe" do, are an edit.
    if (old === firstOld && fresh === firstFresh && bare[old] === bare[fresh]) return false;
    partners.fill(firstFresh, firstOld, old + 1).fill(firstOld, firstFresh, fresh + 1);
    return true;
  };
  for (const firsts of [bare, marked]) {
    const openingOf = (sentence: number) =>
      [firsts[sentence], ...marked.slice(sentence + 1, sentence + OPENING)]
        .map((text) => text.slice(0, OPENING))
        .join("")
        .slice(0, OPENING);
    const alike = setsBy(unmatched(0, readCount), openingOf);
    for (const fresh of unmatched(readCount, count)) {
      const olds = alike.get(openingOf(fresh)) ?? new Set<number>();
      let tries = 0;
      for (const old of olds) {
        if (partners[old] >= 0) olds.delete(old);
        else if (partners[fresh] >= 0 || tries++ === TRIES || matchRun(old, fresh, firsts)) break;
      }
    }
  }
  return partners;
}

function gapBefore({ documents, document, start, end }: Corpus, sentence: number): string {
  const from = document[sentence - 1] === document[sentence] ? end[sentence - 1] : 0;
  return collapse(documents[document[sentence]].text.slice(from, start[sentence]));
}
