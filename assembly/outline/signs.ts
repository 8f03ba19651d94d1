// What the model of standing alone sees of a sentence. The sentence's document must be the open passage.
import { COMMON_WORD } from "../generated/thesaurus";
import { Ints, newInts } from "../slice";
import { ALPHANUMERIC, CLOSER, LETTER, LOWER, UPPER } from "../text/characters";
import { Phrase } from "../text/lists";
import { afterLetters, countOf, findOneOf, has, hasOneOf, is, isGap, isOneOf } from "../text/passage";
import { entryOf, NO_ENTRY, traitsOf } from "../text/thesaurus";
import { UPPER as ALL_CAPITALS, CAPITAL, FIGURE, PAUSE, STOP, termOf } from "../text/tokens";
import { DESCRIPTOR, isListed, isListedInAnyCase, LEADS_ON, TIME_WORD } from "../text/word-lists";
import { PERSONAL, SPEECH } from "./cues";
import { QUOTES } from "./fragments";
import { Kind, Outline } from "./outline";

/** A bit for each. Most are weak alone: sign-weights.ts says how much each counts. */
export enum Sign {
  Always,
  /** It opens with "He" or "However". */
  OpensBack,
  /** It has "he" or "her" with no person before, or "they" with next to nothing before. */
  LoosePronoun,
  /** It has "the company" or "the move", as its subject or later, or "that plan" anywhere. */
  VagueFirst,
  VagueLater,
  /** It opens with "The" and a common word. */
  DefiniteFirst,
  /** Further on it has "the race", with nothing to say which. */
  DefiniteLater,
  /** It has "Holt" for the "Ann Holt" of an earlier sentence, who is not the story's subject. */
  Surname,
  /** It has "also", "another" or "these" among its first words. */
  Adds,
  /** It has a name after a word such as "in". */
  Placed,
  /** Among many reports, it has hardly any of the terms that they open with. */
  OffStory,
  /** It is short, and not all that its document says. */
  Terse,
  Long,
  /** It says on which day. */
  Dated,
  /** It is the first of its document's prose, and so has nothing to lean on. */
  First,
  /** It opens its document, or is one of the first two sentences. */
  Opens,
  Early,
  /** Only lines without a stop stand above it, so it may be a caption as well as the lead. */
  Lead,
  /** It is the first of a long plain text, where flattened news keeps its headlines and captions. */
  Top,
  /** A word has a capital that only the start of a sentence explains: "ministers lose out Volunteers clean a beach". */
  RunIn,
  /** Near the top, a second subject and verb follow with nothing to join them: "The cap is on BP has said". */
  SecondClause,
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
  /** More of the sentences around it are so than report what someone said, as in comments and opinion pieces. */
  Personal,
  /** It has a colon, a bar, or a date, time or credit in the form of a caption's or a headline's. */
  Stamped,
  ListItem,
  /** It has a word for a person, or what may be a person's name. */
  HasPerson,
  /** It has "he" or "she" before any. */
  NeedsPerson,
}

/** With one of these, the sentence has a word that an earlier sentence would explain. */
export const REFERS_BACK: i32 = (1 << Sign.OpensBack) | (1 << Sign.LoosePronoun) | (1 << Sign.VagueFirst);

/** With one of these, what tops a report is no mere sentence in the present tense. */
export const PASTED: i32 = (1 << Sign.RunIn) | (1 << Sign.Stamped);

/** With one of these, it is background or opinion rather than a report of what happened. */
export const NO_REPORT: i32 = (1 << Sign.States) | (1 << Sign.Personal);

const SINGLE_QUOTES: string = "'‘’";

/** In tokens. */
const FIRST_WORDS: i32 = 6;
const TERSE: i32 = 14;
const LONG: i32 = 42;
const LONGEST_HEADLINE: i32 = 60;
/** A report goes on for more sentences than this. */
const REPORT_LENGTH: i32 = 8;
/** In tokens, of a subject. */
const LONGEST_SUBJECT: i32 = 5;
/** A writer's voice is judged from this many sentences on either side. */
const PASSAGE: i32 = 5;
/** A word's habit is judged from this many uses. */
const USES: i32 = 6;
/** A term is the story's own if this share of the new documents has it in the first sentences. */
const OWN_SHARE: f64 = 0.3;
const OPENING: i32 = 2;

/** The last three add up over a passage. */
enum Voice {
  Unknown = -2,
  Reporting,
  Neutral,
  Personal,
}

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
  /** By sentence, once asked. */
  private readonly voices: Ints;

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
    this.voices = newInts(outline.count).fill(Voice.Unknown);
  }

  of(s: i32, lists: Ints, opening: i32): i32 {
    const outline = this.outline;
    this.s = s;
    this.first = outline.corpus.tokens.start(outline.first + s);
    this.count = lists.length;
    this.lists = lists;
    const start = outline.start(s);
    const end = outline.end(s);
    const place = s - outline.documentStart(outline.document[s]);
    const length = outline.documentStart(outline.document[s] + 1) - (s - place);
    const isTop = length > REPORT_LENGTH && outline.kind[s] === Kind.Unknown && outline.position[s] === 0;
    const hasCapitals = has(start, end, UPPER);

    let signs = bit(Sign.Always);
    // What has come so far: the lists of the last word and of all, and the content words.
    let before = 0;
    let all = 0;
    let content = 0;
    let ownTerms = 0;
    let clauseHasVerb = false;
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
        else signs |= bit(Sign.DefiniteLater, k > 0);
      }
      if (own & Phrase.demonstratives && k > 0) signs |= bit(Sign.VagueLater);
      if (own & Phrase.definite && k === 0) signs |= bit(Sign.DefiniteFirst, !(this.token(1) & CAPITAL));
      if (own & Phrase.beforePlaces) {
        const name = k + 1 < this.count && lists[k + 1] & Phrase.definite ? k + 2 : k + 1;
        signs |= bit(Sign.Placed, (this.token(name) & CAPITAL) !== 0);
      }
      if (own & Phrase.adds && k < FIRST_WORDS) signs |= bit(Sign.Adds);
      if (k > 0 && this.token(k - 1) & PAUSE) signs |= bit(Sign.Stamped, isOneOf(at - 2, ":"));
      if (token & CAPITAL && k > 0 && k < LONGEST_HEADLINE && !(before & Phrase.persons))
        signs |= this.ofCapital(k, place <= OPENING && clauseHasVerb);
      if (!(token & STOP)) {
        content++;
        ownTerms += i32(this.isOwn(k));
        if (token & CAPITAL && !(own & Phrase.days) && (k > 0 || !this.isCommonWord(k))) {
          // The rest of "the United States" is no person either.
          own |= before & Phrase.beforeThings;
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
      clauseHasVerb = !(token & PAUSE) && (clauseHasVerb || (lists[k] & Phrase.verbs) !== 0);
    }

    const marks = countOf(start, end, QUOTES);
    const previous = outline.before(s);
    const next = outline.after(s);
    const isFirst =
      outline.position[s] === 0 && (previous < 0 || !outline.isProse(previous) || !outline.hasStop(previous));
    const isListItem = outline.kind[s] === Kind.ListItem;
    return (
      signs |
      bit(
        Sign.RunIn,
        (this.token(0) & this.token(1) & this.token(2) & ALL_CAPITALS) !== 0 && has(start, end, LOWER),
      ) |
      bit(Sign.OffStory, outline.hasManyReports && ownTerms <= 1) |
      bit(Sign.Terse, this.count < TERSE && length > 1) |
      bit(Sign.Long, this.count >= LONG) |
      bit(Sign.Dated, (all & Phrase.days) !== 0) |
      bit(Sign.First, isFirst) |
      bit(Sign.Opens, place === 0) |
      bit(Sign.Early, place < OPENING) |
      bit(Sign.Lead, place < REPORT_LENGTH && !this.followsStop(s)) |
      bit(Sign.Top, isTop) |
      bit(Sign.TopRepeats, isTop && content > outline.corpus.terms.size(outline.first + s) + 1) |
      bit(Sign.Tenseless, (outline.phrases.lists & ~all & Phrase.verbs) !== 0) |
      bit(
        Sign.Unstopped,
        !isListItem && !outline.hasStop(s) && (outline.isCollection || (next >= 0 && outline.hasStop(next))),
      ) |
      bit(
        Sign.HalfQuoted,
        ((marks | countOf(start, end, "()")) & 1) === 1 || hasLoneSingleQuote(start, end),
      ) |
      bit(Sign.Direct, outline.hasManyReports && this.voiceOf(s) === Voice.Personal) |
      bit(Sign.Personal, outline.hasManyReports && this.isInPersonalPassage(s)) |
      bit(Sign.Stamped, (all & Phrase.stamps) !== 0 || hasOneOf(start, end, "|")) |
      bit(Sign.ListItem, isListItem)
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

  private followsStop(s: i32): bool {
    const previous = this.outline.before(s);
    return previous >= 0 && (this.outline.hasStop(previous) || this.followsStop(previous));
  }

  private voiceOf(s: i32): Voice {
    if (this.voices[s] !== Voice.Unknown) return this.voices[s];
    const outline = this.outline;
    const tokens = outline.corpus.newTerms.tokens;
    let cues = 0;
    for (let k = tokens.start(s); k < tokens.end(s); k++) cues |= outline.cues[termOf(tokens.items[k])];
    const end = outline.end(s);
    const isPersonal =
      ((cues & PERSONAL) !== 0 || isOneOf(end - 1, "!?")) && !hasOneOf(outline.start(s), end, QUOTES);
    this.voices[s] = cues & SPEECH ? Voice.Reporting : isPersonal ? Voice.Personal : Voice.Neutral;
    return this.voices[s];
  }

  private isInPersonalPassage(s: i32): bool {
    const outline = this.outline;
    const end = min(s + PASSAGE + 1, outline.documentStart(outline.document[s] + 1));
    let balance = 0;
    for (let other = max(s - PASSAGE, outline.documentStart(outline.document[s])); other < end; other++)
      balance += this.voiceOf(other);
    // One may be the middle of a long quotation.
    return balance > 1;
  }

  private isSurname(k: i32): bool {
    const outline = this.outline;
    const corpus = outline.corpus;
    const token = this.token(k);
    const goesOn =
      leadsName(token) && (this.token(k + 1) & CAPITAL) !== 0 && !(this.lists[k + 1] & Phrase.days);
    if (goesOn || leadsName(this.token(k - 1)) || token & ALL_CAPITALS || this.isOwn(k)) return false;
    const first = corpus.terms.start(outline.first + outline.documentStart(outline.document[this.s]));
    let p = corpus.terms.start(outline.first + this.s);
    while (corpus.terms.items[p] !== termOf(token)) p++;
    for (let seen = 0; seen < USES && corpus.earlierPosting[p] >= first; seen++) {
      p = corpus.earlierPosting[p];
      if (leadsName(corpus.tokens.items[max(this.tokenOfPosting(p) - 1, 0)])) return true;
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
    if (balance !== 0) return balance > 1;
    const entry = entryOf(corpus, term);
    return (
      entry !== NO_ENTRY && (this.endsIn(k, "sgdy") || (k === 0 && (traitsOf(entry) & COMMON_WORD) !== 0))
    );
  }

  /** Whether another sentence may start at a token with a capital. */
  private ofCapital(k: i32, followsVerb: bool): i32 {
    const token = this.token(k);
    const previous = this.token(k - 1);
    const at = this.at(k);
    if (token & STOP && this.outline.cues[this.outline.corpus.newTerms.numbers[termOf(token)]] & PERSONAL)
      return 0;
    // As in "Mayor hails 'new start' Ann Holt has opened the dam". "Holts' Mill" has an apostrophe.
    if (isOneOf(at - 2, "'’\"”") && is(at - 3, LOWER) && !isOneOf(at - 3, "s")) return bit(Sign.RunIn);
    if (!is(at - 2, ALPHANUMERIC) || isListedInAnyCase(at, TIME_WORD)) return 0;
    const mayBeRunIn =
      !(token & ALL_CAPITALS) && (token & STOP ? true : !((previous | this.token(k + 1)) & CAPITAL));
    if (!(mayBeRunIn || followsVerb) || isListed(this.at(k - 1), DESCRIPTOR | LEADS_ON)) return 0;
    return (
      bit(Sign.RunIn, mayBeRunIn && ((token & STOP) !== 0 || this.isCommonWord(k))) |
      bit(Sign.SecondClause, followsVerb && this.startsClause(k))
    );
  }

  private startsClause(k: i32): bool {
    if (this.token(k - 1) & STOP || this.lists[k - 1] & Phrase.verbs) return false;
    let verb = k + 1;
    while (verb < k + LONGEST_SUBJECT && !(this.token(verb) & (PAUSE | STOP))) verb++;
    return verb < this.count && (this.lists[verb] & Phrase.states) !== 0;
  }

  private isParticiple(k: i32): bool {
    // "Risen", "grown" and "begun".
    return (
      k < this.count &&
      (this.endsIn(k, "n", "ewu") || this.endsInEd(k) || (this.lists[k] & Phrase.verbs) !== 0)
    );
  }

  /** The mark of the past in English, the one language with a list of verbs. "London-based" is no verb. */
  private endsInEd(k: i32): bool {
    return this.endsIn(k, "d", "e") && !isOneOf(this.at(k) - 1, "-");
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

/** They cannot be counted, as most are apostrophes. One opens after a space, and a stray one closes after a stop. */
function hasLoneSingleQuote(start: i32, end: i32): bool {
  let isOpen = false;
  for (let at = findOneOf(start, end, SINGLE_QUOTES); at < end; at = findOneOf(at + 1, end, SINGLE_QUOTES)) {
    if (is(at + 1, LETTER)) isOpen = isOpen || isGap(at - 1);
    else if (isOpen) isOpen = false;
    else if (isOneOf(at - 1, ".,!?")) return true;
  }
  return isOpen;
}
