import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { fromLines, startServer, task, toLines } from "./support.js";

test("closing finishes uploads and batches, drops idle connections, and refuses new ones", async () => {
  const { open, connect, get, close } = await startServer();
  const [unused, kept] = [await connect(), await connect()];
  kept.write("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
  await once(kept, "data");
  const single = open("/summarize", { expect: "100-continue", connection: "keep-alive" });
  await once(single.upload, "continue");
  const batch = open("/batch", { connection: "keep-alive" });
  await batch.response;

  const closed = close();
  await Promise.all([unused, kept].map((socket) => once(socket.resume(), "close")));
  await expect(get("/health")).rejects.toThrow();
  single.upload.end(JSON.stringify(task(1)));
  batch.upload.end(toLines([task(2), task(3)]));
  expect((await single.response).headers.connection).toBe("close");
  expect(JSON.parse(await single.read()).id).toBe("t1");
  expect(fromLines(await batch.read()).map(({ id }) => id)).toEqual(["t2", "t3"]);
  await closed;
});

test("closing does not cut off a response that is still being sent", async () => {
  const { open, close } = await startServer();
  const { upload, response } = open("/summarize");
  upload.end(JSON.stringify({ ...task(1), id: "x".repeat(15e6) }));
  const unread = await response;
  const closed = close();
  expect(JSON.parse(await text(unread)).id).toHaveLength(15e6);
  await closed;
});
