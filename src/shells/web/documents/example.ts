import { dateInName } from "../../../formats/date-in-name.js";
import type { Draft, SetName } from "./source.js";

/** The files of examples/, which the build puts here. */
declare const EXAMPLE: Record<SetName, { name: string; text: string }[]>;

export function exampleDrafts(set: SetName): Draft[] {
  return EXAMPLE[set].map(({ name, text }) => {
    const words = name.replace(/^[\d-]+|\.txt$/g, "").replaceAll("-", " ");
    return { text, name: words[0].toUpperCase() + words.slice(1), date: dateInName(name), example: true };
  });
}
