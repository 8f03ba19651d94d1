import { find } from "../dom.js";
import type { SetName } from "./source.js";

export interface Intake {
  write(set: SetName): void;
  takeText(set: SetName, text: string): void;
  takeFiles(set: SetName, files: File[]): void;
}

const within = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** The set under the pointer or with the focus. Elsewhere on the page, a document is taken as new. */
const setAt = (event: Event) => (within(event, ".shelf")?.id ?? "current") as SetName;

/** Text that is pasted or dropped into a field belongs to the field. */
function isOurs(event: Event, data: DataTransfer | null): data is DataTransfer {
  return data !== null && (data.types.includes("Files") || !within(event, "input, textarea"));
}

function highlight(set?: SetName): void {
  for (const shelf of document.querySelectorAll(".shelf")) shelf.classList.toggle("target", shelf.id === set);
}

/** The ways in: two buttons on each shelf, and pasting or dropping anywhere. */
export function setUpIntake(intake: Intake): void {
  for (const shelf of document.querySelectorAll(".shelf")) {
    const set = shelf.id as SetName;
    const picker = find<HTMLInputElement>("[type=file]", shelf);
    find(".write", shelf).addEventListener("click", () => intake.write(set));
    find(".pick", shelf).addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      intake.takeFiles(set, [...(picker.files ?? [])]);
      // Or choosing the same file again would be no change.
      picker.value = "";
    });
  }

  const take = (event: Event, text: string, files: File[]) => {
    event.preventDefault();
    if (find("#summary-panel").hidden) find("#summary-tab").click();
    if (files.length > 0) intake.takeFiles(setAt(event), files);
    else if (text.trim()) intake.takeText(setAt(event), text);
  };
  document.addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!data || within(event, "input, textarea")) return;
    // A word processor puts a picture of the text on the clipboard too.
    const text = data.getData("text/plain");
    const files = [...data.files].filter(({ type }) => !(text && type.startsWith("image/")));
    take(event, text, files);
  });

  // Dragging a link or a selection within the page adds nothing.
  let fromPage = false;
  document.addEventListener("dragstart", () => {
    fromPage = true;
  });
  document.addEventListener("dragend", () => {
    fromPage = false;
  });
  document.addEventListener("dragover", (event) => {
    if (fromPage || !isOurs(event, event.dataTransfer)) return;
    event.preventDefault();
    highlight(setAt(event));
  });
  document.addEventListener("dragleave", () => highlight());
  document.addEventListener("drop", (event) => {
    const data = event.dataTransfer;
    highlight();
    if (!fromPage && isOurs(event, data)) take(event, data.getData("text/plain"), [...data.files]);
  });
}
