import type { Grammar } from "./grammar.js";
import type { Piece } from "./pieces.js";

/** A number, however it was spelled. */
export interface Figure {
  /** NaN for digits that count nothing, such as a time of day. */
  value: number;
  unit: string;
  /** ">", "<", "≥", "~" or nothing. */
  bound: string;
  /** Whether a word such as "million" stood for its last digits. */
  isScaled: boolean;
  /** Equal for equal values and units. */
  key: string;
  /** The piece after it. */
  end: number;
}

const CURRENCY = /^\p{Sc}$/u;
const DECIMAL = /^(\d{1,15}(?:\.\d{1,9})?)(\p{L}*)$/u;
const FRACTION = /^(?:(\d+)-)?(\d{1,2})[/⁄](\d{1,2})$/;
const CLOCK = /^(\d{1,2})(?::00|(:\d\d))(\p{L}*)$/u;

/** The figure that starts at a piece, with its bound, sign, currency, scale and unit. */
export function figureAt(pieces: readonly Piece[], start: number, grammar: Grammar): Figure | undefined {
  const wordAt = (place: number) => pieces[place]?.entry.word ?? "";
  const first = pieces[start];
  if (!first.isMark && !first.entry.bound && !startsNumber(first) && first.entry.word !== grammar.words.minus)
    return;

  let at = start;
  const bound = first.entry.bound ?? "";
  if (bound) at++;
  let sign = 1;
  let unit = "";
  for (; at < start + 4 && at + 1 < pieces.length; at++) {
    // A hyphen between two words or figures is no sign.
    const isSign =
      pieces[at + 1].glued &&
      (!pieces[at].glued || (pieces[at - 1].isMark && wordAt(at - 1) !== "-" && wordAt(at - 1) !== "%"));
    if ((wordAt(at) === "-" && isSign) || wordAt(at) === grammar.words.minus) sign = -1;
    else if (pieces[at].isMark && CURRENCY.test(wordAt(at))) unit = wordAt(at);
    else if (wordAt(at) !== "+" || !isSign) break;
  }
  const hasPoint = wordAt(at) === "." && (!pieces[at].glued || at > start) && pieces[at + 1]?.glued;
  if (hasPoint) at++;
  if (at >= pieces.length || !startsNumber(pieces[at])) return;

  const number = /^\d/.test(wordAt(at))
    ? readDigits(`${hasPoint ? "0." : ""}${wordAt(at)}`, at + 1)
    : readWords(pieces, at, grammar);
  let { value, end } = number;
  const fraction = FRACTION.exec(wordAt(end));
  if (fraction && !fraction[1] && Number.isInteger(value) && !number.suffix) {
    value += Number(fraction[2]) / Number(fraction[3]);
    end++;
  }

  // What follows the digits in their own word is read like the words after them.
  let suffix = number.suffix
    ? grammar.entry(grammar.spellings.get(number.suffix) ?? number.suffix)
    : undefined;
  const peek = () => suffix ?? pieces[end + Number(wordAt(end) === "-" && pieces[end].glued)]?.entry;
  const take = () => {
    if (suffix) suffix = undefined;
    else end += wordAt(end) === "-" ? 2 : 1;
  };
  let { isScaled } = number;
  for (;;) {
    const scale = peek()?.scale ?? (unit ? peek()?.moneyScale : undefined);
    if (!scale) break;
    value *= scale;
    isScaled = true;
    take();
  }
  const named = peek()?.unit ?? suffix?.word;
  if (named && (!unit || named === unit || suffix)) {
    unit = named === unit ? unit : unit + named;
    take();
  }
  value = Number((sign * value).toPrecision(15));
  return { value, unit, bound, isScaled, key: `${Number.isNaN(value) ? number.text : value}${unit}`, end };
}

function startsNumber({ entry }: Piece): boolean {
  return (
    entry.number !== undefined || entry.scale !== undefined || (entry.word.charCodeAt(0) - 48) >>> 0 < 10
  );
}

interface Reading {
  value: number;
  end: number;
  isScaled: boolean;
  /** The spelling of digits that have no value. */
  text?: string;
  suffix?: string;
}

function readDigits(text: string, end: number): Reading {
  const reading = { value: Number.NaN, end, isScaled: false, text };
  const decimal = DECIMAL.exec(text);
  if (decimal) return { ...reading, value: Number(decimal[1]), suffix: decimal[2] };
  const fraction = FRACTION.exec(text);
  if (fraction && Number(fraction[2]) < Number(fraction[3]) && (fraction[1] || Number(fraction[3]) < 9)) {
    return { ...reading, value: Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]) };
  }
  const clock = CLOCK.exec(text);
  return clock ? { ...reading, text: clock[1] + (clock[2] ?? ""), suffix: clock[3] } : reading;
}

/** "two thousand three hundred and twenty-five". Two numbers side by side, as in "two three-room flats", stay two. */
function readWords(pieces: readonly Piece[], start: number, grammar: Grammar): Reading {
  let total = 0;
  let group = 0;
  /** The next word must be a number below this. */
  let below = Infinity;
  let end = start;
  let isScaled = false;
  for (let at = start; at < pieces.length; at++) {
    const { word, number, scale } = pieces[at].entry;
    if (number !== undefined && number < below) {
      group += number;
      below = number >= 20 ? 10 : 0;
    } else if (scale !== undefined && (group > 0 || at === start)) {
      group = (group || 1) * scale;
      if (scale >= 1000) [total, group] = [total + group, 0];
      below = 100;
    } else if (at === end && (word === "-" || (word === grammar.words.numberJoiner && below === 100)))
      continue;
    else break;
    isScaled = scale !== undefined;
    end = at + 1;
  }
  return { value: total + group, end, isScaled };
}

/** Whether one figure is merely a rougher statement of the other. */
export function isRounding(earlier: Figure, later: Figure): boolean {
  // A count that is updated does not lose digits.
  const isCut = digits(later) + 2 < digits(earlier) && Math.abs(earlier.value / later.value - 1) < 0.03;
  return earlier.unit === later.unit && (isCut || roundsTo(earlier, later) || roundsTo(later, earlier));
}

function digits({ value }: Figure): number {
  return value.toExponential().replace(/^-|\.|e.*/g, "").length;
}

function roundsTo(exact: Figure, rough: Figure): boolean {
  if (digits(rough) >= digits(exact)) return false;
  const excess = exact.value / rough.value - 1;
  if (rough.bound === exact.bound || rough.bound === "") {
    return (
      rough.isScaled &&
      Math.abs(excess) < 0.05 &&
      Number(exact.value.toPrecision(digits(rough))) === rough.value &&
      !exact.isScaled
    );
  }
  if (rough.bound === "~") return Math.abs(excess) < 0.1;
  return Math.abs(excess) < 0.1 && excess < 0 === (rough.bound === "<");
}
