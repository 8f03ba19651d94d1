import { parseDate } from "../task/date.js";
import { DATE_IN_NAME, dateInName } from "./date-in-name.js";

const MONTH = String.raw`(?<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?,?`;
/** Spellings that `parseDate` refuses, though their day is beyond doubt. */
const LOOSE_DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  new RegExp(String.raw`\b${DAY} ${MONTH} (?<year>\d{4})\b`, "i"),
  new RegExp(String.raw`\b${MONTH} ${DAY} (?<year>\d{4})\b`, "i"),
];

/** A date in ISO 8601, or none: a fault in metadata is no reason to lose the text. */
export function tidyDate(written: string | null | undefined): string | undefined {
  const date = tidyLine(written);
  if (!date) return undefined;
  const exact = parseDate(date);
  if (!Number.isNaN(exact)) {
    if (/^\d{4}/.test(date)) return date;
    const iso = new Date(exact).toISOString();
    return date.includes(":") ? iso.replace(".000", "") : iso.slice(0, 10);
  }
  const parts = LOOSE_DATES.map((pattern) => pattern.exec(date)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year, month, day } = parts;
  const time = parseDate(
    /\d/.test(month)
      ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`
      : `${day} ${month} ${year}`,
  );
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10);
}

export function firstDate(candidates: (string | null | undefined)[]): string | undefined {
  return candidates.map(tidyDate).find(Boolean);
}

export function tidyLine(text: string | null | undefined): string | undefined {
  return text?.replace(/\s+/g, " ").trim().toWellFormed() || undefined;
}

/** An absolute http(s) URL, or none, since a source's URL ends up in links. */
export function webUrl(link: string | null | undefined, base?: string): string | undefined {
  if (!link || !URL.canParse(link, base)) return undefined;
  const { protocol, href } = new URL(link, base);
  return protocol === "http:" || protocol === "https:" ? href : undefined;
}

/** The last part of a path, as POSIX or Windows writes it. */
export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** `2031-07-03-dam_holds.txt` gives "dam holds". A title that only repeats the name is none. */
export function titleInName(path: string): string | undefined {
  const stem = fileName(path).replace(/\.[a-z][a-z\d]*$/i, "");
  const words = stem.replace(DATE_IN_NAME, (date) => (dateInName(date) ? " " : date));
  const title = tidyLine(words.replace(/[-_]+/g, " "));
  return title === fileName(path) ? undefined : title;
}
