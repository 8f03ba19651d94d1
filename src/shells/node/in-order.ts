/** Enough jobs ahead for each worker that one slow task does not leave the others idle. */
export const AHEAD = 8;

/**
 * Yields `work(item)` for each item, in order and as soon as it is done. The items that are started and not yet yielded
 * share `AHEAD` places a worker, and one that needs more goes alone. `work` must not reject. If the source fails, what
 * was started is yielded first.
 */
export async function* inOrder<Item, Result>(
  source: AsyncIterable<Item> | Iterable<Item>,
  workers: number,
  work: (item: Item) => Promise<Result>,
  placesOf = (_: Item) => 1,
): AsyncGenerator<Result> {
  const items = (async function* () {
    yield* source;
  })();
  const read = () => items.next().catch((error: unknown) => ({ done: true as const, error }));
  const started: { result: Promise<Result>; places: number }[] = [];
  let free = AHEAD * workers;
  const takeFirst = () => {
    const [{ result, places }] = started.splice(0, 1);
    free += places;
    return result;
  };
  try {
    for (let reading = read(); ; ) {
      const next = await Promise.race([started[0]?.result.then(() => undefined) ?? reading, reading]);
      if (next === undefined) yield takeFirst();
      else if (next.done) {
        for (const { result } of started) yield result;
        if ("error" in next) throw next.error;
        return;
      } else {
        const places = placesOf(next.value);
        while (started.length > 0 && places > free) yield takeFirst();
        free -= places;
        started.push({ result: work(next.value), places });
        reading = read();
      }
    }
  } finally {
    // Not awaited: it would wait for an item that may never come.
    items.return().catch(() => {});
  }
}
