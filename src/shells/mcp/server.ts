import { type CallToolResult, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import manifest from "../../../package.json" with { type: "json" };
import { describeTask } from "../../features/jobs/describe.js";
import { renderCited } from "../../report/cited.js";
import type { Schema } from "../../task/schema.js";
import { describeFailure } from "../node/failure.js";
import type { MemoryStore } from "../node/memory-store.js";
import { type Access, readAllowed } from "./sources.js";
import { TOOLS, type Tool } from "./tools.js";

type Fields = Record<string, unknown>;

const acceptAll = (data: unknown) => ({ valid: true as const, data: data as never, errorMessage: undefined });

/** A client puts the schemas into every prompt. A document's offsets and private fields are taken, but not listed. */
function abridge(_key: string, schema?: Schema): Schema | undefined {
  if (schema?.title !== "Document") return schema;
  const { spans, vectors, blocks, meta, group, references, ...properties } = schema.properties ?? {};
  return { type: "object", required: schema.required, properties };
}

/** The schema is only published. The jobs do the checking, as their messages name the field and the mend. */
function published(schema: Schema) {
  return fromJsonSchema<Fields>(JSON.parse(JSON.stringify(schema, abridge)), {
    getValidator: () => acceptAll,
  });
}

/** Without the rules that span fields: models' APIs refuse `allOf` and its like at the top of a tool's schema. */
function inputSchema({ fields, orFromFile }: Tool): Schema {
  const { allOf, not, required = [], ...schema } = describeTask(fields);
  return { ...schema, required: required.filter((field) => !orFromFile.includes(field)) };
}

async function call(
  tool: Tool,
  input: Fields,
  access: Access,
  memories: MemoryStore,
): Promise<CallToolResult> {
  const skipped: string[] = [];
  const warn = (message: string) => skipped.push(`Skipped: ${message}`);
  try {
    const { result, report } = await tool.call(input, {
      read: (paths, tolerant) => readAllowed(paths, access, warn, tolerant),
      memories,
    });
    const text = renderCited({ ...report, notes: [...skipped, ...(report.notes ?? [])] });
    return { content: [{ type: "text", text }], structuredContent: result };
  } catch (error) {
    return { content: [{ type: "text", text: describeFailure(error).message }], isError: true };
  }
}

export function createServer(access: Access, memories: MemoryStore): McpServer {
  const instructions = [
    access.folders.length > 0
      ? `Files are read under ${access.folders.join(", ")}. A relative path starts in the first.`
      : "No files are read: give the text itself.",
    access.allowUrls ? "URLs are read." : "No URLs are read.",
  ].join(" ");
  const server = new McpServer({ name: "tidings", version: manifest.version }, { instructions });
  for (const [name, tool] of Object.entries(TOOLS)) {
    const settings = {
      description: tool.description,
      inputSchema: published(inputSchema(tool)),
      outputSchema: published(tool.result),
      annotations: {
        readOnlyHint: !("memory" in tool.fields),
        destructiveHint: false,
        openWorldHint: Boolean(access.allowUrls),
      },
    };
    server.registerTool(name, settings, (input) => call(tool, input, access, memories));
  }
  return server;
}
