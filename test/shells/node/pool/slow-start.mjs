// The pool's own jobs, in a worker that takes long to start.
export { call } from "../../../../dist/worker.js";

await new Promise((resolve) => setTimeout(resolve, 3000));
