const code = (character: string) => character.charCodeAt(0);
const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map(code);

/** What stands before an array of documents, or of a JSON Feed's entries. */
const LIST_FIELD = /"(?:documents|items)"\s*:\s*$/;

/** Where the string that opens at `start` closes. */
function endOfString(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at;
}

/**
 * Whether JSON or JSON Lines in UTF-8 holds more than `limit` records, told without parsing it. Records are the
 * objects and strings at the top level, or those in the list of documents. With `inAnyField`, that is any array that
 * is in no other.
 */
export function hasMoreRecords(bytes: Uint8Array, limit: number, inAnyField = false): boolean {
  let depth = 0;
  let arrays = 0;
  /** That of the outermost open array's items, or 0 if they do not count. */
  let itemDepth = 0;
  let values = 0;
  let items = 0;
  for (let at = 0; at < bytes.length && values <= limit && items <= limit; at++) {
    const byte = bytes[at];
    if (byte === QUOTE || byte === OPEN_OBJECT) {
      if (depth === 0) values++;
      else if (arrays === 1 && depth === itemDepth) items++;
      if (byte === QUOTE) at = endOfString(bytes, at);
      else depth++;
    } else if (byte === OPEN_ARRAY) {
      depth++;
      if (++arrays > 1) continue;
      const before = String.fromCharCode(...bytes.subarray(Math.max(0, at - 20), at));
      itemDepth = depth === 1 || inAnyField || (depth === 2 && LIST_FIELD.test(before)) ? depth : 0;
      items = 0;
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      depth--;
      if (byte === CLOSE_ARRAY) arrays--;
    }
  }
  return values > limit || items > limit;
}
