/** In milliseconds. */
export const DAY = 86_400_000;

const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?`;
const OFFSET = String.raw`(?<sign>[+-])(?<zoneHour>[01]\d|2[0-3])(?::?(?<zoneMinute>[0-5]\d))?`;
const ISO_8601 = new RegExp(
  String.raw`^(?<year>\d{4})(?:-(?<month>\d\d)(?:-(?<day>\d\d)(?:[t ]${CLOCK} ?(?:(?<zoneName>z)|${OFFSET})?)?)?)?$`,
);
const RFC_2822 = new RegExp(
  String.raw`^(?:(?:mon|tue|wed|thu|fri|sat|sun),\s*)?(?<day>\d\d?)\s+(?<monthName>[a-z]{3})\s+(?<year>\d{4}|\d\d)` +
    String.raw`(?:\s+${CLOCK}(?:\s+(?:${OFFSET}|(?<zoneName>z|ut|[a-z]{3,5})))?(?:\s+\([^()]*\))?)?$`,
);
export const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Hours behind UTC. RFC 2822 (section 4.3) defines only these, and reads other names as UTC. */
const ZONES: Record<string, number> = { edt: 4, est: 5, cdt: 5, cst: 6, mdt: 6, mst: 7, pdt: 7, pst: 8 };

function partsOf(date: string): Record<string, string> | undefined {
  const written = date.trim().toLowerCase();
  return (ISO_8601.exec(written) ?? RFC_2822.exec(written))?.groups;
}

/**
 * Milliseconds since the epoch of an ISO 8601 or RFC 2822 date, or NaN. No zone means UTC.
 * `Date.parse` will not do: it uses the machine's zone, guesses at 01/02/2024 and takes 30 February.
 */
export function parseDate(text: string): number {
  const parts = partsOf(text);
  if (!parts) return NaN;
  const { year, month = 1, monthName, day = 1, hour = 0, minute = 0, second = 0, fraction = "" } = parts;
  const { sign, zoneHour = 0, zoneMinute = 0, zoneName } = parts;

  const century = year.length === 4 ? 0 : +year < 50 ? 2000 : 1900;
  const monthIndex = monthName ? MONTHS.indexOf(monthName) : +month - 1;
  const date = new Date(0);
  const midnight = date.setUTCFullYear(century + +year, monthIndex, +day);
  // An impossible day rolls into another month. Second 60 is a leap second.
  if (date.getUTCMonth() !== monthIndex || +hour > 23 || +minute > 59 || +second > 60) return NaN;

  const minutesBehind = zoneName
    ? (ZONES[zoneName] ?? 0) * 60
    : (sign === "-" ? 1 : -1) * (+zoneHour * 60 + +zoneMinute);
  const seconds = (+hour * 60 + +minute + minutesBehind) * 60 + +second;
  return midnight + seconds * 1000 + +fraction.slice(0, 3).padEnd(3, "0");
}

/**
 * Gives the day, as `2031-07-03`, on which a date falls in a time zone. A date without a zone of
 * its own is no instant, and stays on the day that it names.
 */
export function calendarOf(timeZone: string): (date: string) => string {
  // Made on demand, since the first use of `Intl` takes longer than a summary.
  let weekdays: Intl.DateTimeFormat | undefined;
  return (date) => {
    const { sign, zoneName } = partsOf(date) ?? {};
    const time = parseDate(date);
    if (timeZone === "UTC" || !(sign || zoneName)) return dayOf(time);
    weekdays ??= new Intl.DateTimeFormat("en", { timeZone, weekday: "short" });
    // No zone is more than a day from UTC, so the weekday says which day it is.
    const weekday = weekdays.format(time);
    return dayOf(
      [time - DAY, time + DAY].find((near) => new Date(near).toUTCString().startsWith(weekday)) ?? time,
    );
  };
}

/** The zone of this machine. Where it has none that is known, its clock is in UTC. */
export function localZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return !timeZone || timeZone === "Etc/Unknown" ? "UTC" : timeZone;
}

/** In UTC. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
