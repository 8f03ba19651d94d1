// A load generator on a bare socket. Node's own client costs as much as the server does, and shares its cores.
import { once } from "node:events";
import { connect } from "node:net";

/** A whole request, in bytes. */
export function postOf(path, body) {
  const head = `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), body]);
}

/** A kept connection, for one request at a time. `send` resolves when the whole of a 200 response has come. */
export async function connectClient(url) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port, noDelay: true }).setEncoding("latin1");
  await once(socket, "connect");
  let received = "";
  let pending;
  socket.on("close", () => pending?.reject(new Error("The server closed the connection.")));
  socket.on("data", (chunk) => {
    received += chunk;
    const head = /^HTTP\/1\.1 (\d+).*?content-length: (\d+).*?\r\n\r\n/is.exec(received);
    if (!head || received.length < head[0].length + Number(head[2])) return;
    if (head[1] === "200") pending.resolve({ time: performance.now() - pending.started });
    else pending.reject(new Error(`The server answered: ${received}`));
    received = "";
  });
  return {
    send: (request) =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject, started: performance.now() };
        socket.write(request);
      }),
    close: () => socket.destroy(),
  };
}
