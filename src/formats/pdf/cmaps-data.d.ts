/** The type of `#cmaps`, which the build writes: each CMap in base 64, by its file's name. */
declare const cMaps: Record<string, string>;
export default cMaps;
