import { loadPacks } from "#load-packs";
import { packs, SHIPPED } from "../../text/language.js";

let loaded: ReturnType<typeof loadPacks> | undefined;

/** Makes every shipped pack work unregistered. None is loaded until one is used. */
export function providePacks(): void {
  for (const code of SHIPPED.split(" ")) {
    if (packs.has(code)) continue;
    packs.set(code, () => {
      loaded ??= loadPacks();
      return loaded[code];
    });
  }
}
