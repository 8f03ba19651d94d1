import { MAX_CONTAINERS, refuse, refuseMany } from "./input.js";

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/g;

export function parseJson(source: string, place: string): unknown {
  refuseMany(source, /[[{]/g, MAX_CONTAINERS, "objects and arrays", place);
  try {
    return JSON.parse(source);
  } catch (cause) {
    // The commonest slip, and the engine names only the bracket after it.
    const at = source.replace(STRING, (string) => "x".repeat(string.length)).search(/,\s*[}\]]/);
    const reason =
      at === -1 ? (cause as Error).message : `a trailing comma follows …${source.slice(0, at).slice(-30)}`;
    throw refuse(place, `is not JSON (${reason.replace(/\s+/g, " ")})`, cause);
  }
}
