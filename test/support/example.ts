import { readdirSync, readFileSync } from "node:fs";

const documentsIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((id) => ({ id, date: id.slice(0, 10), text: readFileSync(`${folder}/${id}`, "utf8") }));

/** The story in examples/, as a task. */
export const example = { previous: documentsIn("examples/read"), current: documentsIn("examples/new") };
