// What a current sentence is to the reader. From RESTATED on, it is left out of the summary.

export const NEW: i32 = 0;
/** It replaces an earlier statement. */
export const CHANGED: i32 = 1;
/** It is probably known, in other words. */
export const RESTATED: i32 = 2;
/** One earlier sentence says all of it, in the same words. */
export const REPEAT: i32 = 3;
/** A later report replaces it. */
export const OUTDATED: i32 = 4;
