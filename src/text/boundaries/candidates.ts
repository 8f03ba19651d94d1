import { FIRM_STOPS } from "./characters.js";

const COMMON = [".", "\n"];
const RARE = [..."!?…\r\v\f\x85\u2028\u2029", ...FIRM_STOPS];

/** Remembers where each of some characters next occurs, so that `indexOf` passes over the text once for each. */
class Cursors {
  private readonly places: number[];
  private nearest = -1;

  constructor(
    private readonly text: string,
    private readonly characters: string[],
  ) {
    this.places = characters.map(() => -1);
  }

  next(from: number): number {
    if (this.nearest >= from) return this.nearest;
    const { text, places } = this;
    let nearest = text.length;
    for (let index = 0; index < places.length; index++) {
      if (places[index] < from) {
        const found = text.indexOf(this.characters[index], from);
        places[index] = found < 0 ? text.length : found;
      }
      nearest = Math.min(nearest, places[index]);
    }
    this.nearest = nearest;
    return nearest;
  }
}

/** Gives the next stop or line break at or after a position that never moves back, or else the text's length. */
export function candidatesIn(text: string): (from: number) => number {
  const common = new Cursors(text, COMMON);
  const rare = new Cursors(text, RARE);
  return (from) => Math.min(common.next(from), rare.next(from));
}
