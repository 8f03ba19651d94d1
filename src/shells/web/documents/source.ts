import type { Quote } from "../../../task/types.js";
import { type Child, html } from "../dom.js";
import { day } from "../format.js";

export type SetName = Quote["set"];

export const SET_LABELS: Record<SetName, string> = { current: "New documents", previous: "Already read" };

/** The most that the page holds, in both sets together. */
export const MOST_CHARACTERS = 20_000_000;
export const TOO_MUCH = `the page holds up to ${MOST_CHARACTERS / 1e6} million characters. The tidings command takes more.`;

/** A document before it is on the page. */
export interface Draft {
  text: string;
  name?: string;
  /** As in `2031-07-03`. */
  date?: string;
  example?: true;
}

export interface Source extends Draft {
  /** Counts up, so that it also gives the order of a set. */
  readonly id: string;
  name: string;
  set: SetName;
}

export function dateOf({ date }: Source): Child {
  return date && html("time", { datetime: date }, day(date));
}
