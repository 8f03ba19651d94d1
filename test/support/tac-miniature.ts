import { join } from "node:path";
import { scratch } from "./scratch.js";

const article = (headline, ...paragraphs) =>
  `<DOC>\n<HEADLINE>\n${headline}\n</HEADLINE>\n<TEXT>\n${paragraphs.map((text) => `<P>\n${text}\n</P>\n`).join("")}</TEXT>\n</DOC>\n`;

/** An invented corpus in TAC's layout: one topic in the style of 2008, and one in that of 2011. */
export const MINIATURE = {
  "topics.xml": `<TACtaskdata>
<topic id = "D0801A">
  <title> Orlen dam </title>
  <narrative>
    Follow the breach & the
    repairs.
  </narrative>
  <docsetA id = "D0801A-A"> <doc id = "ABC_ENG_20310703.0001" /> </docsetA>
  <docsetB id = "D0801A-B"> <doc id = "ABC_ENG_20310706.0002" /> </docsetB>
</topic>
<topic id="D1102B" category="5">
  <title>Ferry trial</title>
  <docsetA><doc id="XYZ20320110.0007"/></docsetA>
  <docsetB><doc id="XYZ20320301.0009"/></docsetB>
</topic>
</TACtaskdata>
`,
  "docs/D0801A/D0801A-A/ABC_ENG_20310703.0001": article(
    "Dam fails",
    "The Orlen dam failed on\nThursday night.",
    "Two villages were cleared.",
  ),
  "docs/D0801A/D0801A-B/ABC_ENG_20310706.0002": article("Dam sealed", "Holt &AMP; Sons sealed the\nbreach."),
  "docs/D1102B/D1102B-A/XYZ20320110.0007": article("Captain charged", "The ferry's captain was charged."),
  "docs/D1102B/D1102B-B/XYZ20320301.0009": article("Captain cleared", "A jury cleared the captain."),
  "models/D0801-A.M.100.A.C": "The Orlen dam failed.\nVillages were cleared.\n",
  "models/D0801-B.M.100.A.C": "The breach was sealed.\n",
  "models/D0801-B.M.100.A.D": "Builders sealed the breach.\n",
  "models/D1102-A.M.100.B.E": "A captain was charged.\n",
  "models/D1102-B.M.100.B.E": "The captain was cleared.\n",
};

/** Writes the files for one test, and gives the three paths. */
export function tacPaths(files = MINIATURE) {
  const root = scratch(files);
  return {
    topics: join(root, "topics.xml"),
    documents: join(root, "docs"),
    references: join(root, "models"),
  };
}
