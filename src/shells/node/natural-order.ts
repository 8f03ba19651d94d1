/** No file name is longer than this, so numbers padded to it compare by value. */
const NUMBER_WIDTH = 255;

function sortKey(name: string): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(NUMBER_WIDTH, "0"));
}

function compareCodeUnits(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Puts `part2` before `Part10`. Unlike `Intl.Collator`, it gives one order on every machine. */
export function compareNaturally(a: string, b: string): number {
  return compareCodeUnits(sortKey(a), sortKey(b)) || compareCodeUnits(a, b);
}
