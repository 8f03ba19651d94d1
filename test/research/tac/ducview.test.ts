import { expect, test } from "vitest";
import { annotatedText, scoreAnnotation } from "../../../src/research/tac/ducview.js";

const unit = (tag, uid, count) =>
  `<${tag} uid="${uid}" label="u">${'<contributor label="c"><part label="c" start="0" end="1"/></contributor>'.repeat(count)}</${tag}>`;
const pan = (heading) => `<peerAnnotation><pyramid>${heading}
<text>${"<line>&lt;model&gt;</line><line></line><line>Text.</line>".repeat(6)}</text>
${[3, 2, 1].map((weight) => unit("scu", weight, weight)).join("")}</pyramid>
<annotation><text><line>Holt &amp; Sons</line><line>left.</line></text>${unit("peerscu", 2, 1)}</annotation></peerAnnotation>`;

test("models are counted in the text as DUCView shows it", () => {
  const file = pan("<startDocumentRegEx><![CDATA[<model>\\n\\n]]></startDocumentRegEx>");
  expect(annotatedText(file)).toBe("Holt & Sons\nleft.");
  expect(scoreAnnotation(file, "", 1, "a.pan").modified).toBe(2 / 3);
});

test("a pyramid has at least as many models as its heaviest unit", () => {
  expect(scoreAnnotation(pan(""), "", 1, "a.pan").modified).toBe(2 / 5);
});
