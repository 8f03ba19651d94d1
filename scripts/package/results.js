import { createGenerator } from "ts-json-schema-generator";

const SOURCES =
  "src/{task/types,features/{digest/digest,changes/changes,jobs/jobs},shells/node/named-memories}.ts";
const ROOTS = ["Summary", "Digest", "Changes", "Timeline", "MemoryStatus"];

/** TypeScript has no type for a whole number, so such fields are named here. */
const WHOLE =
  /^(?:start|end|page|newParts|words|leftOutAsKnown|other(?:News|Changes)|iterations|substantive|cosmetic|documents|bytes)$/;

/** The JSON Schemas of the results by name, as the components of an OpenAPI document. */
export function describeResults() {
  const generator = createGenerator({ path: SOURCES, tsconfig: "tsconfig.json", skipTypeCheck: true });
  const definitions = Object.assign({}, ...ROOTS.map((name) => generator.createSchema(name).definitions));
  return JSON.parse(JSON.stringify(definitions), (key, value) => {
    if (key === "$ref") return value.replace("definitions", "components/schemas");
    return WHOLE.test(key) ? JSON.parse(JSON.stringify(value).replaceAll('"number"', '"integer"')) : value;
  });
}
