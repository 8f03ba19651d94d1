import { useEffect } from "preact/hooks";
import { Race } from "../race/race.js";
import { announcement } from "../state/notices.js";
import { followChanges, VIEWS, view } from "../state/result.js";
import { storageProblem } from "../state/storage.js";
import { Documents } from "./documents.js";
import { Intake, takeDropsAndPastes } from "./intake.js";
import { ResultView } from "./result.js";
import { SourceDialog } from "./source.js";

const STORAGE_PROBLEMS = {
  refused: "This browser does not let the page store anything.",
  full: "This browser has no room left to store your latest changes. Remove some documents to make room.",
};

export function App() {
  useEffect(followChanges, []);
  useEffect(takeDropsAndPastes, []);
  const shown = view.value;
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="32" height="32" />
          tidings
        </h1>
        <p>What is new since you last read?</p>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, label]) => (
            <a key={name} href={`#${name}`} aria-current={name === shown ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {storageProblem.value && (
          <p class="error" role="alert">
            {STORAGE_PROBLEMS[storageProblem.value]} Everything on screen still works until you close this
            tab, and “Save memory” keeps what you have read.
          </p>
        )}
        {shown === "race" ? (
          <Race />
        ) : (
          <div class="workspace">
            <Intake />
            <ResultView view={shown} />
            <Documents />
          </div>
        )}
        <SourceDialog />
        <p class="unseen" role="status">
          {announcement}
        </p>
      </main>
    </>
  );
}
