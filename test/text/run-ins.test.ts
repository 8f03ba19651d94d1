import { expect, test } from "vitest";
import { splitSentences } from "../../src/text/sentences.js";

const split = (text) => splitSentences(text).map((sentence) => sentence.text);

test.each([
  "EASTMERE (Wire) -¦ Crews shut the bridge.",
  "Eastmere, Norland (NWS) --¦ Crews shut the bridge.",
  "EASTMERE (Wire) - -¦ Crews shut the bridge.",
  "(Wire)¦ Crews shut the bridge.",
  "EASTMERE —¦ Crews shut the bridge.",
  "EASTMERE ―¦ Crews shut the bridge.",
  "One.¦ Two.¦ Three.¦ Four.¦ Five.¦ (Update 6:58 p.m.)¦ Crews shut the bridge.",
  "One.¦ Two.¦ Three.¦ Four.¦ Five.¦ Eastmere (NWS) --¦ Crews shut the bridge.",
  "Bridge shut Friday 4 July 2031 10.27 BST¦ Crews were sent at dawn.",
  "By Ann Holt, NWS¦ Crews shut the bridge.",
  "By Ann Holt Staff Writer¦ Crews shut the bridge.",
  "Photograph: Ann Holt/Wire¦ Crews shut the bridge.",
  "Dam gives way after storm¦ The river rose by a metre.",
  "Crews work through the night¦ A second dam has failed.",
  "Ferry firm faces inquiry over cracked ramp¦ Senn Lines has been told to explain why its ferry sailed for a week with a crack in the ramp.",
  "Storm keeps island crews in port all week¦ Farmers on the island say that they have run out of feed, as no boat has called on the farmers since Monday.",
  "The inquiry into the ramp heard that the ferry operator Senn Lines has been told to explain why its ferry sailed with a crack in the ramp.",
  "Engineers inspected the replacement ramp Senn Lines has fitted, and found nothing wrong with any of the bolts or welds that hold it.",
  "One.¦ Two.¦ Three.¦ Four.¦ Five.¦ Repairs under way¦ The crews began at dawn.",
  "By Ann Holt, NWS Transport Correspondent¦ Crews shut the bridge.",
  "Reporters were told that Mr He said nothing.",
  "Crews expect the ramp to be mended by Friday¦ A new crack has put back the return of the island ferry by at least a week, its owner says.",
  "Divers battled in vain to save the ferry¦ The Senn Lines ferry sank at its mooring on Monday, a week after a crack was found in its ramp.",
  "The island side won its first game in Group A last night, and needs one more point from the group to go through to the last eight.",
  "The mayor told The Daily Post that she would stay.",
  "Doctors say that vitamin A is scarce and hepatitis A cases are up.",
  "The Norland Central Bank (NCB) - Norland's lender - cut its rate.",
  "By Friday, NATO had left the port.",
  "Each transform A satisfies the bound.",
  "We define the operator A acting on vectors.",
  "Crews work through the night¦ A serious leak was found.",
  "WARNING - Disk is full.",
  "Coast Guard via Wire EASTMERE --¦ Crews shut the bridge.",
  "The alliance known as NATO — Holt's former employer — left the port.",
  "EASTMERE (Wire) -¦ Prices rose to a 2-1/2 - year peak.",
  "Reuters¦ Crews shut the bridge.",
  "Reuters reported that crews had shut the bridge.",
  "One.¦ Two.¦ Three.¦ Four.¦ Five.¦ (Update 2 p.m.)¦ Crews shut the bridge.",
  "Dam bursts in northern valley¦ Twelve people were killed when the Orla dam burst early on Sunday, flooding three villages.",
])("reads %s", (marked) => {
  const text = marked.replaceAll("¦", "");
  expect(split(text)).toEqual(marked.split("¦ "));
  expect(split(text.replaceAll(" ", "\u00a0"))).toEqual(marked.split("¦ "));
});
