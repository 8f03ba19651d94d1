import type { Document } from "../../../task/types.js";
import { detectLanguage } from "../../../text/detect.js";
import { packs, SHIPPED } from "../../../text/language.js";
import { registerLanguage } from "../../../text/register.js";

/** The chosen language, or else that of the documents, with its pack loaded. */
export async function loadLanguage(chosen: string, documents: Document[]): Promise<string> {
  const code = chosen || detectLanguage(documents);
  if (packs.has(code) || !SHIPPED.split(" ").includes(code)) return code;
  // The build makes a file of each pack that this pattern matches.
  const module = await import(`../../../languages/packs/${code}.ts`).catch(() => {
    throw new Error("The language could not be loaded. Check the connection and reload the page.");
  });
  registerLanguage(module[code]);
  return code;
}
