/** Enough jobs ahead for each worker that one slow task does not leave the others idle. */
const AHEAD = 8;

/**
 * Yields `work(item)` for each item, in order and as soon as it is done, reading only so far ahead as keeps the
 * workers busy. `work` must not reject. If the source fails, what was started is yielded first.
 */
export async function* inOrder<Item, Result>(
  source: AsyncIterable<Item> | Iterable<Item>,
  workers: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const items = (async function* () {
    yield* source;
  })();
  const read = () => items.next().catch((error: unknown) => ({ done: true as const, error }));
  const started: Promise<Result>[] = [];
  let reading: ReturnType<typeof read> | undefined;
  try {
    while (true) {
      reading ??= read();
      const first = started.slice(0, 1).map((result) => result.then(() => undefined));
      const next = await Promise.race(started.length < AHEAD * workers ? [...first, reading] : first);
      if (next === undefined) yield await (started.shift() as Promise<Result>);
      else if (next.done) {
        for (const result of started) yield await result;
        if ("error" in next) throw next.error;
        return;
      } else {
        started.push(work(next.value));
        reading = undefined;
      }
    }
  } finally {
    // Not awaited: it would wait for an item that may never come.
    items.return().catch(() => {});
  }
}
