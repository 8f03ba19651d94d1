import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer, temporaryMemories } from "../mcp/server.js";
import { LineTransport } from "../mcp/transport.js";
import { NamedMemories } from "../node/named-memories.js";
import { print, tell, UsageError } from "./output.js";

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
  const memories = folder ? new NamedMemories({ folder: resolve(folder) }) : temporaryMemories();
  // A client's working folder is arbitrary, and relative paths make short citations.
  if (folders.length > 0) process.chdir(folders[0]);
  const transport = new LineTransport(process.stdin, print);
  serveStdio(() => createServer({ folders, ...allowed }, memories, transport), {
    transport,
    onerror: (error) => tell(error.message),
  });
}
