import type { Document } from "../../../task/types.js";
import { type Child, find, html } from "../dom.js";
import { counted } from "../format.js";
import type { Place, Report } from "../messages.js";
import { announce, offerUndo } from "../notices.js";
import { Card } from "./card.js";
import { exampleDrafts } from "./example.js";
import { readFile } from "./files.js";
import { type Intake, setUpIntake } from "./intake.js";
import { Shelf } from "./shelf.js";
import {
  type Draft,
  dateOf,
  MOST_CHARACTERS,
  SET_LABELS,
  type SetName,
  type Source,
  TOO_MUCH,
} from "./source.js";

const SETS = ["previous", "current"] as const;

const describe = (sources: Source[]) =>
  sources.length === 1 ? `“${sources[0].name}”` : counted(sources.length, "document");

/** The documents of both sets, and all that can be done to them. */
export class Desk implements Intake {
  private sources: Source[] = [];
  private made = 0;
  private untitled = 0;
  private marks: Report["marks"] = new Map();
  private language = "en";
  private readonly shelves: Record<SetName, Shelf>;

  constructor(private readonly changed: () => void) {
    const makeCard = (source: Source) => this.makeCard(source);
    this.shelves = { previous: new Shelf("previous", makeCard), current: new Shelf("current", makeCard) };
    setUpIntake(this);
    find("#clear").addEventListener("click", () => this.remove(this.sources));
    find("#mark-read").addEventListener("click", () => {
      this.move(this.inSet("current"), "previous");
      this.shelves.current.focus();
    });
    find("#restore").addEventListener("click", () => {
      this.loadExample();
      find("#clear").focus();
    });
  }

  get characters(): number {
    return this.sources.reduce((sum, { text }) => sum + text.length, 0);
  }

  /** The documents as a task takes them. */
  sets(): Record<SetName, Document[]> {
    const documents = (set: SetName) => this.inSet(set).map(({ id, text, date }) => ({ id, text, date }));
    return { previous: documents("previous"), current: documents("current") };
  }

  credit(place: Place): Child[] {
    const source = this.sourceAt(place);
    return source ? [html("bdi", {}, source.name), source.date && " · ", dateOf(source)] : [];
  }

  reveal(place: Place): void {
    const source = this.sourceAt(place);
    if (source) this.cardOf(source).reveal(place.start);
  }

  showMarks(marks: Report["marks"], language = "en"): void {
    this.marks = marks;
    this.language = language;
    for (const set of SETS) {
      for (const [{ id }, card] of this.shelves[set].cards) card.showMarks(marks.get(id) ?? [], language);
    }
  }

  loadExample(): void {
    for (const set of SETS) this.add(set, exampleDrafts(set));
  }

  write(set: SetName): void {
    for (const source of this.add(set, [{ text: "" }])) this.cardOf(source).setEditing(true);
  }

  takeText(set: SetName, text: string): void {
    if (this.admits(set, text.length)) this.present(this.add(set, [{ text }]));
  }

  async takeFiles(set: SetName, files: File[]): Promise<void> {
    const drafts: Draft[] = [];
    const problems: string[] = [];
    let room = MOST_CHARACTERS - this.characters;
    for (const file of files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
      const draft = await readFile(file);
      if (typeof draft === "string") problems.push(draft);
      else if (draft.text.length > room) problems.push(`${file.name} does not fit: ${TOO_MUCH}`);
      else {
        drafts.push(draft);
        room -= draft.text.length;
      }
    }
    if (drafts.length > 0) this.present(this.add(set, drafts));
    this.shelves[set].complain(problems);
  }

  private inSet(name: SetName): Source[] {
    return this.sources.filter(({ set }) => set === name);
  }

  private sourceAt({ document }: Place): Source | undefined {
    return this.sources.find(({ id }) => id === document);
  }

  private cardOf(source: Source): Card {
    return this.shelves[source.set].cardOf(source);
  }

  private makeCard(source: Source): Card {
    const card = new Card(source, {
      admits: (characters) => this.admits(source.set, characters),
      edited: this.changed,
      move: () => {
        this.move([source], source.set === "current" ? "previous" : "current");
        this.cardOf(source).focus();
      },
      remove: () => this.remove([source]),
    });
    card.showMarks(this.marks.get(source.id) ?? [], this.language);
    return card;
  }

  private admits(set: SetName, characters: number): boolean {
    const fits = this.characters + characters <= MOST_CHARACTERS;
    this.shelves[set].complain(fits ? [] : [`That text does not fit: ${TOO_MUCH}`]);
    return fits;
  }

  private add(set: SetName, drafts: Draft[]): Source[] {
    const added = drafts.map((draft) => {
      return { ...draft, set, id: String(++this.made), name: draft.name ?? `Document ${++this.untitled}` };
    });
    this.arrange([...this.sources, ...added]);
    return added;
  }

  private present(added: Source[]): void {
    this.cardOf(added[0]).focus();
    announce("documents", `Added ${describe(added)} to ${SET_LABELS[added[0].set]}.`);
  }

  private move(moved: Source[], set: SetName): void {
    for (const source of moved) source.set = set;
    this.arrange(this.sources);
    announce("documents", `Moved ${describe(moved)} to ${SET_LABELS[set]}.`);
  }

  private remove(removed: Source[]): void {
    const gone = new Set(removed);
    const shelf = this.shelves[removed.length === 1 ? removed[0].set : "current"];
    this.arrange(this.sources.filter((source) => !gone.has(source)));
    shelf.focus();
    const undo = () => {
      this.arrange([...this.sources, ...removed].sort((a, b) => Number(a.id) - Number(b.id)));
      this.present(removed);
    };
    offerUndo({ message: `Removed ${describe(removed)}.`, undo, refocus: () => shelf.focus() });
  }

  private arrange(sources: Source[]): void {
    this.sources = sources;
    // A card that is made before the next summary must not show the last one's marks.
    this.marks = new Map();
    for (const set of SETS) {
      this.shelves[set].show(this.inSet(set));
      this.shelves[set].complain([]);
    }
    const hasExample = sources.some(({ example }) => example);
    find("#example-note").hidden = !hasExample;
    find("#restore").hidden = hasExample;
    find("#clear").hidden = sources.length === 0;
    find("#clear").textContent = hasExample ? "Clear all and use your own text" : "Clear all";
    find("#mark-read").hidden = this.inSet("current").length === 0;
    this.changed();
  }
}
