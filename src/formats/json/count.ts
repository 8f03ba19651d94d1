import { countCharacters } from "../limits.js";

const code = (character: string) => character.charCodeAt(0);
const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map(code);
const [COLON, UNICODE] = [code(":"), code("u")];

/** What stands before an array of documents, or of a JSON Feed's entries. */
const LIST_FIELD = /"(?:documents|items)"\s*:\s*$/;

/** Where the string that opens at `start` closes, and how many of its bytes only spell out escapes. */
function scanString(bytes: Uint8Array, start: number): { end: number; escaping: number } {
  let escaping = 0;
  let end = start + 1;
  for (; end < bytes.length && bytes[end] !== QUOTE; end++) {
    if (bytes[end] === BACKSLASH) escaping += bytes[++end] === UNICODE ? 5 : 1;
  }
  return { end, escaping };
}

/** Whether the value at `start` is that of a field: `key` is its name in quotes. */
function isValueOf(key: string, bytes: Uint8Array, start: number): boolean {
  const colon = bytes[start - 1] === COLON ? start - 1 : start - 2;
  return (
    bytes[colon] === COLON &&
    [...key].every((letter, index) => bytes[colon - key.length + index] === code(letter))
  );
}

/**
 * The documents in JSON or JSON Lines in UTF-8, and the characters of their texts, counted without parsing. Documents
 * are the objects and strings at the top level, or those in the list of documents. With a `textField`, that is any
 * array that is in no other.
 */
export function countJson(bytes: Uint8Array, textField?: string): { documents: number; characters: number } {
  const key = `"${textField ?? "text"}"`;
  let [depth, arrays] = [0, 0];
  /** That of the outermost open array's items, or -1 if they are not documents. */
  let itemDepth = -1;
  let [values, items, longestList, characters] = [0, 0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    const isItem = arrays === 1 && depth === itemDepth;
    if (byte === QUOTE || byte === OPEN_OBJECT) {
      if (depth === 0) values++;
      else if (isItem) longestList = Math.max(longestList, ++items);
    }
    if (byte === QUOTE) {
      const { end, escaping } = scanString(bytes, at);
      const isOwnField = depth === 1 || (arrays === 1 && depth === itemDepth + 1);
      const isText = depth === 0 || (isItem && !textField) || (isOwnField && isValueOf(key, bytes, at));
      if (isText) characters += countCharacters(bytes, at + 1, end) - escaping;
      at = end;
    } else if (byte === OPEN_OBJECT) depth++;
    else if (byte === OPEN_ARRAY) {
      depth++;
      if (++arrays > 1) continue;
      const before = String.fromCharCode(...bytes.subarray(Math.max(0, at - 20), at));
      itemDepth = depth === 1 || textField || (depth === 2 && LIST_FIELD.test(before)) ? depth : -1;
      items = 0;
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      depth--;
      if (byte === CLOSE_ARRAY) arrays--;
    }
  }
  return { documents: Math.max(values, longestList), characters };
}
