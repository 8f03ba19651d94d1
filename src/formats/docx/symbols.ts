// Word stores what is inserted from the Symbol font by its place in that font. Without it, 5 μg would be 5 g.

/** Runs of the font's encoding, by their first code. */
const RUNS: [number, string][] = [
  [0x2b, "+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"],
  [0x61, "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"],
  [0xa2, "′≤⁄∞"],
  [0xab, "↔←↑→↓°±″≥×∝∂•÷≠≡≈…"],
];

/** The character of a `w:sym`, whose code is in hexadecimal and may have 0xF000 added. Pictorial fonts give none. */
export function symbol({ font, char }: Record<string, string>): string {
  if (font !== "Symbol") return "";
  const code = Number.parseInt(char, 16) & 0xff;
  const [first = 0, characters = ""] = RUNS.findLast(([start]) => start <= code) ?? [];
  return characters[code - first] ?? "";
}
