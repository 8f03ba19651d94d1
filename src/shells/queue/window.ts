import { inOrder } from "../node/in-order.js";
import type { Line } from "../node/json-lines.js";

/** A line takes one place in the window for each this many bytes, so that long lines do not fill Redis. */
const PLACE_BYTES = 256 * 2 ** 10;

const placesOf = ({ bytes }: Line) => Math.ceil((bytes?.length ?? 1) / PLACE_BYTES);

/** As `inOrder`, with at most `size` places started and not yet taken. A line that needs more goes alone. */
export async function* inWindow<Result>(
  lines: AsyncIterable<Line>,
  size: number,
  work: (line: Line) => Promise<Result>,
): AsyncGenerator<Result> {
  const places: number[] = [];
  let used = 0;
  let freed = () => {};
  async function* admitted() {
    for await (const line of lines) {
      const needed = placesOf(line);
      while (used > 0 && used + needed > size) await new Promise<void>((resolve) => (freed = resolve));
      places.push(needed);
      used += needed;
      yield line;
    }
  }
  for await (const result of inOrder(admitted(), size, work)) {
    yield result;
    used -= places.shift() as number;
    freed();
  }
}
