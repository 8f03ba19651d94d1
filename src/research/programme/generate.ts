import type { Task } from "../../engine/methods/index.js";
import { seededRandom } from "../eval/bootstrap.js";

/** The commonest words of prose are stop words, and so are left out. */
const STOP_WORDS = 30;

/** Half read and half new, always the same for one size. Words are as unevenly common as in prose (Zipf's law). */
export function generatedTask(size: number): Task {
  const random = seededRandom();
  const word = () => `W${Math.floor(STOP_WORDS * (1 + size / 3) ** random())}x`;
  const document = (count: number) => {
    let text = "";
    const spans = Array.from({ length: count }, (): [number, number] => {
      const start = text.length;
      text += `${Array.from({ length: 6 + Math.floor(12 * random()) }, word).join(" ")}.\n`;
      return [start, text.length - 1];
    });
    return { text, spans };
  };
  const read = Math.floor(size / 2);
  return {
    id: `generated-${size}`,
    previous: document(read),
    current: document(size - read),
    topic: "W30x W31x W32x W33x",
  };
}
