// The other end of `inFreshProcess`. The result has a descriptor of its own, so that a peer may print.
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

const [module, name] = process.argv.slice(2);
const argument = await json(process.stdin);
const exported = await import(module);
writeFileSync(3, JSON.stringify(await exported[name](argument)));
