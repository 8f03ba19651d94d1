import { parseDate } from "../task/date.js";

export const DATE_IN_NAME = /(?<!\d)(?:\d{4}([-_.])\d\d\1\d\d|(?:19|20)\d{6})(?!\d)/g;

/** The first real day in a file's name, in ISO 8601. */
export function dateInName(name: string): string | undefined {
  return (name.match(DATE_IN_NAME) ?? [])
    .map((date) => date.replace(/(\d{4})\D?(\d\d)\D?/, "$1-$2-"))
    .find((date) => !Number.isNaN(parseDate(date)));
}
