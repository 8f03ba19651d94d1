// The measures that need more than references: a parser, or people's annotations.
import { spawnSync } from "node:child_process";
import { cut, type Protocol, type Scores } from "../../../research/eval/score-task.js";
import { lettersOf } from "../../../research/eval/tokens.js";
import { annotatedText, scoreAnnotation } from "../../../research/tac/ducview.js";
import { TidingsError } from "../../../task/errors.js";
import type { Scored } from "./score-all.js";
import { keyOf, readNamed } from "./summaries.js";

/** The command is the user's own, and goes to the shell as typed. */
export const parseWith = (command: string) => (input: string) => {
  const { status, signal, stdout, error } = spawnSync(command, {
    shell: true,
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "inherit"],
  });
  if (status === 0) return stdout;
  throw new TidingsError(
    "invalid-value",
    `--parser ended with ${signal ?? (status ? `status ${status}` : error)}`,
  );
};

export async function readPyramids(folder: string) {
  const annotations = (await readNamed(folder, /\.pan$/i)).map((file) => ({
    ...file,
    pan: file.text,
    text: annotatedText(file.text),
  }));
  if (annotations.length === 0) throw new TidingsError("unreadable-input", `${folder} has no .pan file`);
  return { annotations, pyramids: await readNamed(folder, /\.pyr$/i) };
}

/** An annotation counts for the summary whose words it holds, so a summary that has changed since gets no score. */
export function addPyramids(
  tasks: Scored<Scores[]>[],
  { annotations, pyramids }: Awaited<ReturnType<typeof readPyramids>>,
  protocol: Protocol,
): void {
  const wordsOf = (text: string) => lettersOf(protocol === "paper" ? cut(text) : text);
  for (const task of tasks) {
    const own = annotations.filter(({ id }) => id === keyOf(task));
    // NIST adds the models' letters, as in D0801-B-ACEG.pyr.
    const pyr = pyramids.find(({ id }) => id.replace(/(?<=^D\d+-[AB])-.*/, "") === keyOf(task));
    for (const scores of task.scores) {
      const match = own.find(({ text }) => wordsOf(text) === wordsOf(scores.text));
      if (match)
        scores.pyramid = scoreAnnotation(
          match.pan,
          pyr?.text ?? "",
          [task.references].flat().length,
          match.path,
        );
    }
  }
}
