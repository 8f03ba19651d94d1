import { duration } from "./report.js";
import { importSource } from "./source.js";

const [WIDTH, LEFT, RIGHT, TOP, ROW, BAR] = [760, 210, 80, 44, 28, 18];

/** A bar for each `{ name, time, ours }`, from zero on a linear scale, so that lengths compare as times do. */
export async function barChart(title, bars) {
  const { element, label, svgDocument } = await importSource("src/research/plot.ts");
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(...bars.map(({ time }) => time));
  const bottom = TOP + bars.length * ROW;
  const rows = bars.flatMap(({ name, time, ours }, index) => {
    const middle = TOP + (index + 0.5) * ROW;
    const box = { x: LEFT, y: middle - BAR / 2, width: time * scale, height: BAR };
    return [
      label(LEFT - 8, middle + 4, name, "end"),
      element("rect", { ...box, class: ours ? "series0" : "series1", fill: "currentColor" }),
      label(LEFT + box.width + 6, middle + 4, duration(time), "start"),
    ];
  });
  return svgDocument(title, { width: WIDTH, height: bottom + 16 }, [
    element("text", { x: 16, y: 26, "font-weight": "bold" }, title),
    element("line", { class: "rule", x1: LEFT, x2: LEFT, y1: TOP, y2: bottom }),
    ...rows,
  ]);
}
