import { type Figure, figureAt } from "./figures.js";
import type { Grammar, Role } from "./grammar.js";
import { type Piece, piecesOf } from "./pieces.js";

/** A figure counts something; a date or a name, even in digits, tells which thing is meant. */
export type Kind =
  | Extract<Role, "word" | "negation" | "modal" | "hedge" | "denial" | "qualifier">
  | "name"
  | "date"
  | "figure";

/** A word or figure that asserts something. */
export interface Part {
  key: string;
  /** The word as written, folded. */
  word: string;
  kind: Kind;
  figure?: Figure;
  /** Whether it is a stop word. */
  isSlight: boolean;
  isPossessive: boolean;
  tense: string;
  /** The prepositions and auxiliaries just before it, and those that govern its phrase. */
  tie: string;
  phraseTie: string;
  /** Whether it starts a clause or a reported statement. */
  opens: boolean;
  /** Whether its tie is a word like "because", before a clause that is true on its own. */
  isSubordinate: boolean;
  clause: number;
  /** A run of clauses over which a negation can reach. */
  passage: number;
}

/** What a sentence asserts. */
export interface Claim {
  parts: Part[];
  keys: ReadonlySet<string>;
  isQuestion: boolean;
}

const CLAUSE_MARK = /[-,:;()[\]—―，；：、]/;
const SYMBOL = /[\p{S}%#]/u;
const TYPED_QUOTE = /[`´]/;

export function claimOf(text: string, grammar: Grammar): Claim {
  const pieces = piecesOf(text, grammar);
  const parts: Part[] = [];
  let [tie, phraseTie, lastTie] = ["", "", ""];
  let [clause, passage] = [0, 0];
  let opens = true;
  let isQuestion = false;

  const add = (key: string, kind: Kind, piece?: Piece, figure?: Figure) => {
    if (kind === "date" && grammar.dateTies.has(tie)) [tie, phraseTie] = ["", ""];
    if (tie || opens) phraseTie = tie;
    const isPossessive = piece?.entry.word.endsWith("'s") ?? false;
    const isSlight = kind !== "name" && kind !== "date" && (piece?.entry.isStop ?? false);
    const tense = piece?.entry.tense ?? "";
    const isSubordinate = tie !== "" && grammar.entry(tie).role === "subordinator";
    parts.push({
      key,
      word: piece?.entry.word ?? key,
      kind,
      figure,
      isSlight,
      isPossessive,
      tense,
      tie,
      phraseTie,
      opens,
      isSubordinate,
      clause,
      passage,
    });
    if (kind === "date") phraseTie = "";
    [tie, lastTie, opens] = ["", "", false];
  };
  const endClause = (endsPassage: boolean) => {
    // With nothing to tie, as in "the power is on", a preposition is the point.
    if (lastTie) {
      tie = tie.slice(0, Math.max(0, tie.lastIndexOf(" ")));
      add(lastTie, "word");
    }
    clause++;
    if (endsPassage) passage++;
    opens = true;
  };

  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    const { word, stem, role } = piece.entry;
    const figure = figureAt(pieces, at, grammar);
    if (figure) {
      const kind = kindOfFigure(pieces, at, figure, parts.at(-1), grammar);
      // The 3rd of May is 3 May.
      add(
        kind === "date" && figure.value <= 31 && !grammar.namingUnits.has(figure.unit)
          ? `${figure.value}`
          : figure.key,
        kind,
        undefined,
        figure,
      );
      at = figure.end - 1;
    } else if (piece.isMark) {
      const joinsWords = word === "-" && piece.glued && pieces[at + 1]?.glued && !pieces[at + 1].isMark;
      if (word === "?" || word === "？") isQuestion = true;
      else if (CLAUSE_MARK.test(word) && !joinsWords) endClause(word === ";");
      else if (SYMBOL.test(word) && !TYPED_QUOTE.test(word)) add(word, "word");
    } else if (isAcronym(pieces, at)) add(word.toUpperCase(), "name");
    else if (role === "day" || isMonth(pieces, at, grammar)) add(word, "date");
    else if (role === "joiner")
      endClause(pieces[at - 1]?.entry.word === "," && word === grammar.words.numberJoiner);
    else if (role === "turn") endClause(true);
    else if (role === "reporter") opens = true;
    else if (role === "filler") phraseTie = "";
    else if (role === "tie" || role === "subordinator") {
      if (role === "subordinator") endClause(true);
      tie += (tie && " ") + (piece.entry.tie ?? word);
      lastTie = word;
    } else if (role === "word" || role === "month") {
      add(stem, piece.capital && parts.length > 0 && !piece.entry.isStop ? "name" : "word", piece);
    } else add(stem, role, piece);
  }
  endClause(true);
  return { parts, keys: new Set(parts.map(({ key }) => key)), isQuestion };
}

/** "US", "WHO" and the "A" of "block A" are no stop words, unless the words beside them are in capitals too. */
function isAcronym(pieces: readonly Piece[], at: number): boolean {
  const { entry, capital, upper } = pieces[at];
  if (!capital || !entry.isStop || entry.role === "negation") return false;
  if (entry.word.length === 1) return entry.role === "filler" && at > 0 && !pieces[at - 1].isMark;
  return upper && !pieces[at - 1]?.upper && !pieces[at + 1]?.upper;
}

/** "May" and "March" are months with a capital inside a sentence, or beside digits. */
function isMonth(pieces: readonly Piece[], at: number, grammar: Grammar): boolean {
  const piece = pieces[at];
  if (!piece || !grammar.months.has(piece.entry.word)) return false;
  if (piece.capital && (at > 0 || piece.entry.role === "month")) return true;
  return (
    /^\d/.test(pieces[at + 1]?.entry.word ?? "") ||
    (piece.entry.role === "month" && /^\d/.test(pieces[at - 1]?.entry.word ?? ""))
  );
}

function kindOfFigure(
  pieces: readonly Piece[],
  at: number,
  figure: Figure,
  last: Part | undefined,
  grammar: Grammar,
): Kind {
  const { value, unit, bound, end, isScaled } = figure;
  if (Number.isNaN(value) || grammar.namingUnits.has(unit)) return "date";
  const isOrdinal = /^\p{L}/u.test(unit) && grammar.words.ordinals?.test(unit);
  if ((unit && !isOrdinal) || bound || isScaled) return "figure";

  // The dot of "Jan. 5" and "No. 5" stands between the figure and its word.
  const place = at - (pieces[at - 1]?.entry.word === "." ? 2 : 1);
  const before: Piece | undefined = pieces[place];
  const after: Piece | undefined = pieces[end];
  const month = after?.entry.role === "tie" && isOrdinal ? end + 1 : end;
  if (value <= 31 && (isMonth(pieces, place, grammar) || isMonth(pieces, month, grammar))) return "date";
  const countsNext = after?.entry.role === "word" && !after.entry.isStop && !after.isMark && !after.capital;
  const isYear = Number.isInteger(value) && value >= 1800 && value < 2200 && !pieces[at].isGrouped;
  if (
    isYear &&
    (!countsNext ||
      last?.kind === "date" ||
      before?.entry.role === "filler" ||
      grammar.dateTies.has(before?.entry.tie ?? ""))
  )
    return "date";
  if (isOrdinal) return "name";
  if (!before || grammar.grades.has(before.entry.word)) return "figure";
  if (before.entry.word === "-" && before.glued && last && last.kind !== "figure")
    return last.kind === "date" ? "date" : "name";
  const isAge = before.entry.word === "," && after?.entry.word === "," && last?.kind === "name";
  // A sentence's first word has a capital anyway, but "Python 3.8 is" counts nothing either.
  const isNamed =
    place > 0 ? last?.kind === "name" : last?.kind === "word" && !last.isSlight && !!after?.entry.tie;
  const followsName = before.capital && isNamed && !countsNext;
  const isLabel = grammar.labels.has(before.entry.word) && /^\d/.test(pieces[at].entry.word);
  return isAge || followsName || isLabel || before.entry.word === "#" ? "name" : "figure";
}
