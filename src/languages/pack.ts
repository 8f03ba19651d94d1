/** What tidings knows of a language. The packs in `tidings/languages` have more fields, which are internal. */
export interface LanguagePack {
  /** Two or three letters, without a region: "pl". */
  code: string;
  /** Words that do not count when sentences are compared. */
  stopWords: readonly string[];
  /** Words whose dot does not end a sentence. */
  abbreviations: readonly string[];
  /** Words that turn a statement into its denial, so that it supersedes the statement. */
  negations?: readonly string[];
  /** Gives the forms of a word one spelling. The word is in lower case. */
  stem?(word: string): string;
}
