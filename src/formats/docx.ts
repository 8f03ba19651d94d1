import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part, titleOf } from "../text/structure/parts.js";
import { openArchive } from "./docx/archive.js";
import { Body } from "./docx/body.js";
import { Numbering, Styles } from "./docx/styles.js";
import { type Extracted, type Input, refuse } from "./input.js";
import { child, children } from "./xml.js";

export async function readDocx(input: Input): Promise<Extracted> {
  const open = await openArchive(input);
  const document = await open(/^\/?word\/document\d*\.xml$/i);
  if (!document) throw refuse(input.name, "is a ZIP archive but not a DOCX file");
  const body = new Body(
    new Styles(await open(/^word\/styles\d*\.xml$/)),
    new Numbering(await open(/^word\/numbering\.xml$/)),
  );
  const parts = body.partsOf(document);
  if (parts.length === 0) throw refuse(input.name, "has no text");

  // A note with a type is the rule above the notes.
  const notes = [await open(/^word\/footnotes\.xml$/), await open(/^word\/endnotes\.xml$/)]
    .flatMap((root) => children(root))
    .filter(({ attributes: { type = "normal" } }) => type === "normal")
    .flatMap((note) => body.partsOf(note))
    .map(({ text }): Part => ({ kind: "footnote", text }));

  const core = await open(/^docProps\/core\.xml$/);
  const property = (name: string) => child(core, name)?.text || undefined;
  const title = property("title") ?? titleOf(parts);
  return {
    ...assemble([...applyConventions(parts), ...notes]),
    title,
    date: property("created") ?? property("modified"),
  };
}
