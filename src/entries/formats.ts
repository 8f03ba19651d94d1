export type { Format, ParseOptions, Subscription } from "../formats/options.js";
export { parseDocuments, parseOpml, type SourceOptions } from "../formats/parse.js";
