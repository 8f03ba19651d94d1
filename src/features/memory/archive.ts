import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { type Scan, type Splitting, scan } from "../scan.js";
import { CopySieve } from "./copy-sieve.js";
import { type Match, merged } from "./matches.js";
import { type Recalled, recall } from "./recall.js";
import { SentenceIndex } from "./sentence-index.js";
import { StoryIndex } from "./story-index.js";

/** Up to this many characters, about 40 articles, an archive is small enough to be taken whole. */
const SMALL = 200_000;
/** A document says in this many characters what story it belongs to. */
const OPENING = 320;

const INDEXES = {
  sentences: (splitting: Splitting) => new SentenceIndex(splitting),
  stories: (splitting: Splitting) => new StoryIndex(splitting),
  openings: (splitting: Splitting) => new StoryIndex(splitting, OPENING),
  copies: () => new CopySieve(),
};
type Indexes = { [Name in keyof typeof INDEXES]: ReturnType<(typeof INDEXES)[Name]> };

/** Read documents, in the order of reading, and what finds those that bear on a task. */
export class Archive {
  characters = 0;
  private readonly documents = new Set<SourceDocument>();
  /** An index cannot delete, so this has the removed documents too, until there are enough of them to start afresh. */
  private log: SourceDocument[] = [];
  private removedCharacters = 0;
  /** Each is built, and brought up to date, when it is next used. They hold for one way of splitting text. */
  private indexes: Partial<Indexes> = {};
  private splitting = "";

  constructor(documents: readonly SourceDocument[] = []) {
    for (const document of documents) this.add(document);
  }

  get isSmall(): boolean {
    return this.characters <= SMALL;
  }

  add(document: SourceDocument): void {
    this.documents.add(document);
    this.log.push(document);
    this.characters += document.text.length;
  }

  remove(document: SourceDocument): void {
    this.documents.delete(document);
    this.characters -= document.text.length;
    this.removedCharacters += document.text.length;
    if (4 * this.removedCharacters > this.characters) this.compact();
  }

  get all(): SourceDocument[] {
    return [...this.documents];
  }

  /** What a summary of `task.current` has to be judged against. That always has the `wanted` documents whole. */
  recall(task: CheckedTask, wanted: readonly SourceDocument[] = []): Recalled {
    if (this.isSmall) return { previous: this.all };
    const isRemembered = (document: SourceDocument) => this.documents.has(document);
    return recall(this.index("sentences", task), scan(task.current, task), wanted, isRemembered);
  }

  /**
   * For each document of a scan, the read ones that may be of its story, and those that it copies sentences from.
   * That is all a digest needs, and in a large archive it is found without splitting most of the text.
   */
  related(text: Scan, splitting: Splitting): Match[][] {
    if (this.documents.size === 0) return text.documents.map(() => []);
    if (this.isSmall) {
      return this.index("stories", splitting)
        .search(text)
        .map((matches) => this.remaining(matches));
    }
    const suspects = this.index("copies", splitting).search(text.documents);
    const suspectIndex = new StoryIndex(splitting);
    suspectIndex.add(suspects.map((order) => this.log[order]));
    const copied = suspectIndex.search(text);
    return this.index("openings", splitting)
      .search(text)
      .map((alike, index) => {
        // Scores from two indexes do not compare, so a source of copies goes by their number.
        const sources = copied[index]
          .filter(({ copies }) => copies.length > 0)
          .map((match) => ({ ...match, order: suspects[match.order], score: match.copies.length }));
        return this.remaining(merged([...alike.map((match) => ({ ...match, copies: [] })), ...sources]));
      });
  }

  sentenceCount(splitting: Splitting): number {
    if (this.removedCharacters > 0) this.compact();
    return this.index("sentences", splitting).sentenceCount;
  }

  private remaining(matches: Match[]): Match[] {
    return matches.filter(({ document }) => this.documents.has(document));
  }

  private compact(): void {
    this.log = this.all;
    this.removedCharacters = 0;
    this.indexes = {};
  }

  private index<Name extends keyof Indexes>(
    name: Name,
    { language, abbreviations }: Splitting,
  ): Indexes[Name] {
    const splitting = JSON.stringify([language, abbreviations]);
    if (splitting !== this.splitting) [this.splitting, this.indexes] = [splitting, {}];
    const index = this.indexes[name] ?? (INDEXES[name]({ language, abbreviations }) as Indexes[Name]);
    this.indexes[name] = index;
    index.add(this.log.slice(index.size));
    return index;
  }
}
