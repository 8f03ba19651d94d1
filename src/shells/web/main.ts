import { Desk } from "./documents/desk.js";
import { find } from "./dom.js";
import { linkedPlace } from "./quotes.js";
import { RacePanel } from "./race/panel.js";
import { setReportState, showReport } from "./report.js";
import { Runner } from "./runner.js";
import { readSettings, setUpSettings, showFailure } from "./settings.js";
import { setUpTabs } from "./tabs.js";

/** Past this many characters, work waits for a pause in the typing. */
const LARGE = 200_000;
const PAUSE_MS = 300;

const desk = new Desk(update);
const race = new RacePanel(() => {
  const { topic, language } = readSettings();
  return { ...desk.sets(), topic, language };
});
const summaries = new Runner("summary", {
  result(report) {
    const { language } = readSettings();
    showFailure();
    showReport(report, (place) => desk.credit(place), language);
    desk.showMarks(report.marks, language);
  },
  failure(failure) {
    showFailure(failure);
    setReportState("failed");
  },
});

function update(): void {
  setReportState("busy");
  summaries.run({ task: { ...desk.sets(), ...readSettings() } }, desk.characters > LARGE ? PAUSE_MS : 0);
  race.outdate();
}

setUpSettings(update);
setUpTabs(find("[role=tablist]"), (id) => race.setVisible(id === "race-tab"));
// A link's target may be in a part of its document that is not on the page yet, so the browser cannot follow it.
find("#summary-panel").addEventListener("click", (event) => {
  const target = event.target as Element;
  const place = linkedPlace(target);
  const back = target.closest<HTMLAnchorElement>("a.number");
  if (place || back) event.preventDefault();
  if (place) desk.reveal(place);
  else if (back) document.querySelector<HTMLElement>(`${back.hash} .quote`)?.focus();
});
desk.loadExample();
