import { expect, test } from "vitest";
import { splitSentences } from "../../src/text/sentences.js";

const split = (text) => splitSentences(text).map((sentence) => sentence.text);

test.each([
  "EASTMERE (Wire) -¦ Crews shut the bridge.",
  "Eastmere, Norland (NWS) --¦ Crews shut the bridge.",
  "EASTMERE (Wire) - -¦ Crews shut the bridge.",
  "(Wire)¦ Crews shut the bridge.",
  "EASTMERE —¦ Crews shut the bridge.",
  "One.¦ Two.¦ Three.¦ Four.¦ Five.¦ (Update 6:58 p.m.)¦ Crews shut the bridge.",
  "One.¦ Two.¦ Three.¦ Four.¦ Five.¦ Eastmere (NWS) --¦ Crews shut the bridge.",
  "Bridge shut Friday 4 July 2031 10.27 BST¦ Crews were sent at dawn.",
  "By Ann Holt, NWS¦ Crews shut the bridge.",
  "By Ann Holt Staff Writer¦ Crews shut the bridge.",
  "Photograph: Ann Holt/Wire¦ Crews shut the bridge.",
  "Dam gives way after storm¦ The river rose by a metre.",
  "Crews work through the night¦ A second dam has failed.",
  "The mayor told The Daily Post that she would stay.",
  "Doctors say that vitamin A is scarce and hepatitis A cases are up.",
  "The Norland Central Bank (NCB) - Norland's lender - cut its rate.",
  "By Friday, NATO had left the port.",
  "WARNING - Disk is full.",
])("reads %s", (marked) => {
  const text = marked.replaceAll("¦", "");
  expect(split(text)).toEqual(marked.split("¦ "));
  expect(split(text.replaceAll(" ", "\u00a0"))).toEqual(marked.split("¦ "));
});
