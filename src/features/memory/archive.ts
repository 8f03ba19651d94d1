import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { type Scan, scan } from "../scan.js";
import { CopySieve } from "./copy-sieve.js";
import { excerpt, type Match, merged } from "./matches.js";
import { SearchIndex, type Splitting } from "./search-index.js";

/** Up to this many characters, about 40 articles, an archive is small enough to be taken whole. */
const SMALL = 200_000;
/** Beyond that, a summary gets whole documents up to this share of its own length, and single sentences of others. */
const RECALLED_SHARE = 0.25;
const LEAST_RECALLED = 8000;
/** A document says in this many characters what story it belongs to. */
const OPENING = 320;

/** The indexes for one way of splitting text. Each is brought up to date when it is next used. */
interface Indexes {
  splitting: string;
  sentences: SearchIndex;
  openings: SearchIndex;
  copies: CopySieve;
}

/** Read documents, in the order of reading, and what finds those that bear on a task. */
export class Archive {
  characters = 0;
  private readonly documents = new Set<SourceDocument>();
  /** An index cannot delete, so this has the removed documents too, until there are enough of them to start afresh. */
  private log: SourceDocument[] = [];
  private removedCharacters = 0;
  private indexes: Indexes | undefined;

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

  /**
   * What a summary of `task.current` has to be judged against. That always has the `wanted` documents, and has whole
   * related ones for at least `least` characters.
   */
  recall(
    task: CheckedTask,
    wanted: readonly SourceDocument[] = [],
    least = LEAST_RECALLED,
  ): SourceDocument[] {
    if (this.isSmall) return [...this.documents];
    const index = this.index("sentences", task);
    const matches = this.remaining(merged(index.search(scan(task.current, task)).flat()));
    const whole = new Set(wanted);
    const length = task.current.reduce((sum, { text }) => sum + text.length, 0);
    let room = Math.max(least, RECALLED_SHARE * length);
    for (const { document } of matches.toSorted((a, b) => b.score - a.score)) {
      if (document.text.length > room) continue;
      whole.add(document);
      room -= document.text.length;
    }
    const recalled = matches.flatMap(({ document, copies, close }) =>
      whole.delete(document) ? document : excerpt(document, [...copies, ...close]),
    );
    return [...recalled, ...whole];
  }

  /**
   * For each document of a scan, the read ones that may be of its story, and those that it copies sentences from.
   * That is all a digest needs, and in a large archive it is found without splitting most of the text.
   */
  related(text: Scan, splitting: Splitting): Match[][] {
    if (this.documents.size === 0) return text.documents.map(() => []);
    if (this.isSmall) {
      return this.index("sentences", splitting)
        .search(text)
        .map((matches) => this.remaining(matches));
    }
    const suspects = this.index("copies", splitting).search(text.documents);
    const suspectIndex = new SearchIndex(splitting);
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
    this.log = [...this.documents];
    this.removedCharacters = 0;
    this.indexes = undefined;
  }

  private index<Name extends Exclude<keyof Indexes, "splitting">>(
    name: Name,
    { language, abbreviations }: Splitting,
  ): Indexes[Name] {
    const splitting = JSON.stringify([language, abbreviations]);
    if (this.indexes?.splitting !== splitting) {
      const [sentences, openings] = [Infinity, OPENING].map(
        (length) => new SearchIndex({ language, abbreviations }, length),
      );
      this.indexes = { splitting, sentences, openings, copies: new CopySieve() };
    }
    const index = this.indexes[name];
    index.add(this.log.slice(index.size));
    return index;
  }
}
