import { inputName } from "../../../formats/document.js";
import { SummaryFile } from "../../../research/eval/summaries.js";
import { invalid, isRecord, text } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { readChunks } from "../../node/bytes.js";
import { type Line, parseLine, readLines } from "../../node/json-lines.js";

function parseSummary(line: Line, file: SummaryFile): [id: string, text: string] {
  const place = `line ${line.number}`;
  try {
    const value = parseLine(line);
    if (!isRecord(value)) throw invalid(place, 'an object with "id" and "text"', value);
    return [text(value.id, `${place}: id`), text(value.text, `${place}: text`)];
  } catch (error) {
    throw error instanceof TidingsError ? file.fault(error.message) : error;
  }
}

export async function readSummaries(path: string): Promise<SummaryFile> {
  const file = new SummaryFile(inputName(path));
  for await (const line of readLines(readChunks(path))) {
    file.add(...parseSummary(line, file), `line ${line.number}`);
  }
  return file;
}
