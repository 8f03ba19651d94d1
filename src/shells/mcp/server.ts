import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import {
  type CallToolResult,
  fromJsonSchema,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../../package.json" with { type: "json" };
import { describeTask } from "../../features/jobs/describe.js";
import { Reader } from "../../features/memory/reader.js";
import { clipped } from "../../report/wording.js";
import type { Schema } from "../../task/schema.js";
import { tell, UsageError } from "../cli/output.js";
import { describeFailure } from "../node/failure.js";
import { checkName, NamedMemories } from "../node/named-memories.js";
import { withoutSecrets } from "../node/secrets.js";
import type { Access } from "./access.js";
import { type Fields, LONGEST_STRING } from "./reply.js";
import { type Memories, TOOLS, type Tool } from "./tools.js";
import { LineTransport } from "./transport.js";

/** For a server without a folder of memories. They end with the process. */
function temporaryMemories(): Memories {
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

function realFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${path} is not a folder`);
  return realpathSync.native(path);
}

export function runMcp(
  paths: string[],
  { memories: folder, ...allowed }: Partial<Access> & { memories?: string },
): void {
  if (allowed.allowPrivate && !allowed.allowUrls) throw new UsageError("--allow-private needs --allow-urls");
  const folders = paths.map(realFolder);
  const memories = folder ? new NamedMemories(resolve(folder)) : temporaryMemories();
  // A client's working folder is arbitrary, and relative paths make short citations.
  if (folders.length > 0) process.chdir(folders[0]);
  const transport = new LineTransport();
  serveStdio(() => createServer({ ...allowed, folders }, memories, transport), {
    transport,
    onerror: (error) => tell(error.message),
  });
}

function createServer(access: Access, memories: Memories, transport: LineTransport): McpServer {
  async function call(
    tool: Tool,
    input: Fields,
    { mcpReq: { id, signal } }: ServerContext,
  ): Promise<CallToolResult> {
    try {
      const { text, structured, markRead } = await tool.run(input, access, memories);
      if (markRead) {
        // Lets in what the client has sent during the work: a cancellation, or the end of its input.
        await setTimeout().then(() => setImmediate());
        const name = input.memory as string;
        if (!signal.aborted) {
          transport.whenDelivered(id, async () => {
            memories.remember(name, markRead);
            await memories.save?.(name);
          });
        }
      }
      return { content: [{ type: "text", text }], structuredContent: structured };
    } catch (error) {
      const text = withoutSecrets(clipped(describeFailure(error).message, LONGEST_STRING));
      return { content: [{ type: "text", text }], isError: true };
    }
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
    server.registerTool(name, settings, (input, context) => call(tool, input, context));
  }
  return server;
}
