import { render } from "preact";
import { showExample } from "./state/documents.js";
import { load, stored } from "./state/storage.js";
import { App } from "./views/app.js";

// The first click of a double click moves or removes a row, and the second would land on whatever took its place.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || (event.target as Element).closest("input, label, select, .repeatable")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

await load();
if (stored.value.size === 0) showExample();
render(<App />, document.getElementById("app") as HTMLElement);

// Browsers allow this only over HTTPS and on localhost. Elsewhere the page works, though not offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});
