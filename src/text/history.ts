import { Part } from "../../assembly/index/parts.js";
import type { SourceDocument } from "../task/document.js";
import { fileNameOf } from "../task/ids.js";
import { guarded } from "../wasm/workspace.js";
import type { DocumentIndex } from "./document-index.js";
import { borrow, isSameLanguage, KEPT_STEMS, withIndex } from "./instances.js";
import type { Language } from "./language.js";

/**
 * An instance of its own costs a history about as much as reading this many characters: its memory and its stem cache
 * are cold. Until it has spent that on being read again, it takes turns with all other tasks.
 */
const WORTH_AN_INSTANCE = 500_000;
/** A history keeps an index for this many languages, or lists of stop words. */
const MOST_INDEXES = 4;
/** Each instance takes gigabytes of address space, so of the histories below `LONG` only the last used keep theirs. */
const LONG = 1_000_000;
const GENERATION = 32;
/** The core frees nothing, so an index past this size is built afresh once it has grown by a fifth. */
const HUGE = 20_000_000;
const MOST_GROWTH = 1.2;

/** An index, and what it held when it was last used. */
interface Shelf {
  index: DocumentIndex;
  stopWords: string;
  list: readonly SourceDocument[];
  characters: number;
  /** The history's characters and the index's stems when it was built. */
  firstCharacters: number;
  firstStems: number;
}

// Weak, so that the memory of a history goes with it. When `recent` is full it becomes `older`.
const lasting = new WeakMap<History, Shelf[]>();
let recent = new WeakMap<History, Shelf[]>();
let older = new WeakMap<History, Shelf[]>();
let recentCount = 0;

/** Read documents, in the order of reading, which stay indexed from one task to the next. */
export class History {
  characters = 0;
  /** The characters that it has had a shared index read. */
  private spent = 0;
  private readonly members = new Set<SourceDocument>();
  private readonly byName = new Map<string, Set<SourceDocument>>();
  /** It is added to in place, and replaced after any other change. */
  private list: SourceDocument[] | undefined = [];

  constructor(documents: Iterable<SourceDocument> = []) {
    for (const document of documents) this.add(document);
  }

  get documents(): readonly SourceDocument[] {
    this.list ??= [...this.members];
    return this.list;
  }

  /** The last that was read under a file name, in whatever folder. */
  lastNamed(name: string): SourceDocument | undefined {
    return [...(this.byName.get(name) ?? [])].at(-1);
  }

  add(document: SourceDocument): void {
    const name = fileNameOf(document.id);
    this.byName.set(name, (this.byName.get(name) ?? new Set()).add(document));
    this.members.add(document);
    this.list?.push(document);
    this.characters += document.text.length;
  }

  remove(document: SourceDocument): void {
    const name = fileNameOf(document.id);
    if (this.byName.get(name)?.delete(document) && this.byName.get(name)?.size === 0)
      this.byName.delete(name);
    this.members.delete(document);
    this.list = undefined;
    this.characters -= document.text.length;
  }

  /** Lends `work` an index of its documents. Only what differs is read again. */
  withIndex<T>(language: Language, stopWords: readonly string[], work: (index: DocumentIndex) => T): T {
    const list = this.documents;
    if (this.isCheap && !this.find(language, stopWords.join(" "))) {
      const share = (index: DocumentIndex) => {
        this.spent += index.hold(list);
        return work(index);
      };
      return withIndex(language, stopWords, share, list.length);
    }
    this.spent = 0;
    const shelf = this.take(language, stopWords);
    const { index } = shelf;
    return guarded(
      () => {
        index.hold(list, list === shelf.list ? index.documents.length : 0);
        shelf.list = list;
        shelf.characters = this.characters;
        shelf.firstStems ||= index.core.lengthOf(Part.StemStarts);
        const count = list.length;
        try {
          return work(index);
        } finally {
          index.truncate(count);
        }
      },
      () => {
        if (!index.core.awaitsAnswers && this.shelves().push(shelf) > MOST_INDEXES) this.shelves().shift();
      },
    );
  }

  /** Indexes what was added since it had `before` characters, unless that would mean indexing much else too. */
  keepUp(language: Language, stopWords: readonly string[], before: number): void {
    if (this.characters > HUGE) return;
    const shelf = this.find(language, stopWords.join(" "));
    if (before === 0 || this.isCheap || (shelf?.list === this.list && shelf?.characters === before))
      this.withIndex(language, stopWords, () => undefined);
  }

  private get isCheap(): boolean {
    return this.spent + this.characters < WORTH_AN_INSTANCE;
  }

  private find(language: Language, stopWords: string): Shelf | undefined {
    return this.kept()?.find(
      (one) => one.stopWords === stopWords && isSameLanguage(one.index.language, language),
    );
  }

  private take(language: Language, words: readonly string[]): Shelf {
    const { characters } = this;
    const stopWords = words.join(" ");
    const shelves = this.shelves();
    const shelf = this.find(language, stopWords);
    if (shelf) shelves.splice(shelves.indexOf(shelf), 1);
    if (shelf && !this.isWornOut(shelf)) return shelf;
    const index = borrow(language);
    index.useStopWords(words);
    return { index, stopWords, list: [], characters, firstCharacters: characters, firstStems: 0 };
  }

  /** Whether it is mostly room for what has been forgotten, or was never read, or is about to outgrow its room. */
  private isWornOut({ index, firstCharacters, firstStems }: Shelf): boolean {
    if (index.core.lengthOf(Part.StemStarts) > 2 * firstStems + KEPT_STEMS) return true;
    if (firstCharacters > 2 * this.characters + LONG) return true;
    return this.characters > HUGE && this.characters > MOST_GROWTH * firstCharacters;
  }

  private kept(): Shelf[] | undefined {
    return lasting.get(this) ?? recent.get(this) ?? older.get(this);
  }

  /** The same, for a history that is using them. */
  private shelves(): Shelf[] {
    const shelves = this.kept() ?? [];
    if (this.characters >= LONG) lasting.set(this, shelves);
    else if (!recent.has(this)) {
      if (++recentCount > GENERATION) [older, recent, recentCount] = [recent, new WeakMap(), 1];
      recent.set(this, shelves);
    }
    return shelves;
  }
}
