import type { BlockKind } from "../../task/blocks.js";
import type { Corpus } from "../../text/corpus.js";

/** A run-in heading, as in "2. Privacy. We keep…", has at most this many words. */
const RUN_IN_WORDS = 5;
/** Composing accents takes quadratic time in a run of them, and no language has one this long. */
const PILED_ACCENTS = /\p{M}{32}/u;
const NUMBER_MARK = /^[#\s]*(\d{1,3}(?:\.\d{1,2})*)[.)]?\s/;

const decoder = new TextDecoder("utf-16le");

/** The sentences of two versions, the earlier first, with what has been matched so far. */
export class Versions {
  /** By sentence: its text in one way of typing it, as assembly/judge/same.ts defines that. */
  readonly forms: string[];
  /** By sentence: the one in the other version that it is, edited or not, or −1. */
  readonly partners: Int32Array;
  /** By sentence: the heading, run-in heading list's lead-in or outer item that it belongs to, or −1. */
  readonly ownOwners: Int32Array;
  /** The same, among those that the other version bears out. */
  owners: Int32Array;
  /** By sentence: what stands between it and the one before, which is white space and any mark of a list or a heading. */
  readonly gaps: string[];
  /** By sentence: the "4.2" of a heading or paragraph that opens with it. */
  readonly numbers: (string | undefined)[];
  private readonly kinds: BlockKind[];
  private readonly openings: Opening[];
  /** By sentence: how far in its list item stands, or 0 outside a list. */
  private readonly depths: number[] = [];

  constructor(readonly corpus: Corpus) {
    const { workspace, pointer } = corpus;
    this.forms = corpus.map((sentence) => {
      const position = workspace.core.mark();
      const units = workspace.core.plainForm(pointer, sentence, false);
      const form = decoder.decode(new Uint16Array(workspace.ints.buffer, units, workspace.lengthOf(units)));
      workspace.core.release(position);
      return PILED_ACCENTS.test(form) ? form : form.normalize();
    });
    this.partners = new Int32Array(corpus.count).fill(-1);
    this.kinds = corpus.map((sentence) => corpus.kindOf(sentence));
    this.gaps = corpus.documents.flatMap(({ text }, document) =>
      corpus
        .map((sentence) => corpus.spanOf(sentence), document)
        .map(([start], k, spans) =>
          k > 0 ? text.slice(spans[k - 1][1], start) : `\n\n${text.slice(0, start)}`,
        ),
    );
    this.numbers = this.gaps.map((gap, sentence) =>
      gap.includes("\n") ? NUMBER_MARK.exec(this.markOf(sentence) + corpus.text(sentence))?.[1] : undefined,
    );
    this.openings = this.forms.map((_, sentence) => this.openingOf(sentence));
    for (const [sentence, opening] of this.openings.entries()) {
      const indent = this.markOf(sentence).search(/\S|$/);
      const own = this.isItem(sentence) ? this.levelOf(sentence) + indent : 0;
      this.depths.push(opening === "none" ? this.depths[sentence - 1] : own);
    }
    this.owners = this.ownOwners = this.findOwners(() => true);
  }

  isOld(sentence: number): boolean {
    return sentence < this.corpus.readCount;
  }

  pair(old: number, fresh: number): void {
    this.partners[old] = fresh;
    this.partners[fresh] = old;
  }

  unpair(fresh: number): void {
    this.partners[this.partners[fresh]] = -1;
    this.partners[fresh] = -1;
  }

  /** The sentences without a partner, of the earlier version and of the later. */
  unmatched(): [olds: number[], freshes: number[]] {
    const all = [...this.partners.keys()].filter((sentence) => this.partners[sentence] < 0);
    return [all.filter((one) => this.isOld(one)), all.filter((one) => !this.isOld(one))];
  }

  /** The old sentence that stands where a new one does, going by its neighbour on one side. Or −1. */
  oldBeside(fresh: number, side: 1 | -1): number {
    const { readCount, count } = this.corpus;
    const neighbour = fresh + side;
    if (neighbour < readCount) return readCount > 0 ? 0 : -1;
    if (neighbour === count) return readCount - 1;
    const old = this.partners[neighbour] - side;
    return this.partners[neighbour] >= 0 && this.isOld(old) ? old : -1;
  }

  /** A new sentence as the earlier version has it, if it does. */
  counterpartOf(fresh: number): number {
    return this.partners[fresh] >= 0 ? this.partners[fresh] : fresh;
  }

  haveSameOwner(old: number, fresh: number): boolean {
    return this.owners[old] === this.counterpartOf(this.owners[fresh]);
  }

  kindOf(sentence: number): BlockKind {
    return this.kinds[sentence];
  }

  /** Plain text shows its structure by layout, which wrapping upsets. So a line that both have must own others in both. */
  settleOwners(): void {
    const { partners } = this;
    const mayOwn = (sentence: number) =>
      this.kindOf(sentence) === "heading" || this.isLabel(sentence) || this.hasSubitems(sentence);
    const isCut = (sentence: number) => partners[partners[sentence]] !== sentence;
    this.owners = this.findOwners((one) => partners[one] < 0 || (mayOwn(partners[one]) && !isCut(one)));
  }

  private findOwners(accepts: (sentence: number) => boolean): Int32Array {
    const { openings, depths, corpus } = this;
    const { count, readCount } = corpus;
    const owners = new Int32Array(count);
    const outerItems: number[] = [];
    let [heading, label] = [-1, -1];
    for (let sentence = 0; sentence < count; sentence++) {
      if (sentence === readCount) heading = label = -1;
      const isHeading = this.kindOf(sentence) === "heading";
      // The splitter may cut a heading such as "A. Fees" in two.
      const isRest = isHeading && heading >= 0 && corpus.blockOf(heading) === corpus.blockOf(sentence);
      const opensSection = isHeading && !isRest && accepts(sentence);
      while (opensSection && heading >= 0 && this.levelOf(heading) >= this.levelOf(sentence))
        heading = owners[heading];
      // A label lasts until the next paragraph that opens as its own does, and a lead-in until the next lead-in.
      const isNext = this.isLeadIn(label)
        ? openings[sentence] === "paragraph" || this.isLeadIn(sentence)
        : openings[sentence] === openings[label];
      if (isHeading || isNext) label = -1;
      while (depths[outerItems[outerItems.length - 1]] >= depths[sentence]) outerItems.pop();
      owners[sentence] = outerItems.at(-1) ?? (label < 0 ? heading : label);
      if (this.hasSubitems(sentence) && accepts(sentence)) outerItems.push(sentence);
      if (opensSection) heading = sentence;
      else if (label < 0 && this.isLabel(sentence) && accepts(sentence)) label = sentence;
    }
    return owners;
  }

  private openingOf(sentence: number): Opening {
    const gap = this.gaps[sentence];
    if (!gap.includes("\n")) return "none";
    if (this.numbers[sentence]) return "number";
    if (gap.trim() || this.kindOf(sentence) === "list-item") return "bullet";
    return /\n\s*\n/.test(gap) ? "paragraph" : "none";
  }

  /** What stands before a sentence on its line. */
  private markOf(sentence: number): string {
    const gap = this.gaps[sentence];
    return gap.slice(gap.lastIndexOf("\n") + 1);
  }

  private levelOf(sentence: number): number {
    const { corpus } = this;
    return corpus.blocks[corpus.placeOf(sentence)][corpus.blockOf(sentence)]?.level ?? 1;
  }

  private isItem(sentence: number): boolean {
    return this.openings[sentence] === "number" || this.openings[sentence] === "bullet";
  }

  private hasSubitems(sentence: number): boolean {
    const { depths, corpus } = this;
    return (
      depths[sentence] > 0 && depths[sentence + 1] > depths[sentence] && sentence + 1 !== corpus.readCount
    );
  }

  /** "You may not:" above a list, or above lines without marks. */
  private isLeadIn(sentence: number): boolean {
    const next = sentence + 1;
    if (!this.forms[sentence]?.endsWith(":") || this.isItem(sentence)) return false;
    return this.isItem(next) || (this.openings[next] === "none" && this.gaps[next].includes("\n"));
  }

  /** A lead-in, or "Privacy." at the start of an item. */
  private isLabel(sentence: number): boolean {
    const { openings } = this;
    if (this.forms[sentence].endsWith(":")) return this.isLeadIn(sentence);
    if (!this.isItem(sentence) || this.corpus.wordsOf(sentence) > RUN_IN_WORDS) return false;
    return (
      openings[sentence + 1] === "none" ||
      (openings[sentence] === "number" &&
        !this.isItem(sentence - 1) &&
        openings[sentence + 1] === "paragraph")
    );
  }
}

/** What a sentence opens: a numbered item, another item, a paragraph or nothing. */
type Opening = "number" | "bullet" | "paragraph" | "none";
