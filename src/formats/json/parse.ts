import { refuse } from "../input.js";
import { MAX_CONTAINERS, refuseMany } from "../limits.js";

/** A string, which may hold anything, or a comma with nothing after it. */
const STRING_OR_COMMA = /"[^"\\]*(?:\\.[^"\\]*)*"?|,(?=\s*[}\]])/g;

export function parseJson(source: string, place: string): unknown {
  refuseMany(source, /[[{]/g, MAX_CONTAINERS, "objects and arrays", place);
  try {
    return JSON.parse(source);
  } catch (cause) {
    // The commonest slip, and the engine names only the bracket after it.
    let reason = (cause as Error).message;
    for (const { 0: found, index } of source.matchAll(STRING_OR_COMMA)) {
      if (found !== ",") continue;
      reason = `a trailing comma follows …${source.slice(Math.max(0, index - 30), index)}`;
      break;
    }
    throw refuse(place, `is not JSON (${reason.replace(/\s+/g, " ")})`, cause);
  }
}
