/** "1 story", "2 stories". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function titleOf(kind: string, subject?: string): string {
  return subject?.trim() ? `${kind}: ${subject.trim()}` : kind;
}

/** Shortens text to `length` characters, the last of them an ellipsis. */
export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff ]$/, "")}…` : text;
}

/** "a, b and 3 more". */
export function listed(names: string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
