const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export function whole(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** To two significant digits, which is as much as a browser's clock can tell. */
export function duration(milliseconds: number): string {
  const rounded = Number(milliseconds.toPrecision(2));
  if (rounded >= 1000) return `${rounded / 1000} s`;
  return rounded >= 0.1 ? `${rounded} ms` : `${Number((rounded * 1000).toPrecision(2))} µs`;
}

export function day(date: string): string {
  return DAY.format(new Date(date));
}
