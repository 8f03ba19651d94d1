import { find } from "../dom.js";
import { counted, whole } from "../format.js";
import { showError } from "../notices.js";
import type { Card } from "./card.js";
import type { SetName, Source } from "./source.js";

/** Cards are made this many at a time, so that a thousand dropped files do not freeze the page. */
const BATCH = 10;

/** The column of one set. */
export class Shelf {
  readonly cards = new Map<Source, Card>();
  private readonly element: HTMLElement;
  private sources: Source[] = [];
  private limit = BATCH;

  constructor(
    set: SetName,
    private readonly makeCard: (source: Source) => Card,
  ) {
    this.element = find(`#${set}`);
    this.element.append(find<HTMLTemplateElement>("#intake").content.cloneNode(true));
    find(".more", this.element).addEventListener("click", () => {
      const next = this.sources.find((source) => !this.cards.has(source));
      this.limit += BATCH;
      this.show(this.sources);
      if (next) this.cardOf(next).focus();
    });
  }

  /** Cards that stay are not touched, so that they keep their focus and what is being typed. */
  show(sources: Source[], wanted?: Source): void {
    this.sources = sources;
    const present = new Set(sources);
    for (const [source, card] of this.cards) {
      if (present.has(source)) continue;
      card.element.remove();
      this.cards.delete(source);
    }
    const list = find(".cards", this.element);
    const shown = sources.filter(
      (source, i) => i < this.limit || source === wanted || this.cards.has(source),
    );
    for (const [index, source] of shown.entries()) {
      if (this.cards.has(source)) continue;
      const card = this.makeCard(source);
      this.cards.set(source, card);
      list.insertBefore(card.element, list.children[index] ?? null);
    }
    const more = find(".more", this.element);
    more.hidden = shown.length === sources.length;
    more.textContent = `Show more (${counted(sources.length - shown.length, "document")} not shown)`;
    find(".count", this.element).textContent = whole(sources.length);
  }

  cardOf(source: Source): Card {
    if (!this.cards.has(source)) this.show(this.sources, source);
    return this.cards.get(source) as Card;
  }

  /** Shows the first few problems, or with none, clears the last. */
  complain(problems: string[]): void {
    const rest = problems.length > 5 ? [`And ${counted(problems.length - 5, "more file")}.`] : [];
    const error = find(".error", this.element);
    showError(error, [...problems.slice(0, 5), ...rest].join("\n"));
    if (problems.length > 0) error.scrollIntoView({ block: "nearest" });
  }

  focus(): void {
    find("h2", this.element).focus();
  }
}
