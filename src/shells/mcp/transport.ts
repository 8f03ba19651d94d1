// The SDK's own transport drops a bad line without an answer, and cannot say whether a reply was taken.
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import { isRecord } from "../../task/check.js";
import { print } from "../cli/output.js";
import { type Line, parseLine, readLines } from "../node/json-lines.js";

/** A cancellation can cross the reply, which the client then ignores. So a reply counts after this many milliseconds. */
const CROSSING_TIME = 50;

const write = (message: object) => print(`${JSON.stringify(message)}\n`);

/** A JSON-RPC message a line, over standard input and output. */
export class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onerror?: (error: Error) => void;
  /** By request, what is to be done if its reply arrives. */
  private readonly receipts = new Map<unknown, { action(): Promise<void>; isSent?: boolean }>();
  private hasEnded = false;

  async start(): Promise<void> {
    this.listen().catch(this.onerror);
  }

  async close(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    await write(message);
    const receipt = isJSONRPCResultResponse(message) && this.receipts.get(message.id);
    if (!receipt || this.hasEnded) return;
    receipt.isSent = true;
    setTimeout(() => setImmediate(() => this.confirm()), CROSSING_TIME);
  }

  whenDelivered(request: RequestId, action: () => Promise<void>): void {
    this.receipts.set(request, { action });
  }

  private confirm(): void {
    for (const [request, { action, isSent }] of this.receipts)
      if (isSent && this.receipts.delete(request)) action().catch(this.onerror);
  }

  private async listen(): Promise<void> {
    for await (const line of readLines(process.stdin)) {
      const message = this.parse(line);
      if (!message) continue;
      if (isJSONRPCRequest(message)) this.confirm();
      else if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
        this.receipts.delete(message.params?.requestId);
      }
      this.onmessage?.(message);
    }
    this.confirm();
    this.hasEnded = true;
  }

  private parse(line: Line): JSONRPCMessage | undefined {
    let value: unknown;
    try {
      value = parseLine(line);
      return parseJSONRPCMessage(value);
    } catch (cause) {
      const { id = null, method, params } = isRecord(value) ? value : ({} as Record<string, unknown>);
      let error = { code: ProtocolErrorCode.InvalidRequest, message: "The line is no JSON-RPC 2.0 request." };
      if (value === undefined)
        error = { code: ProtocolErrorCode.ParseError, message: (cause as Error).message };
      else if (method && params !== undefined && !isRecord(params)) {
        error = { code: ProtocolErrorCode.InvalidParams, message: "params must be an object." };
      }
      // A notification is never answered.
      if (id !== null || typeof method !== "string") void write({ jsonrpc: "2.0", id, error });
    }
  }
}
