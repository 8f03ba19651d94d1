// A logistic model of the chance that a figure is a new value of the quantity that an earlier figure gave,
// however the two sentences are worded: "12 people died" and "the toll rose to 19".
import { newVector, Vector } from "../slice";
import { Text } from "../text/lasting";
import { isSameFigure } from "./numbers";
import { FIRST_LEVEL, nounKey, PEOPLE_KEY, Quantity } from "./quantity";
import { IDLE, TOTAL } from "./roles";
import { CONTENT, DATE, NAME, QUANTITY, Statement, Word } from "./statement";

/** The model's inputs. src/engine/judge/signals.ts explains each, in this order. */
enum Signal {
  Bias,
  SameNoun,
  SameMeasure,
  Rise,
  Fall,
  Supposed,
  OtherRate,
  Year,
  Totals,
  OtherNames,
  OtherPlace,
  SharedNames,
  SharedWords,
  Few,
  TallyFalls,
  Count,
}

/** The log odds of two figures that cannot be of one quantity. */
export const NO_LINK: f64 = -Infinity;

@unmanaged
export class Linker {
  readonly signals: Vector = newVector(Signal.Count);
  private readonly before: Quantity = new Quantity();
  private readonly after: Quantity = new Quantity();

  constructor(
    private readonly text: Text,
    private readonly weights: Vector,
  ) {}

  /** Of the last pair that could be linked. */
  get isFallingTally(): bool {
    return this.signals[Signal.TallyFalls] > 0;
  }

  /** Whether that pair names different places, or its value falls. */
  get isOdd(): bool {
    return this.signals[Signal.OtherPlace] + this.signals[Signal.Fall] > 0;
  }

  /** The log odds that word `j` of the earlier statement and word `i` of the later one measure the same thing. */
  odds(earlier: Statement, j: i32, later: Statement, i: i32): f64 {
    const old = earlier[j];
    const figure = later[i];
    if (!isCount(old) || !isCount(figure) || old.unit !== figure.unit) return NO_LINK;
    const before = this.before;
    const after = this.after;
    before.describe(earlier, j, this.text);
    after.describe(later, i, this.text);
    const hasMeasures = before.measure !== 0 && after.measure !== 0;
    const hasNouns = before.noun !== 0 && after.noun !== 0;
    const isSameNoun = hasNouns
      ? before.noun === after.noun
      : hasNoun(earlier, after.noun) || hasNoun(later, before.noun);
    if (hasMeasures ? before.measure !== after.measure : !isSameNoun && figure.unit === 0) return NO_LINK;
    // A sum, a share or a length can be of anything.
    if (!hasMeasures && !isSameNoun && sharedWords(earlier, later, CONTENT) < 4) return NO_LINK;
    // That both count people says nothing.
    const countsPeople = before.noun === PEOPLE_KEY || after.noun === PEOPLE_KEY;
    if (countsPeople && !hasMeasures && (after.verb === 0 || before.verb !== after.verb)) return NO_LINK;
    // Cases and deaths are of people, but not of countries.
    const countsOther =
      (before.noun !== 0 && !before.countsMeasure) || (after.noun !== 0 && !after.countsMeasure);
    if (countsOther && !isSameNoun && (hasNouns || figure.unit === 0)) return NO_LINK;
    // A sum that may yet be spent is not the sum spent.
    if (figure.unit !== 0 && before.isSupposed !== after.isSupposed) return NO_LINK;
    if (before.isAside || after.isAside) return NO_LINK;

    const signals = this.signals;
    const growth = Math.log(figure.value / old.value);
    const isOtherPlace = lacks(later, before.place) || lacks(earlier, after.place);
    const isSamePlace =
      (before.place !== 0 && later.has(before.place)) || (after.place !== 0 && earlier.has(after.place));
    signals[Signal.Bias] = 1;
    signals[Signal.SameNoun] = f64(isSameNoun || (hasMeasures && (figure.unit !== 0 || hasNouns)));
    signals[Signal.SameMeasure] = f64(hasMeasures);
    signals[Signal.Rise] = max(0, growth);
    signals[Signal.Fall] = max(0, -growth);
    signals[Signal.Supposed] = f64(before.isSupposed || after.isSupposed);
    signals[Signal.OtherRate] = f64(before.isRate !== after.isRate);
    signals[Signal.Year] = f64(hasYear(earlier) || hasYear(later));
    signals[Signal.Totals] = f64((earlier.roles & TOTAL) !== 0) + f64((later.roles & TOTAL) !== 0);
    signals[Signal.OtherNames] = f64(lacks(later, before.name)) + f64(lacks(earlier, after.name));
    signals[Signal.OtherPlace] = f64(isOtherPlace && !isSamePlace);
    signals[Signal.SharedNames] = Math.log(1 + sharedWords(earlier, later, NAME));
    signals[Signal.SharedWords] =
      (sharedWords(earlier, later, CONTENT) / sqrt(f64(earlier.contentCount * later.contentCount))) * 4;
    signals[Signal.Few] = f64(min(old.value, figure.value) < 10 && figure.unit === 0);
    signals[Signal.TallyFalls] = f64(growth < 0 && hasMeasures && after.measure < FIRST_LEVEL);
    let odds: f64 = 0;
    for (let k = 0; k < Signal.Count; k++) odds += this.weights[k] * signals[k];
    return odds;
  }
}

function isCount(word: Word): bool {
  return (
    word.kind === QUANTITY &&
    word.roles !== IDLE &&
    word.value > 0 &&
    !(word.value === 1 && word.end - word.start > 1)
  );
}

function lacks(statement: Statement, key: i32): bool {
  return key !== 0 && !statement.has(key);
}

function hasNoun(statement: Statement, noun: i32): bool {
  for (let i = 0; i < statement.count && noun !== 0; i++) if (nounKey(statement[i]) === noun) return true;
  return false;
}

function hasYear(statement: Statement): bool {
  for (let i = 0; i < statement.count; i++)
    if (statement[i].kind === DATE && statement[i].value > 1000) return true;
  return false;
}

function sharedWords(earlier: Statement, later: Statement, kind: i32): f64 {
  let count = 0;
  for (let i = 0; i < later.count; i++) count += i32(later[i].kind === kind && earlier.has(later[i].key));
  return f64(count);
}

/** Whether two figures have one value, though one of them may be rounded. */
export function isSameValue(a: Word, b: Word): bool {
  return isSameFigure(a, b) || isSameFigure(b, a);
}

export function hasFigure(statement: Statement, figure: Word): bool {
  for (let i = 0; i < statement.count; i++)
    if (statement[i].kind === QUANTITY && isSameValue(statement[i], figure)) return true;
  return false;
}
