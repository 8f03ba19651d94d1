/** `id` with the lowest number from `first` on that is not taken: `report~1`, `report~2` and so on. */
export function numberedId(id: string, taken: { has(id: string): boolean }, first = 1): string {
  let number = first;
  while (taken.has(`${id}~${number}`)) number++;
  return `${id}~${number}`;
}

/** The id without the number that `numberedId` gave it. */
export function unnumberedId(id: string): string {
  return id.replace(/~\d+$/, "");
}

/** Returns a function that gives each id as it is the first time, unless it is `taken`, and numbered after that. */
export function idDispenser(taken?: { has(id: string): boolean }, first = 1): (id: string) => string {
  const given = new Set<string>();
  const used = { has: (id: string) => given.has(id) || Boolean(taken?.has(id)) };
  // Counting on from the last number keeps many copies of one id linear.
  const nextNumbers = new Map<string, number>();
  return (id) => {
    let free = id;
    if (used.has(id)) {
      free = numberedId(id, used, nextNumbers.get(id) ?? first);
      nextNumbers.set(id, Number(free.slice(id.length + 1)) + 1);
    }
    given.add(free);
    return free;
  };
}

/** The documents with ids that all differ. The first with an id keeps it, and the others are numbered from 2. */
export function withUniqueIds<Named extends { id: string }>(documents: readonly Named[]): Named[] {
  const numbered = idDispenser(new Set(documents.map(({ id }) => id)), 2);
  const seen = new Set<string>();
  return documents.map((document) => {
    if (seen.has(document.id)) return { ...document, id: numbered(document.id) };
    seen.add(document.id);
    return document;
  });
}

/** The last part of an id that is a path or an address. */
export function fileNameOf(id: string): string {
  return id.slice(Math.max(id.lastIndexOf("/"), id.lastIndexOf("\\")) + 1);
}
