import type { MethodName } from "../../../engine/methods/index.js";
import type * as packs from "../../../languages/packs.js";
import type { Category } from "../../../task/types.js";
import { languageName } from "../format.js";
import { type Item, nameOf, versionNames } from "../state/documents.js";
import { comparable, versions } from "../state/result.js";
import { change, type Settings, settings, TOPICS } from "../state/settings.js";
import type { View } from "../worker/reports.js";
import { Choice, NumberField, TextField } from "./fields.js";

// The types make the compiler insist on a label for all that the library has.
const CATEGORIES: Record<Category | "", string> = {
  "": "None",
  accident: "Accident or disaster",
  attack: "Attack",
  health: "Health and safety",
  resources: "Endangered resources",
  trial: "Trial or investigation",
};
const METHODS: Record<MethodName, string> = {
  auto: "Auto",
  qpsum: "QPSum",
  qcqpsum: "QCQPSum",
  ddrank: "Decayed DivRank",
  divrank: "DivRank",
  mrsp: "MRSP",
  pnr2: "PNR²",
  lexrank: "LexRank",
  textrank: "TextRank",
  mmr: "MMR",
  smmr: "SMMR",
  relevance: "Relevance",
  coverage: "Coverage",
  lead: "Lead",
};
const CODES: (keyof typeof packs | "en" | "und")[] = [
  "en",
  "ar",
  "zh",
  "nl",
  "fr",
  "de",
  "hi",
  "it",
  "ja",
  "ko",
  "pt",
  "ru",
  "es",
  "sv",
  "th",
  "und",
];
const LANGUAGES = { "": "Detect", ...Object.fromEntries(CODES.map((code) => [code, languageName(code)])) };
const ENCODINGS = {
  "": "Unicode (UTF-8)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1256": "Arabic",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  "windows-874": "Thai",
};
const THRESHOLDS: [number, string][] = [
  [0.3, "What may be known"],
  [0.5, "What is probably known"],
  [0.8, "What is surely known"],
  [1, "Only repeats"],
];

/** The props that tie a field to a setting. */
export function bound<Name extends keyof Settings>(name: Name) {
  return { value: settings.value[name], onChange: (value?: Settings[Name]) => change({ [name]: value }) };
}

/** Versions share their title, so a file goes by its name. */
function fileNameOf(item: Item): string {
  return item.document.format === "feed"
    ? nameOf(item)
    : (versionNames.value.get(item.key) ?? item.document.id);
}

/** Stands above a comparison whose direction is only a guess. */
export function OrderQuestion() {
  const { pair, isGuess } = versions.value;
  const answer = ([before, after]: Item[]) => {
    change({ before: before.key, after: after.key });
    document.getElementById("result-title")?.focus();
  };
  return isGuess ? (
    <div class="question actions">
      <p>
        <strong>Which is the earlier version?</strong> No date tells, so the order below is a guess.
      </p>
      {[pair, pair.toReversed()].map((order) => (
        <button key={order[0].key} type="button" onClick={() => answer(order)}>
          {fileNameOf(order[0])} is earlier
        </button>
      ))}
    </div>
  ) : null;
}

function VersionChoice() {
  const [before, after] = versions.value.pair.map(({ key }) => key);
  if (!after) return null;
  const options = comparable.value.map((item): [string, string] => [
    item.key,
    fileNameOf(item) + (item.read === undefined ? "" : " (read)"),
  ]);
  return (
    <div class="fields versions">
      <Choice
        label="Earlier version"
        value={before}
        options={options}
        onChange={(key) => change({ before: key, after })}
      />
      <Choice
        label="Later version"
        value={after}
        options={options}
        onChange={(key) => change({ before, after: key })}
      />
      <button type="button" onClick={() => change({ before: after, after: before })}>
        Swap
      </button>
    </div>
  );
}

const named = <Name extends string>(...names: Name[]) => names.map((name): [Name, string] => [name, name]);

export function SettingsForm({ view }: { view: View }) {
  const { unit, wholeStory, language, category, method, mute } = settings.value;
  const hasLength = view === "summary" || view === "timeline";
  const summarizes = view !== "compare";
  // Settings outlast the visit in which they were chosen, so those that are folded away are named.
  const inForce = [
    language && languageName(language),
    view === "summary" && category && CATEGORIES[category as Category],
    summarizes && method !== "auto" && METHODS[method as MethodName],
    view === "digest" && mute && `muting ${mute}`,
  ].filter(Boolean);
  return (
    <section class="settings" aria-label="Settings">
      {view === "compare" && <VersionChoice />}
      <div class="fields">
        <TextField label="Topic or question" placeholder="Anything" {...bound(TOPICS[view])} />
        {hasLength && <NumberField label={unit === "words" ? "Words" : "Sentences"} {...bound(unit)} />}
        {view === "digest" && <NumberField label="Words in all" {...bound("totalWords")} />}
        {view === "timeline" && (
          <Choice label="Period" options={named("day", "week", "month")} {...bound("by")} />
        )}
      </div>
      {view === "timeline" && (
        <label class="check">
          <input type="checkbox" checked={wholeStory} onChange={() => change({ wholeStory: !wholeStory })} />
          Include what I have read
        </label>
      )}
      <details>
        <summary>More settings{inForce.length > 0 && `: ${inForce.join(", ")}`}</summary>
        <div class="fields">
          {view === "digest" && (
            <TextField label="Mute" placeholder="Words, with commas" {...bound("mute")} />
          )}
          {hasLength && <Choice label="Length in" options={named("words", "sentences")} {...bound("unit")} />}
          <Choice label="Language" options={Object.entries(LANGUAGES)} {...bound("language")} />
          {view === "summary" && (
            <Choice label="Category" options={Object.entries(CATEGORIES)} {...bound("category")} />
          )}
          {summarizes && <Choice label="Method" options={Object.entries(METHODS)} {...bound("method")} />}
          {summarizes && <Choice label="Leave out" options={THRESHOLDS} {...bound("knownThreshold")} />}
          <Choice label="Encoding of text files" options={Object.entries(ENCODINGS)} {...bound("encoding")} />
        </div>
      </details>
    </section>
  );
}
