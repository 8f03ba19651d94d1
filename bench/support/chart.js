import { duration } from "./report.js";
import { importSource } from "./source.js";

const [WIDTH, LEFT, RIGHT, TOP, ROW, BAR] = [760, 210, 80, 44, 28, 18];

/** A bar for each `{ name, time, ours }`, from zero on a linear scale, so that lengths compare as times do. */
export async function barChart(title, bars) {
  const { COLOURS, label, svgDocument } = await importSource("src/research/plot.ts");
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(...bars.map(({ time }) => time));
  const bottom = TOP + bars.length * ROW;
  const rows = bars.flatMap(({ name, time, ours }, index) => {
    const middle = TOP + (index + 0.5) * ROW;
    const width = Math.round(time * scale);
    return [
      label(LEFT - 8, middle + 4, name, "end"),
      `<rect x="${LEFT}" y="${middle - BAR / 2}" width="${width}" height="${BAR}" fill="${COLOURS[ours ? 0 : 1]}"/>`,
      label(LEFT + width + 6, middle + 4, duration(time), "start"),
    ];
  });
  return svgDocument(title, WIDTH, bottom + 16, rows);
}
