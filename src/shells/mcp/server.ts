import { setImmediate, setTimeout } from "node:timers/promises";
import {
  type CallToolResult,
  fromJsonSchema,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import manifest from "../../../package.json" with { type: "json" };
import { describeTask } from "../../features/jobs/describe.js";
import { Reader } from "../../features/memory/reader.js";
import { clipped } from "../../report/wording.js";
import type { Schema } from "../../task/schema.js";
import { describeFailure } from "../node/failure.js";
import { checkName, type NamedMemories } from "../node/named-memories.js";
import { withoutSecrets } from "../node/secrets.js";
import { fitReply, LONGEST_STRING } from "./reply.js";
import { type Access, readAllowed } from "./sources.js";
import { TOOLS, type Tool } from "./tools.js";
import type { LineTransport } from "./transport.js";

type Fields = Record<string, unknown>;
export type Memories = Pick<NamedMemories, "readerOf" | "remember"> &
  Partial<Pick<NamedMemories, "checkRoomFor" | "save">>;

/** For a server without a folder of memories. They end with the process. */
export function temporaryMemories(): Memories {
  const readers = new Map<string, Reader>();
  const readerOf = (name: string) =>
    readers.get(checkName(name)) ?? (readers.set(name, new Reader()).get(name) as Reader);
  return { readerOf, remember: (name, change) => change(readerOf(name)) };
}

const acceptAll = (data: unknown) => ({ valid: true as const, data: data as never, errorMessage: undefined });

const STRING = { type: "string" };
const DOCUMENT = {
  type: "object",
  required: ["text"],
  properties: { text: STRING, id: STRING, title: STRING, date: STRING, url: STRING },
};

/** The schema is only published. The jobs do the checking, as their messages name the field and the mend. */
function inputSchema({ fields, listed }: Tool) {
  const { properties } = describeTask(Object.fromEntries(listed.map((name) => [name, fields[name]])));
  const abridge = (_key: string, schema?: Schema) =>
    schema?.title === "Doc" ? { description: schema.description, anyOf: [STRING, DOCUMENT] } : schema;
  const schema = JSON.parse(JSON.stringify({ type: "object", properties }, abridge));
  return fromJsonSchema<Fields>(schema, { getValidator: () => acceptAll });
}

export function createServer(access: Access, memories: Memories, transport: LineTransport): McpServer {
  async function call(
    tool: Tool,
    input: Fields,
    { mcpReq: { id, signal } }: ServerContext,
  ): Promise<CallToolResult> {
    const failed: string[] = [];
    const attempt = await tool.prepare(input, {
      read: (paths, tolerant) =>
        readAllowed(paths, access, (message) => failed.push(withoutSecrets(message)), tolerant),
      readerOf(name, documents) {
        if (documents) memories.checkRoomFor?.(name, documents);
        return memories.readerOf(name);
      },
    });
    const { text, structured, markRead } = fitReply(attempt, input, failed);
    if (markRead) {
      // Lets in what the client has sent during the work: a cancellation, or the end of its input.
      await setTimeout().then(() => setImmediate());
      const remember = async (name: string) => {
        memories.remember(name, markRead);
        await memories.save?.(name);
      };
      if (!signal.aborted)
        transport.whenDelivered(id, () =>
          remember(input.memory as string).catch((error) => transport.onerror?.(error)),
        );
    }
    return { content: [{ type: "text", text }], structuredContent: structured };
  }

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
      inputSchema: inputSchema(tool),
      annotations: {
        readOnlyHint: !("memory" in tool.fields),
        destructiveHint: false,
        openWorldHint: Boolean(access.allowUrls),
      },
    };
    server.registerTool(name, settings, (input, context) =>
      call(tool, input, context).catch((error): CallToolResult => {
        const text = withoutSecrets(clipped(describeFailure(error).message, LONGEST_STRING));
        return { content: [{ type: "text", text }], isError: true };
      }),
    );
  }
  return server;
}
