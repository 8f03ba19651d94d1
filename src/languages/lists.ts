/** The words of a list that has white space between them. */
export const words = (list = ""): string[] => list.match(/\S+/g) ?? [];

/** A pattern for any of some words, the longest first. */
export const anyOf = (list: Iterable<string>): string =>
  `(?:${[...list].sort((a, b) => b.length - a.length).join("|")})`;

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Reads "zero one two/both 10:ten": each entry is one more than the last, unless it gives its value. */
export function counted(list: string): Record<string, number> {
  const values: Record<string, number> = {};
  let value = -1;
  for (const entry of words(list)) {
    const [spellings, given] = entry.split(":").reverse();
    value = given ? Number(given) : value + 1;
    for (const spelling of spellings.split("/")) values[spelling] = value;
  }
  return values;
}
