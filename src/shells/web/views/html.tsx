import { type HTMLAttributes, h } from "preact";

/** An element filled by a renderer of src/report/html. Those escape all text, and the page's policy backs them up. */
export function Html({
  tag = "div",
  html,
  ...props
}: { tag?: string; html: string } & HTMLAttributes<HTMLElement>) {
  return h(tag, { ...props, dangerouslySetInnerHTML: { __html: html } });
}
