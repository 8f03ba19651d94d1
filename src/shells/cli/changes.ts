import { changes, isSubstantive } from "../../features/changes/changes.js";
import { inputName, STDIN } from "../../formats/document.js";
import { changesNotice, changesReport } from "../../report/changes.js";
import { counted } from "../../report/wording.js";
import { TidingsError } from "../../task/errors.js";
import type { ChangesOptions } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import { withTokenizer } from "../node/tokenizer.js";
import { checkSettings, type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readInputs, splitInputFlags } from "./inputs.js";
import { print, tell, UsageError } from "./output.js";
import { type FormatFlags, render } from "./render.js";

export type ChangesFlags = Pick<
  TaskFlags,
  "limit" | Exclude<keyof ChangesOptions, "limits" | "countTokens">
> &
  InputFlags &
  FormatFlags & { exitCode?: boolean };

/** With --exit-code. It is not 1, as for diff, because that means a failure in every command. */
const EXIT_CHANGED = 3;

function single<T>(documents: T[], path: string): T {
  if (documents.length === 1) return documents[0];
  const advice = documents.length > 1 ? '; for what is new in several, use "tidings NEW --seen OLD"' : "";
  const message = `${inputName(path)} gives ${counted(documents.length, "document")}, and changes compares one with one${advice}`;
  throw new TidingsError("invalid-value", message);
}

export async function runChanges(
  before: string,
  after: string,
  { json, format, exitCode, ...flags }: ChangesFlags,
): Promise<void> {
  if (before === STDIN && after === STDIN) {
    throw new UsageError("standard input cannot be both BEFORE and AFTER; name a file for one of them");
  }
  const [inputFlags, textFlags] = splitInputFlags(flags);
  const settings = toSettings(textFlags);
  checkSettings(settings);
  const { documents, sets } = await readInputs({ previous: [before], current: [after] }, inputFlags);
  const versions = [single(sets.previous, before), single(sets.current, after)] as const;
  const language = settings.language ?? detectLanguage(versions);
  const result = changes(...versions, withTokenizer({ ...settings, language }));

  const report = changesReport(result, documents, { language });
  await print(await render({ json, format }, { ...result, language }, report));
  const notice = changesNotice(result);
  if (notice) tell(notice.toLowerCase().replace(/\.$/, ""));
  if (exitCode && isSubstantive(result)) process.exitCode = EXIT_CHANGED;
}
