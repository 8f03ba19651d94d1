import { TidingsError } from "../../../task/errors.js";
import { packs, SHIPPED } from "../../../text/language.js";
import { registerLanguage } from "../../../text/register.js";
import type { Race, Reply, Report, Request } from "../messages.js";
import { race } from "./race.js";
import { report } from "./report.js";

const send = (reply: Reply<Report | Race>) => self.postMessage(reply);

async function loadLanguage(code = "en"): Promise<void> {
  if (packs.has(code) || !SHIPPED.split(" ").includes(code)) return;
  // The build makes a file of each pack that this pattern matches.
  const module = await import(`../../../languages/packs/${code}.ts`).catch(() => {
    throw new Error("The language could not be loaded. Check the connection and choose it again.");
  });
  registerLanguage(module[code]);
}

self.addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    await loadLanguage(data.task.language);
    send({ kind: "started" });
    const result =
      data.job === "summary"
        ? report(data.task)
        : race(data.task, data.tolerance, (result) => send({ kind: "progress", result }));
    send({ kind: "done", result });
  } catch (error) {
    if (error instanceof TidingsError) send({ kind: "refused", message: error.message, field: error.field });
    else send({ kind: "crashed", message: error instanceof Error ? error.message : String(error) });
  }
});
