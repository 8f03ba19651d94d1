/** The first of `id`, `id~1`, `id~2` and so on that is free. */
export function freeId(id: string, taken: { has(id: string): boolean }): string {
  let free = id;
  for (let count = 1; taken.has(free); count++) free = `${id}~${count}`;
  return free;
}

/** Hands out free ids, each once, and none of `reserved`. */
export function idDispenser(reserved: Iterable<string> = []): (wanted: string) => string {
  const taken = new Set(reserved);
  return (wanted) => {
    const id = freeId(wanted, taken);
    taken.add(id);
    return id;
  };
}
