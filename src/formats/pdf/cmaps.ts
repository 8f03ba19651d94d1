/**
 * Gives PDF.js Adobe's CMaps. A Chinese, Japanese or Korean file may name one in place of saying which character
 * each code is. They are over a megabyte, so they are loaded only for such a file.
 */
export class CMapFactory {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const cMaps = kind === "cMapUrl" ? (await import("#cmaps")).default : {};
    if (!Object.hasOwn(cMaps, filename)) throw new Error(`${filename} is not in the package`);
    return Uint8Array.from(atob(cMaps[filename]), (character) => character.charCodeAt(0));
  }
}
