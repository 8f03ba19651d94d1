import { find } from "./dom.js";

/** The ARIA tabs pattern: one stop for Tab, and arrows, Home and End to choose. */
export function setUpTabs(list: HTMLElement, chosen: (id: string) => void): void {
  const tabs = [...list.querySelectorAll<HTMLElement>("[role=tab]")];
  const choose = (choice: HTMLElement) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === choice));
      tab.tabIndex = tab === choice ? 0 : -1;
      find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== choice;
    }
    choice.focus();
    chosen(choice.id);
  };
  for (const [index, tab] of tabs.entries()) {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      if (!(event.key in targets) || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(tabs.at(targets[event.key]) ?? tab);
    });
  }
}
