// Matches the sentences that both versions have, after Heckel (1978): first those that each has once, and then their
// neighbours, so that of ten lines which say "Open" each finds its own.
import { groupBy } from "../../task/group-by.js";
import type { Versions } from "./versions.js";

/** Returns the new sentences that were matched as part of a run, and so have other forms than their partners. */
export function matchUnchanged(versions: Versions): Set<number> {
  const { forms } = versions;
  const copies = groupBy(forms.keys(), (sentence) => forms[sentence]);
  for (const all of copies.values()) if (versions.isOneOfEach(all)) versions.pair(all[0], all[1]);
  // What each version has as often as the other has not been split in another way.
  const uneven = [...copies.values()].filter(
    (all) => 2 * all.filter((one) => versions.isOld(one)).length !== all.length,
  );
  const resplit = matchRuns(versions, new Set(uneven.flat()));

  versions.settleOwners();
  const isInBoth = (sentence: number) => {
    const all = copies.get(forms[sentence]) ?? [];
    return versions.isOld(all[0]) && !versions.isOld(all[all.length - 1]);
  };
  const isReworded = (old: number, fresh: number) =>
    versions.kinds[old] === versions.kinds[fresh] && !isInBoth(old) && !isInBoth(fresh);
  // The "Limits" of one plan are not those of another, though the two have traded their contents.
  const isCopy = (old: number, fresh: number) =>
    forms[old] === forms[fresh] &&
    (versions.haveSameOwner(old, fresh) || versions.partners[versions.owners[fresh]] < 0);
  matchHeadings(versions, (old, fresh) => isCopy(old, fresh) || isReworded(old, fresh));
  matchCopies(versions);
  return resplit;
}

/** A heading that stands over most of what another did is that heading, perhaps reworded. */
function matchHeadings(versions: Versions, mayPair: (old: number, fresh: number) => boolean): void {
  const { owners, partners } = versions;
  const sections = groupBy(owners.keys(), (sentence) => owners[sentence]);
  // Backwards, so that a heading's subheadings have had their turn.
  for (const fresh of versions.unmatched()[1].reverse()) {
    const kept = sections.get(fresh)?.filter((sentence) => partners[sentence] >= 0) ?? [];
    for (const [old, shared] of groupBy(kept, (sentence) => owners[partners[sentence]]))
      if (2 * shared.length > kept.length && mayPair(old, fresh)) versions.pair(old, fresh);
  }
}

/** Sentences that stand more than once are matched under the same heading only. */
export function matchCopies(versions: Versions): void {
  const { forms, owners } = versions;
  const match = (old: number, fresh: number) => {
    if (forms[old] === forms[fresh] && versions.haveSameOwner(old, fresh)) versions.pair(old, fresh);
  };
  for (const fresh of versions.unmatched()[1]) match(versions.oldBeside(fresh, -1), fresh);
  for (const fresh of versions.unmatched()[1].reverse()) match(versions.oldBeside(fresh, 1), fresh);

  const [olds, freshes] = versions.unmatched();
  const waiting = groupBy(olds.reverse(), (old) => `${owners[old]} ${forms[old]}`);
  for (const fresh of freshes)
    match(waiting.get(`${versions.ownerOf(fresh)} ${forms[fresh]}`)?.pop() ?? -1, fresh);
}

/**
 * A line break in another place can move the end of a sentence, or turn a "(2)" or a bullet inside a line into a list's
 * mark. So runs of sentences are matched too, where they begin at one place.
 */
function matchRuns(versions: Versions, suspects: Set<number>): Set<number> {
  const { forms, partners, corpus } = versions;
  const bare = (text: string) => text.replace(/[\s*•]|[-=_]{4,}/g, "").toLowerCase();
  const marked = (sentence: number) => bare(versions.gaps[sentence] + forms[sentence]);
  const matchRun = (firstOld: number, firstFresh: number, opening: (sentence: number) => string) => {
    let [old, fresh] = [firstOld, firstFresh];
    let [left, right] = [opening(old), opening(fresh)];
    while (left !== right) {
      if (right.startsWith(left) && old + 1 < corpus.readCount && partners[++old] < 0) {
        [left, right] = [marked(old), right.slice(left.length)];
      } else if (left.startsWith(right) && fresh + 1 < corpus.count && partners[++fresh] < 0) {
        [left, right] = [left.slice(right.length), marked(fresh)];
      } else return;
    }
    // Two sentences that differ in a space, as "may be" and "maybe" do, are an edit.
    if (old === firstOld && fresh === firstFresh && bare(forms[old]) === bare(forms[fresh])) return;
    partners.fill(firstFresh, firstOld, old + 1).fill(firstOld, firstFresh, fresh + 1);
    [partners[old], partners[fresh]] = [fresh, old];
  };
  const [olds, freshes] = versions.unmatched().map((side) => side.filter((one) => suspects.has(one)));
  const openingOf = (sentence: number) => forms[sentence].split(" ", 1)[0];
  const alike = new Map(olds.map((old) => [openingOf(old), old]));
  for (const fresh of freshes)
    for (const old of [versions.oldBeside(fresh, -1), alike.get(openingOf(fresh)) ?? -1])
      for (const opening of [(sentence: number) => bare(forms[sentence]), marked])
        if (suspects.has(old) && partners[old] < 0 && partners[fresh] < 0) matchRun(old, fresh, opening);
  return new Set(freshes.filter((fresh) => partners[fresh] >= 0));
}
