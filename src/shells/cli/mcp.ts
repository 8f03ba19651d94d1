import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { MAX_BYTES } from "../../formats/input.js";
import { TemporaryMemories } from "../mcp/memories.js";
import { createServer } from "../mcp/server.js";
import { NamedMemories } from "../node/named-memories.js";
import { UsageError } from "./failure.js";
import { tell } from "./output.js";

interface McpFlags {
  memories?: string;
  allowUrls?: boolean;
  allowPrivate?: boolean;
}

function realFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${path} is not a folder`);
  return realpathSync.native(path);
}

export function runMcp(paths: string[], { memories: folder, ...allowed }: McpFlags): void {
  if (allowed.allowPrivate && !allowed.allowUrls) throw new UsageError("--allow-private needs --allow-urls");
  const folders = paths.map(realFolder);
  const memories = folder ? new NamedMemories({ folder: resolve(folder) }) : new TemporaryMemories();
  // A client's working folder is arbitrary, and relative paths make short citations.
  if (folders.length > 0) process.chdir(folders[0]);
  serveStdio(() => createServer({ folders, ...allowed }, memories), {
    transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_BYTES }),
    onerror: (error) => tell(error.message),
  });
}
