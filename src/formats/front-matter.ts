import { isRecord } from "../task/check.js";

/** YAML between `---` lines or TOML between `+++` lines. */
const FENCED = /^\s*(---|\+\+\+)[ \t]*\n([\s\S]{0,65536}?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** A key of up to four words. A rule that is followed by prose begins no front matter. */
const FIRST_FIELD =
  /^(?:#.*\n|[ \t]*\n)*(?:["']?[\p{L}\d_.-]+(?: [\p{L}\d_-]+){0,3}["']?[ \t]*[:=]|\[[\w.]+\]\n)/u;

/** A longer key will do if each of two or more lines is a field. */
const FIELD_LINES = /^(?:\p{L}[^:.\n]{0,60}:(?: .*)?(?:\n[ \t-].*)*(?:\n|$)){2,}$/u;

/** The fields that hold text, by their names in lower case and without separators: `pub_date` is `pubdate`. */
export async function splitFrontMatter(
  source: string,
): Promise<{ fields: Map<string, string>; body: string }> {
  const fields = new Map<string, string>();
  const [whole, fence, content] = FENCED.exec(source) ?? [];
  if (!whole || !(FIRST_FIELD.test(content) || FIELD_LINES.test(content))) return { fields, body: source };
  const { parseDocument } = await import("yaml");
  // The fields that are wanted are spelled alike in TOML, but for the equals sign.
  const yaml = fence === "+++" ? content.split(/^\[/m)[0].replace(/^([\w-]+)[ \t]*=/gm, "$1: ") : content;
  // Field by field, so that a slip in one does not lose the others. Failsafe keeps dates as they are written.
  for (const field of yaml.split(/\n(?=\w)/)) {
    const parsed = parseDocument(field, { schema: "failsafe", logLevel: "silent" });
    const value: unknown = parsed.errors.length > 0 || /:\s+\*/.test(field) ? undefined : parsed.toJS();
    for (const [name, text] of isRecord(value) ? Object.entries(value) : [field.split(/:(.*)/, 2)]) {
      if (typeof text === "string") fields.set(name.toLowerCase().replace(/[\s_-]/g, ""), text);
    }
  }
  return { fields, body: source.slice(whole.length) };
}
