import { named, shape } from "../../src/task/check.js";
import { RESERVED_FIELDS } from "../../src/task/document.js";
import { CHANGES_FIELDS, DIGEST_FIELDS, TASK_FIELDS, TIMELINE_FIELDS } from "../../src/task/fields.js";

// `MethodChoice` types these two, as the options depend on the method.
const { method, options, ...taskFields } = TASK_FIELDS;

const ROOTS = [
  named("TaskFields", "Everything about a task but its method.", shape(taskFields, RESERVED_FIELDS)),
  named("DigestFields", "What a digest takes besides a task's fields.", shape(DIGEST_FIELDS)),
  named("TimelineFields", "What a timeline takes besides a task's fields.", shape(TIMELINE_FIELDS)),
  named("ChangesOptions", "What `changes` takes besides the two versions.", shape(CHANGES_FIELDS)),
];

function commentOf({ description, default: fallback }) {
  const sentences = [description];
  if (fallback !== undefined && fallback !== "")
    sentences.push(`By default, \`${fallback.toLocaleString("en").replaceAll(",", "_")}\`.`);
  const comment = sentences.filter(Boolean).join(" ");
  return comment && `/** ${comment} */\n`;
}

/** The source of src/task/inputs.ts, not yet formatted. */
export function renderTypes() {
  const declarations = new Map();

  /** The type's name if it has one, which is then declared too. */
  function typeOf(schema) {
    const { title, properties } = schema;
    if (!title) return spellOut(schema);
    const head = properties ? `interface ${title}` : `type ${title} =`;
    if (!declarations.has(title))
      declarations.set(title, `${commentOf(schema)}export ${head} ${spellOut(schema)}`);
    return title;
  }

  function spellOut(schema) {
    const { type = "unknown", items, properties, required } = schema;
    if (schema.libraryOnly) return schema.libraryOnly;
    if (schema.oneOf) return schema.oneOf.map(typeOf).join(" | ");
    if (schema.enum) return schema.enum.map((name) => JSON.stringify(name)).join(" | ");
    if (items && schema.minItems === 2 && schema.maxItems === 2)
      return `[${typeOf(items)}, ${typeOf(items)}]`;
    if (items) return typeOf(items).includes("|") ? `(${typeOf(items)})[]` : `${typeOf(items)}[]`;
    if (!properties) return type === "integer" ? "number" : type;
    const members = Object.entries(properties).map(
      ([name, field]) =>
        `${commentOf(field)}${name}${required.includes(name) ? "" : "?"}: ${typeOf(field)};\n`,
    );
    return `{\n${members.join("")}}`;
  }

  for (const { schema } of ROOTS) typeOf(schema);
  const heading = "// Written by `npm run types` from fields.ts and document.ts. Change those, not this.";
  return [heading, ...declarations.values()].join("\n\n");
}
