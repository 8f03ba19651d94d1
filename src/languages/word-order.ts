import type { Part } from "./claim-words.js";

/** The most parts in an opening phrase or a subject. */
const LONGEST_PHRASE = 6;

/**
 * Whether one sentence is the other with a time or a prepositional phrase moved to the front, after which subject
 * and verb may change places: "Sie räumte am Montag das Haus" and "Am Montag räumte sie das Haus".
 */
export function isReordering(a: readonly Part[], b: readonly Part[]): boolean {
  return a.length === b.length && (isFronted(a, b) || isFronted(b, a));
}

const sign = ({ key, tie, tense, figure }: Part) => `${tie}|${figure?.bound ?? ""}|${key}|${tense}`;
const same = (a: readonly string[], b: readonly string[]) => a.every((part, at) => part === b[at]);

function isFronted(fronted: readonly Part[], plain: readonly Part[]): boolean {
  if (!fronted[0].tie && fronted[0].kind !== "date") return false;
  const [moved, original] = [fronted.map(sign), plain.map(sign)];
  const place = original.indexOf(moved[0], 1);
  // Moved out of a later clause, the phrase would tell of another event.
  if (
    place < 0 ||
    plain[place].clause > plain[0].clause + Number(place === plain.length - 1 && plain[place].opens)
  )
    return false;
  for (let length = 1; length <= LONGEST_PHRASE && place + length <= plain.length; length++) {
    if (original[place + length - 1] !== moved[length - 1]) break;
    const rest = moved.slice(length);
    const wanted = [...original.slice(0, place), ...original.slice(place + length)];
    if (same(rest, wanted) || isInverted(rest, wanted)) return true;
  }
  return false;
}

/** Whether the first part, the verb, belongs after a subject that follows it. */
function isInverted([verb, ...rest]: readonly string[], plain: readonly string[]): boolean {
  const subject = plain.indexOf(verb, 1);
  return (
    subject > 0 &&
    subject <= LONGEST_PHRASE &&
    same([...rest.slice(0, subject), verb, ...rest.slice(subject)], plain)
  );
}
