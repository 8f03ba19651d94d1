import { DAY as DAY_LENGTH, dayOf, MONTHS, parseDate } from "../task/date.js";

const MONTH = String.raw`(?<month>${MONTHS.join("|")})[a-z]*\.?,?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?,?`;
/** Spellings that `parseDate` refuses, though their day is beyond doubt. */
const LOOSE_DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  new RegExp(String.raw`\b${DAY}[ -]${MONTH}[ -](?<year>\d{4})\b`, "i"),
  new RegExp(String.raw`\b${MONTH} ${DAY} (?:[\d:]{5,8} (?:\S+ )?)?(?<year>\d{4})\b`, "i"),
];

/** The time of day, with any zone: an offset, a name, or both as in "GMT+2". */
const CLOCK =
  /(?<![\d:+-])(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)? ?(?<half>[ap]\.?m\b\.?)? ?\(?(?<zone>[a-z]+\/[a-z_/]+|[a-z]{1,5}\b)? ?(?<offset>[+-]\d\d?(?::?\d\d)?(?![\d-]))?/i;

/** Zones beyond RFC 2822's, by their offset. A name with two meanings, such as IST, is absent. Model-written. */
const ZONES = Object.entries({
  "-1000": "HST",
  "-0900": "AKST",
  "-0800": "AKDT",
  "-0330": "NST",
  "-0300": "ADT BRT ART",
  "-0230": "NDT",
  "+0100": "BST CET MEZ WEST WAT",
  "+0200": "CEST MESZ EET SAST CAT",
  "+0300": "EEST MSK EAT IDT TRT",
  "+0500": "PKT",
  "+0700": "WIB ICT",
  "+0800": "HKT SGT AWST PHT MYT",
  "+0900": "JST KST",
  "+0930": "ACST",
  "+1000": "AEST",
  "+1030": "ACDT",
  "+1100": "AEDT",
  "+1200": "NZST",
  "+1300": "NZDT",
});

/** The offset of a zone such as Europe/Paris on a day, or none if there is no such zone. */
function offsetOfPlace(timeZone: string, day: number): string | undefined {
  try {
    const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
    return /[+-][\d:]+$/.exec(format.format(day + DAY_LENGTH / 2))?.[0];
  } catch {
    return undefined;
  }
}

/** The time of day and its zone, as RFC 2822 spells them. */
function clockIn(date: string, midnight: number): string {
  const { hour, minute, second = "00", half, zone = "", offset } = CLOCK.exec(date)?.groups ?? {};
  const hours = half ? (Number(hour) % 12) + (/^p/i.test(half) ? 12 : 0) : hour;
  const named = zone.includes("/")
    ? offsetOfPlace(zone, midnight)
    : ZONES.find(([, names]) => names.split(" ").includes(zone.toUpperCase()))?.[0];
  const stated =
    offset?.replace(/(?<=[+-])\d(?::?\d\d)?$/, "0$&") ?? named ?? (/^[a-z]{3,5}$/i.test(zone) ? zone : "Z");
  return `${hours}:${minute}:${second} ${stated}`;
}

/** A date in ISO 8601, or none: a fault in metadata is no reason to lose the text. */
export function tidyDate(stated: string | null | undefined): string | undefined {
  const date = tidyLine(stated?.slice(0, 200));
  if (!date) return undefined;
  const exact = parseDate(date);
  if (!Number.isNaN(exact) && /^\d{4}/.test(date)) return date;
  const written = LOOSE_DATES.map((pattern) => pattern.exec(date)?.groups).find(Boolean) ?? {};
  // As RFC 2822 spells it.
  const day = `${written.day} ${MONTHS[Number(written.month) - 1] ?? written.month} ${written.year}`;
  const midnight = parseDate(day);
  const time = [parseDate(`${day} ${clockIn(date, midnight)}`), date.includes(":") ? exact : NaN].find(
    Number.isFinite,
  );
  if (time !== undefined) return new Date(time).toISOString().replace(".000", "");
  return [midnight, exact].filter(Number.isFinite).map(dayOf)[0];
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

const DATE_IN_NAME = /(?<!\d)(?:\d{4}([-_.])\d\d\1\d\d|(?:19|20)\d{6})(?!\d)/g;

/** The first real day in a file's name, in ISO 8601. */
export function dateInName(name: string): string | undefined {
  return (name.match(DATE_IN_NAME) ?? [])
    .map((date) => date.replace(/(\d{4})\D?(\d\d)\D?/, "$1-$2-"))
    .find((date) => !Number.isNaN(parseDate(date)));
}

/** `2031-07-03-dam_holds.txt` gives "dam holds". A title that only repeats the name is none. */
export function titleInName(path: string): string | undefined {
  const stem = fileName(path).replace(/\.[a-z][a-z\d]*$/i, "");
  const words = stem.replace(DATE_IN_NAME, (date) => (dateInName(date) ? " " : date));
  const title = tidyLine(words.replace(/[-_]+/g, " "));
  return title === fileName(path) ? undefined : title;
}
