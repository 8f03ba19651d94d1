import type { Block, BlockKind } from "../../task/blocks.js";
import type { Corpus } from "../../text/corpus.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";

/** A run-in heading, as in "2. Privacy. We keep…", has at most this many words. */
const RUN_IN_WORDS = 5;
/** A label of up to three words that opens a sentence, as in "Tomorrow: The pool is shut. The gym opens late." */
const PREFIX = /^(?:[^\s:]+\s+){0,2}[^\s:]+:\s/;
/** Composing accents takes quadratic time in a run of them, and no language has one this long. */
const PILED_ACCENTS = /\p{M}{32}/u;
const NUMBER_MARK = /^[#\s]*(\d{1,3}(?:\.\d{1,2})*)[.)]?\s/;

const decoder = new TextDecoder("utf-16le");

/** The sentences of two versions, the earlier first, with what has been matched so far. */
export class Versions {
  /** The sentences of the earlier version, and of the later. */
  readonly olds: number[];
  readonly freshes: number[];
  /** By sentence: its text in one way of typing it, as assembly/judge/same.ts defines that. */
  readonly forms: string[];
  readonly kinds: BlockKind[];
  /** By sentence: the one in the other version that it is, edited or not, or −1. */
  readonly partners: Int32Array;
  /** By sentence: the heading, run-in heading, list's lead-in or outer item that it belongs to, or −1. */
  owners: Int32Array;
  /** By sentence: what stands between it and the one before, which is white space and any mark of a list or a heading. */
  readonly gaps: string[] = [];
  /** By sentence: the "4.2" of a heading or paragraph that opens with it. */
  readonly numbers: (string | undefined)[] = [];
  /** By sentence: the earlier one of its paragraph that opens with a prefix, or −1. */
  readonly prefixed: number[] = [];
  private readonly openings: Opening[] = [];
  /** By sentence: how far in its list item stands, or 0 outside a list. */
  private readonly depths: number[] = [];
  private readonly labels: Label[];

  constructor(readonly corpus: Corpus) {
    const { workspace, pointer } = corpus;
    [this.olds, this.freshes] = [0, 1].map((document) => corpus.map((sentence) => sentence, document));
    this.forms = corpus.map((sentence) => {
      const position = workspace.core.mark();
      const units = workspace.core.plainForm(pointer, sentence, false);
      const form = decoder.decode(new Uint16Array(workspace.ints.buffer, units, workspace.lengthOf(units)));
      workspace.core.release(position);
      return PILED_ACCENTS.test(form) ? form : form.normalize();
    });
    this.kinds = corpus.map((sentence) => corpus.kindOf(sentence));
    this.partners = new Int32Array(corpus.count).fill(-1);
    this.readLayout(this.olds, corpus.documents[0].text);
    this.readLayout(this.freshes, corpus.documents[1].text);
    this.labels = corpus.map((sentence) => this.labelAt(sentence));
    this.owners = this.findOwners(() => true);
  }

  isOld(sentence: number): boolean {
    return sentence < this.corpus.readCount;
  }

  /** Whether these sentences, in order, are one of each version. */
  isOneOfEach(all: number[]): boolean {
    return all.length === 2 && this.isOld(all[0]) && !this.isOld(all[1]);
  }

  /** Makes partners of two sentences, unless either has one. Tells whether it did. */
  pair(old: number, fresh: number): boolean {
    const areFree = this.partners[old] < 0 && this.partners[fresh] < 0;
    if (areFree) [this.partners[old], this.partners[fresh]] = [fresh, old];
    return areFree;
  }

  /** The sentences without a partner, of the earlier version and of the later. */
  unmatched(): [olds: number[], freshes: number[]] {
    const isLeft = (sentence: number) => this.partners[sentence] < 0;
    return [this.olds.filter(isLeft), this.freshes.filter(isLeft)];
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

  /** A sentence's owner, as the earlier version has it if it does. */
  ownerOf(sentence: number): number {
    const owner = this.owners[sentence];
    return !this.isOld(owner) && this.partners[owner] >= 0 ? this.partners[owner] : owner;
  }

  haveSameOwner(old: number, fresh: number): boolean {
    return this.owners[old] === this.ownerOf(fresh);
  }

  /** Whether it is code, or opens an item with a number or a letter, typed or automatic. */
  isStep(sentence: number): boolean {
    if (!this.isItem(sentence)) return this.kinds[sentence] === "code";
    return (
      Boolean(this.numbers[sentence] ?? this.blockOf(sentence)?.ordered) || /\w/.test(this.gaps[sentence])
    );
  }

  /** Plain text shows its structure by layout, which wrapping upsets. So a line that both have must own others in both. */
  settleOwners(): void {
    const { partners, kinds, labels } = this;
    const mayOwn = (one: number) => kinds[one] === "heading" || Boolean(labels[one]) || this.hasSubitems(one);
    const isCut = (one: number) => partners[partners[one]] !== one;
    this.owners = this.findOwners((one) => partners[one] < 0 || (mayOwn(partners[one]) && !isCut(one)));
  }

  private findOwners(accepts: (sentence: number) => boolean): Int32Array {
    const { openings, depths, labels, corpus } = this;
    const owners = new Int32Array(corpus.count);
    for (const version of [this.olds, this.freshes]) {
      const outerItems: number[] = [];
      let [heading, label] = [-1, -1];
      for (const sentence of version) {
        const isHeading = this.kinds[sentence] === "heading";
        // The splitter may cut a heading such as "A. Fees" in two.
        const isRest = isHeading && heading >= 0 && corpus.blockOf(heading) === corpus.blockOf(sentence);
        const opensSection = isHeading && !isRest && accepts(sentence);
        while (opensSection && heading >= 0 && this.levelOf(heading) >= this.levelOf(sentence))
          heading = owners[heading];
        // A run-in heading lasts until the next paragraph that opens as its own does, and a lead-in until the next lead-in.
        const endsLabel = () =>
          labels[label] === "lead-in"
            ? openings[sentence] === "paragraph" || labels[sentence] === "lead-in"
            : openings[sentence] === openings[label];
        if (label >= 0 && (isHeading || endsLabel())) label = -1;
        while (outerItems.length > 0 && depths[outerItems[outerItems.length - 1]] >= depths[sentence])
          outerItems.pop();
        owners[sentence] = outerItems.at(-1) ?? (label < 0 ? heading : label);
        if (this.hasSubitems(sentence) && accepts(sentence)) outerItems.push(sentence);
        if (opensSection) heading = sentence;
        else if (label < 0 && labels[sentence] && accepts(sentence)) label = sentence;
      }
    }
    return owners;
  }

  private readLayout(version: number[], text: string): void {
    let [lastEnd, prefixed] = [-1, -1];
    for (const sentence of version) {
      const [start, end] = this.corpus.spanOf(sentence);
      const gap = lastEnd < 0 ? `\n\n${text.slice(0, start)}` : text.slice(lastEnd, start);
      lastEnd = end;
      const wording = text.slice(start, end);
      const mark = gap.slice(gap.lastIndexOf("\n") + 1);
      const number = mark === gap ? undefined : NUMBER_MARK.exec(mark + wording)?.[1];
      let opening: Opening = /\n\s*\n/.test(gap) ? "paragraph" : "none";
      if (mark !== gap && (gap.trim() || this.kinds[sentence] === "list-item")) opening = "bullet";
      const hasPrefix = PREFIX.test(wording) && ENDS_SENTENCE.test(wording);
      if (hasPrefix || opening !== "none") prefixed = hasPrefix ? sentence : -1;
      this.prefixed.push(hasPrefix ? -1 : prefixed);
      this.gaps.push(gap);
      this.numbers.push(number);
      this.openings.push(number ? "number" : opening);
      let depth = opening === "none" ? this.depths[sentence - 1] : 0;
      if (this.isItem(sentence)) depth = this.levelOf(sentence) + mark.search(/\S|$/);
      this.depths.push(this.kinds[sentence] === "heading" ? 0 : depth);
    }
  }

  private blockOf(sentence: number): Block | undefined {
    const { corpus } = this;
    return corpus.blocks[corpus.placeOf(sentence)][corpus.blockOf(sentence)];
  }

  private levelOf(sentence: number): number {
    return this.blockOf(sentence)?.level ?? 1;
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

  private labelAt(sentence: number): Label {
    const { openings } = this;
    const next = sentence + 1;
    if (this.forms[sentence].endsWith(":")) {
      const hasList = this.isItem(next) || (openings[next] === "none" && this.gaps[next].includes("\n"));
      return hasList && !this.isItem(sentence) && "lead-in";
    }
    if (!this.isItem(sentence) || this.corpus.wordsOf(sentence) > RUN_IN_WORDS) return false;
    const standsAbove =
      openings[sentence] === "number" && !this.isItem(sentence - 1) && openings[next] === "paragraph";
    return (openings[next] === "none" || standsAbove) && "run-in";
  }
}

/** A lead-in is "You may not:" above a list or lines without marks, and a run-in heading "Privacy." at an item's start. */
type Label = "lead-in" | "run-in" | false;

/** What a sentence opens: a numbered item, another item, a paragraph or nothing. */
type Opening = "number" | "bullet" | "paragraph" | "none";
