// What the model of standing alone sees of a sentence. The sentence's document must be the open passage.
import { COMMON_WORD } from "../generated/thesaurus";
import { Ints, newInts } from "../slice";
import { ALPHANUMERIC, CLOSER, LETTER, LOWER, UPPER } from "../text/characters";
import { Phrase } from "../text/lists";
import { afterLetters, countOf, has, is, isOneOf } from "../text/passage";
import { entryOf, NO_ENTRY, traitsOf } from "../text/thesaurus";
import { UPPER as ALL_CAPITALS, CAPITAL, FIGURE, PAUSE, STOP, termOf } from "../text/tokens";
import { DESCRIPTOR, isListed, isListedInAnyCase, LEADS_ON, TIME_WORD } from "../text/word-lists";
import { QUOTES } from "./fragments";
import { Kind, Outline } from "./outline";

/** A bit for each. Most are weak alone: sign-weights.ts says how much each counts. */
export enum Sign {
  Always,
  /** It opens with "He" or "However". */
  OpensBack,
  /** It has "he" or "her" with no person before, or "they" with next to nothing before. */
  LoosePronoun,
  /** It has "the company" or "the move", as its subject or later. */
  VagueFirst,
  VagueLater,
  /** It opens with "The" and a common word. */
  DefiniteFirst,
  /** Further on it has "the race", with a noun from an earlier sentence that is not the story's own. */
  DefiniteLater,
  /** It has "Holt" for the "Ann Holt" of an earlier sentence, who is not the story's subject. */
  Surname,
  /** It has "also", "another" or "these" among its first words. */
  Adds,
  /** It opens with no letter, or with two words in capitals. */
  OpensOddly,
  Nameless,
  /** Among many reports, it has hardly any of the terms that they open with, or several. */
  OffStory,
  OnStory,
  Terse,
  Short,
  Long,
  /** It says on which day. */
  Dated,
  /** It is the first of its document, and so has nothing to lean on. */
  First,
  /** It is the first of a long plain text, where flattened news keeps its headlines and captions. */
  Top,
  /** A word has a capital that only the start of a sentence explains: "ministers lose out Volunteers clean a beach". */
  RunIn,
  /** At the top: a capital straight after a common word. */
  TopCapital,
  /** At the top: several words that come twice, as after a headline. */
  TopRepeats,
  /** It has no verb in the past and no auxiliary, as a caption has none. */
  Tenseless,
  /** Its first verb is "is" or "has" with no participle: it tells how things are, not what happened. */
  States,
  /** It has no stop, though the next sentence has, or it is from a full article. */
  Unstopped,
  /** It opens or closes a quotation or a bracket, but not both. */
  HalfQuoted,
  /** Among many reports, it has "I", "you" or "!" outside any quotation. */
  Direct,
  /** It has a colon, or a date, time or credit in the form of a caption's or a headline's. */
  Stamped,
  ListItem,
  /** Its document is short among full articles, as the blurb of a video is. */
  Stub,
  /** It has a word for a person, or what may be a person's name. */
  HasPerson,
  /** It has "he" or "she" before any. */
  NeedsPerson,
}

/** With one of these, the sentence has a word that an earlier sentence would explain. */
export const REFERS_BACK: i32 = (1 << Sign.OpensBack) | (1 << Sign.LoosePronoun) | (1 << Sign.VagueFirst);

/** With one of these, what tops a report is no mere sentence in the present tense. */
export const PASTED: i32 = (1 << Sign.RunIn) | (1 << Sign.Stamped);

/** In tokens. */
const FIRST_WORDS: i32 = 6;
const TERSE: i32 = 12;
const SHORT: i32 = 18;
const LONG: i32 = 26;
const LONGEST_HEADLINE: i32 = 60;
/** A report goes on for more sentences than this. */
const REPORT_LENGTH: i32 = 8;
/** A word's habit is judged from this many uses. */
const USES: i32 = 6;
/** A term is the story's own if this share of the new documents has it in the first sentences. */
const OWN_SHARE: f64 = 0.3;
const OPENING: i32 = 2;
const SEVERAL_TERMS: i32 = 4;

export function bit(sign: Sign, holds: bool = true): i32 {
  return i32(holds) << sign;
}

/** Reads one sentence at a time. Tokens count from its first. */
@unmanaged
export class Signs {
  private s: i32 = 0;
  private first: i32 = 0;
  private count: i32 = 0;
  /** By token: the lists with a phrase that starts there. */
  private lists!: Ints;

  /** By new term: how many documents open with it. */
  private readonly openings: Ints;

  constructor(private readonly outline: Outline) {
    const terms = outline.corpus.newTerms.sentences;
    const openings = newInts(outline.corpus.newTerms.count);
    const lastDocument = newInts(openings.length);
    for (let s = 0; s < outline.count; s++) {
      for (let k = terms.start(s); outline.position[s] < OPENING && k < terms.end(s); k++) {
        openings[terms.items[k]] += i32(lastDocument[terms.items[k]] !== outline.document[s] + 1);
        lastDocument[terms.items[k]] = outline.document[s] + 1;
      }
    }
    this.openings = openings;
  }

  of(s: i32, lists: Ints, opening: i32): i32 {
    const outline = this.outline;
    this.s = s;
    this.first = outline.corpus.tokens.start(outline.first + s);
    this.count = lists.length;
    this.lists = lists;
    const start = outline.start(s);
    const end = outline.end(s);
    const length =
      outline.documentStart(outline.document[s] + 1) - outline.documentStart(outline.document[s]);
    const isTop = length > REPORT_LENGTH && outline.kind[s] === Kind.Unknown && outline.position[s] === 0;
    const hasCapitals = has(start, end, UPPER);

    let signs = bit(Sign.Always) | bit(Sign.Nameless, hasCapitals);
    // What has come so far: the lists of the last word and of all, and the content words.
    let before = 0;
    let all = 0;
    let content = 0;
    let ownTerms = 0;
    for (let k = 0; k < this.count; k++) {
      const token = this.token(k);
      const at = this.at(k);
      let own = lists[k];
      // "IT" is a name where the words beside it are not in capitals.
      if (own & Phrase.standsAlone || (token & (ALL_CAPITALS | STOP)) === ALL_CAPITALS)
        own &= Phrase.days | Phrase.stamps;
      if (k === 0) {
        const isWord = (token & (ALL_CAPITALS | STOP)) !== ALL_CAPITALS && !(token & FIGURE);
        signs |= bit(
          Sign.OpensBack,
          isWord && (opening & (Phrase.pointsBack | Phrase.standsAlone)) === Phrase.pointsBack,
        );
      } else if (own & (Phrase.personPronouns | Phrase.thingPronouns)) {
        const isLoose = own & Phrase.personPronouns ? !(signs & bit(Sign.HasPerson)) : content === 0;
        signs |= bit(Sign.LoosePronoun, isLoose || this.isSpeaker(k));
      }
      if (own & Phrase.personPronouns) signs |= bit(Sign.NeedsPerson, !(signs & bit(Sign.HasPerson)));
      if (own & Phrase.definite && hasCapitals && this.isBareNoun(k + 1)) {
        if ((own | lists[k + 1]) & Phrase.vague)
          signs |= bit(content > 0 ? Sign.VagueLater : Sign.VagueFirst);
        else signs |= bit(Sign.DefiniteLater, k > 0 && this.wasBroughtIn(k + 1, false));
      }
      if (own & Phrase.definite && k === 0) signs |= bit(Sign.DefiniteFirst, !(this.token(1) & CAPITAL));
      if (own & Phrase.adds && k < FIRST_WORDS) signs |= bit(Sign.Adds);
      if (k > 0 && this.token(k - 1) & PAUSE) signs |= bit(Sign.Stamped, isOneOf(at - 2, ":"));
      if (
        token & CAPITAL &&
        k > 0 &&
        k < LONGEST_HEADLINE &&
        !(own & Phrase.direct) &&
        !(before & Phrase.persons)
      )
        signs |= this.ofCapital(k, isTop);
      if (!(token & STOP)) {
        content++;
        ownTerms += i32(this.isOwn(k));
        if (token & CAPITAL && !(own & Phrase.days) && (k > 0 || !this.isCommonWord(k))) {
          // The rest of "the United States" is no person either.
          own |= before & Phrase.beforeThings;
          signs &= ~bit(Sign.Nameless);
          if (!(before & Phrase.beforeThings))
            signs |= bit(Sign.HasPerson) | bit(Sign.Surname, this.isSurname(k));
        } else if (this.endsInEd(k)) own |= Phrase.verbs;
      }
      if (own & (Phrase.persons | Phrase.personPronouns) && !(before & Phrase.definite && own & Phrase.vague))
        signs |= bit(Sign.HasPerson);
      if (own & Phrase.states && !(all & Phrase.verbs))
        signs |= bit(Sign.States, !this.isParticiple(k + 1) && !this.isParticiple(k + 2));
      before = own;
      all |= own;
    }

    const marks = countOf(start, end, QUOTES);
    const previous = outline.before(s);
    const next = outline.after(s);
    const isFirst =
      outline.position[s] === 0 && (previous < 0 || !outline.isProse(previous) || !outline.hasStop(previous));
    const isListItem = outline.kind[s] === Kind.ListItem;
    return (
      signs |
      bit(Sign.OpensOddly, (this.token(0) & this.token(1) & ALL_CAPITALS) !== 0 || !is(start, LETTER)) |
      bit(
        Sign.RunIn,
        (this.token(0) & this.token(1) & this.token(2) & ALL_CAPITALS) !== 0 && has(start, end, LOWER),
      ) |
      bit(Sign.OffStory, outline.hasManyReports && ownTerms <= 1) |
      bit(Sign.OnStory, outline.hasManyReports && ownTerms >= SEVERAL_TERMS) |
      bit(Sign.Terse, this.count < TERSE) |
      bit(Sign.Short, this.count < SHORT) |
      bit(Sign.Long, this.count >= LONG) |
      bit(Sign.Dated, (all & Phrase.days) !== 0) |
      bit(Sign.First, isFirst) |
      bit(Sign.Top, isTop) |
      bit(Sign.TopRepeats, isTop && content > outline.corpus.terms.size(outline.first + s) + 1) |
      bit(Sign.Tenseless, (outline.phrases.lists & ~all & Phrase.verbs) !== 0) |
      bit(
        Sign.Unstopped,
        !isListItem && !outline.hasStop(s) && (outline.isCollection || (next >= 0 && outline.hasStop(next))),
      ) |
      bit(Sign.HalfQuoted, ((marks | countOf(start, end, "()")) & 1) === 1) |
      bit(
        Sign.Direct,
        outline.hasManyReports && marks === 0 && ((all & Phrase.direct) !== 0 || isOneOf(end - 1, "!")),
      ) |
      bit(Sign.Stamped, (all & Phrase.stamps) !== 0) |
      bit(Sign.ListItem, isListItem) |
      bit(Sign.Stub, outline.isCollection && length <= REPORT_LENGTH)
    );
  }

  /** Beyond the sentence there are only stop words. */
  private token(k: i32): i32 {
    return u32(k) < u32(this.count) ? this.outline.corpus.tokens.items[this.first + k] : STOP;
  }

  private at(k: i32): i32 {
    return this.outline.corpus.tokenStart(this.first + k);
  }

  /** In `"Holt must go," he said`, the speaker is not in the quotation. */
  private isSpeaker(k: i32): bool {
    const at = this.at(k);
    return is(at - 2, CLOSER) ? isOneOf(at - 3, ",?!") : isOneOf(at - 2, ",") && k + 2 === this.count;
  }

  /** Whether it ends its noun phrase, as in "the city said" but not "the city council" or "the Committee". */
  private isBareNoun(k: i32): bool {
    if (k === this.count || this.token(k) & CAPITAL) return false;
    if (this.token(k) & (PAUSE | FIGURE) || this.token(k + 1) & STOP) return true;
    return this.endsInEd(k + 1) || this.endsIn(k + 1, "s") || (this.lists[k + 1] & Phrase.verbs) !== 0;
  }

  private isSurname(k: i32): bool {
    const goesOn =
      leadsName(this.token(k)) && (this.token(k + 1) & CAPITAL) !== 0 && !(this.lists[k + 1] & Phrase.days);
    if (goesOn || leadsName(this.token(k - 1)) || this.token(k) & ALL_CAPITALS) return false;
    return this.wasBroughtIn(k, true);
  }

  /** Whether an earlier sentence of the document has its term, which is not the story's own. */
  private wasBroughtIn(k: i32, afterName: bool): bool {
    const outline = this.outline;
    const corpus = outline.corpus;
    if (this.token(k) & STOP || this.isOwn(k)) return false;
    const first = corpus.terms.start(outline.first + outline.documentStart(outline.document[this.s]));
    let p = corpus.terms.start(outline.first + this.s);
    while (corpus.terms.items[p] !== termOf(this.token(k))) p++;
    for (let seen = 0; seen < USES && corpus.earlierPosting[p] >= first; seen++) {
      p = corpus.earlierPosting[p];
      if (!afterName || leadsName(corpus.tokens.items[max(this.tokenOfPosting(p) - 1, 0)])) return true;
    }
    return false;
  }

  private isOwn(k: i32): bool {
    const count = this.openings[this.outline.corpus.newTerms.numbers[termOf(this.token(k))]];
    return count >= min<f64>(this.outline.documentCount, 1 + OWN_SHARE * this.outline.documentCount);
  }

  private tokenOfPosting(p: i32): i32 {
    const corpus = this.outline.corpus;
    let k = corpus.tokens.start(corpus.postingSentence[p]);
    while (termOf(corpus.tokens.items[k]) !== corpus.terms.items[p]) k++;
    return k;
  }

  /** By its last few uses inside a sentence, or else by the thesaurus, which has names too, but not with these endings. */
  private isCommonWord(k: i32): bool {
    const corpus = this.outline.corpus;
    const term = termOf(this.token(k));
    let balance = 0;
    let p = corpus.lastPosting[term];
    for (let seen = 0; p >= 0 && seen < USES; p = corpus.earlierPosting[p], seen++) {
      const use = this.tokenOfPosting(p);
      if (use !== this.first + k && use > corpus.tokens.start(corpus.postingSentence[p]))
        balance += corpus.tokens.items[use] & CAPITAL ? -1 : 1;
    }
    if (balance !== 0) return balance > 0;
    const entry = entryOf(corpus, term);
    return (
      entry !== NO_ENTRY && (this.endsIn(k, "sgdy") || (k === 0 && (traitsOf(entry) & COMMON_WORD) !== 0))
    );
  }

  /** Whether another sentence may start at a token with a capital. */
  private ofCapital(k: i32, isTop: bool): i32 {
    const token = this.token(k);
    const previous = this.token(k - 1);
    const at = this.at(k);
    // As in "Mayor hails 'new start' Ann Holt has opened the dam". "Holts' Mill" has an apostrophe.
    if (isOneOf(at - 2, "'’\"”") && is(at - 3, LOWER) && !isOneOf(at - 3, "s")) return bit(Sign.RunIn);
    const mayBeRunIn =
      !(token & ALL_CAPITALS) && (token & STOP ? true : !((previous | this.token(k + 1)) & CAPITAL));
    if (!(mayBeRunIn || isTop) || !is(at - 2, ALPHANUMERIC) || isListedInAnyCase(at, TIME_WORD)) return 0;
    if (isListed(this.at(k - 1), DESCRIPTOR | LEADS_ON)) return 0;
    return (
      bit(Sign.RunIn, mayBeRunIn && ((token & STOP) !== 0 || this.isCommonWord(k))) |
      bit(Sign.TopCapital, isTop && !(previous & (CAPITAL | STOP)))
    );
  }

  private isParticiple(k: i32): bool {
    // "Risen", "grown" and "begun".
    return (
      k < this.count &&
      (this.endsIn(k, "n", "ewu") || this.endsInEd(k) || (this.lists[k] & Phrase.verbs) !== 0)
    );
  }

  /** The mark of the past in English, the one language with a list of verbs. */
  private endsInEd(k: i32): bool {
    return this.endsIn(k, "d", "e");
  }

  /** Whether its last letter, and the one before if any are given, are among these. */
  private endsIn(k: i32, last: string, before: string = ""): bool {
    const end = afterLetters(this.at(k));
    return isOneOf(end - 1, last) && (before.length === 0 || isOneOf(end - 2, before));
  }
}

/** Whether a name that follows this token would be part of the same one. */
function leadsName(token: i32): bool {
  return (token & (CAPITAL | STOP | PAUSE)) === CAPITAL;
}
