// Writes the TypeScript types of the core's exports from their signatures in assembly/.
import { readFileSync } from "node:fs";

/** Whatever else a signature names is an object in the core. Enums are numbers. */
const NUMBER = /^(?:[iuf]\d+|usize)$/;

export function coreTypesSource(sources) {
  const read = (path) => readFileSync(path, "utf8");
  const enums = new Set(sources.flatMap((path) => read(path).match(/(?<=export enum )\w+/g) ?? []));
  const pointers = new Set();
  const typeOf = (name) => {
    if (NUMBER.test(name) || enums.has(name)) return "number";
    if (name === "bool") return "boolean";
    if (name !== "null" && name !== "void") pointers.add(name);
    return name;
  };
  const methods = [...read("assembly/index.ts").matchAll(/export \{([^}]+)\} from "(.+)"/g)].flatMap(
    ([, names, path]) =>
      names.match(/\w+/g).map((name) => {
        const signature = new RegExp(`export function ${name}\\((.*?)\\): (.+?) \\{`, "s");
        // An array of anything but numbers is one of addresses.
        const source = read(`assembly/${path}.ts`).replace(/\w+<\w+>|\bMatrix\b/g, "Ints");
        const [, parameters, result] = signature.exec(source);
        const typed = parameters.replace(/\/\*.*?\*\//gs, "").replace(/(?<=[:|] )\w+/g, typeOf);
        // WebAssembly returns a boolean as 0 or 1.
        return `  ${name}(${typed}): ${result === "bool" ? "number" : result.replace(/\w+/g, typeOf)};`;
      }),
  );
  return [
    "declare const kind: unique symbol;",
    "/** The address of an object in the core's arena, good until the next task starts. */",
    "export type Pointer<Kind extends string> = number & { readonly [kind]: Kind };",
    ...[...pointers].map((name) => `export type ${name} = Pointer<"${name}">;`),
    "export interface Exports {",
    "  memory: { readonly buffer: ArrayBuffer };",
    ...methods,
    "}",
  ].join("\n");
}
