// DOCX and PDF store a symbol by its place in a font. Without these tables, 5 μg would be 5 g, and a tick would be ü.

/** Runs of each font's encoding, by their first code. Of the pictorial fonts, only the ticks, crosses and boxes. */
const RUNS: Record<string, [number, string][]> = {
  Symbol: [
    [0x21, "!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"],
    [0x61, "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"],
    [0xa2, "′≤⁄∞"],
    [0xab, "↔←↑→↓°±″≥×∝∂•÷≠≡≈…"],
  ],
  Wingdings: [
    [0x6f, "☐☐☐☐"],
    [0x78, "☒"],
    [0xa8, "☐"],
    [0xfb, "✗✓☒☑"],
  ],
  "Wingdings 2": [
    [0x4f, "✗✓☒☑☒☒"],
    [0xa3, "☐"],
  ],
};

/** The character at a code, which may have 0xF000 added. */
export function symbol(font: string, code: number): string {
  const runs = Object.hasOwn(RUNS, font) ? RUNS[font] : [];
  const [first = 0, characters = ""] = runs.findLast(([start]) => start <= (code & 0xff)) ?? [];
  return characters[(code & 0xff) - first] ?? "";
}
