declare const EXAMPLE: Record<"previous" | "current", { text: string }[]>;

// A worker started from a blob inherits the page's policy; one started from its URL would have none.
const source = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), {
  type: "module",
});
worker.onmessage = ({ data }) => document.getElementById("summary")?.append(data);
worker.postMessage({
  previous: EXAMPLE.previous.map(({ text }) => text),
  current: EXAMPLE.current.map(({ text }) => text),
});
