import type { ClaimWords } from "./claim-words.js";
import type { Phrases } from "./phrases.js";

/** Words that show what kind of statement a sentence makes. Each list is words with white space between. */
export interface Cues {
  /** Pronouns of the first and second person, verbs of speech, words that report a development, and days. */
  kinds: readonly [personal: string, speech: string, events: string, days: string];
  /** Words of a topic that ask, rather than name the subject. */
  requests?: string;
  /** Words that open a question, which may then lack its mark. */
  questions?: string;
}

/** A field of meaning. Its lists are words with white space between. */
export interface Concept {
  /** An aspect has this concept if its name or a keyword is one of these. */
  heads: string;
  words: string;
  /** A name that follows one of these words somewhere, as in "near Eastmere", belongs to the concept. */
  namesAfter?: string;
  /** A figure in a sentence with one of `words` is a cue, as in "12 injured". */
  counted?: boolean;
  /** A sum of money is a cue. */
  priced?: boolean;
  /** Opening a document is a cue. */
  opening?: boolean;
  /** Sentences mention it in passing, as they do a day or a place. */
  incidental?: boolean;
}

/** Words that show where a headline, caption or byline ends that has no stop. */
export interface RunInWords {
  /** With their capital, which they have only at the start of a sentence. */
  starters: readonly string[];
  /** Things that are told apart by a letter, as in "vitamin A". */
  lettered: readonly string[];
  /** The first word of a byline, and the words that may end one. */
  bylineOpeners: readonly string[];
  roles: readonly string[];
  /** Labels that a colon and a photographer's name follow, and with their capitals, agencies that stand for both. */
  credits: readonly string[];
  /** Verbs that show a name before them to be the subject of a clause. */
  auxiliaries: readonly string[];
  /** Nouns that stand before a name, as in "spokesman Tom Lind". */
  descriptors: readonly string[];
}

/** What tidings knows of a language. Words are in lower case unless a field says otherwise. */
export interface LanguagePack {
  code: string;
  stopWords: readonly string[];
  /** Their dot ends a sentence only before one of `sentenceStarters`. */
  abbreviations: readonly string[];
  /** Abbreviations that lead into the next word ("Dr.", "e.g."), so that their dot never ends a sentence. */
  leadingAbbreviations?: readonly string[];
  /** Abbreviations that close a phrase ("etc.", "p.m."), so that a capital after them starts a sentence. */
  closingAbbreviations?: readonly string[];
  /** Words that are abbreviations only when written with a capital ("Ill.", "Mass."). */
  nameAbbreviations?: readonly string[];
  /** Words that are abbreviations only before a number ("No. 5"). */
  numberAbbreviations?: readonly string[];
  /** Words, in the case given, that are seldom written so except at the start of a sentence. */
  sentenceStarters?: readonly string[];
  /** Capitalised words that carry on after a closing abbreviation ("5 p.m. Monday"). */
  timeWords?: readonly string[];
  /** Words that a line is unlikely to end with unless it was wrapped. */
  joiningWords?: readonly string[];
  /** Verbs that tie a quotation to its speaker. */
  speechVerbs?: readonly string[];
  /** Words before and after a number whose dot makes it an ordinal, as in "am 3. Mai". */
  beforeOrdinals?: readonly string[];
  afterOrdinals?: readonly string[];
  /** Where no stop shows it, a sentence does not end with a word that leads on, or start with one that carries on. */
  leadsOn?: readonly string[];
  carriesOn?: readonly string[];
  /** Words that a clause tends to start with, at which a transcript without punctuation is cut. */
  clauseOpeners?: readonly string[];
  /** Where a question has no mark, the words that show one wherever they stand. */
  questionWords?: string;
  runIns?: RunInWords;
  /** What aspects mean, beyond their own keywords. */
  concepts?: readonly Concept[];
  /** The signs of page furniture and of sentences that cannot stand alone. */
  phrases?: Partial<Phrases>;
  /** What the default method reads as signs of news. */
  cues?: Cues;
  /** How its sentences assert things. Without it, a repeat has all the words of the sentence that it repeats. */
  claims?: Partial<ClaimWords>;
  stem?(word: string): string;
  /** The core has this language's stemmer, Porter2. */
  stemsInCore?: true;
}
