/** The part of JSON Schema (2020-12) that describes tasks and results. */
export interface Schema {
  /** The name of its TypeScript type. */
  title?: string;
  description?: string;
  type?: "string" | "number" | "integer" | "boolean" | "array" | "object";
  enum?: readonly string[];
  default?: unknown;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  additionalProperties?: false;
  oneOf?: Schema[];
  allOf?: object[];
  not?: object;
  /** The TypeScript type of a value that JSON cannot hold. Published schemas leave such a field out. */
  libraryOnly?: string;
}
