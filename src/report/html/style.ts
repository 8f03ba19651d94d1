/** The colours, and the look of an entry. The build puts these rules at the head of the web page's style sheet too. */
export const SHARED_STYLE = `
:root {
  color-scheme: light dark;
  --page: #faf8f4; --card: #fff; --ink: #1f2328; --faint: #62666d; --rule: #e0dcd3; --link: #1c5a96;
  --mark: #fdf0b8; --added: #d3f2da; --removed: #fde0dc; --green: #1a6b35; --red: #a5301f;
  --serif: Charter, "Iowan Old Style", "Sitka Text", Cambria, Georgia, serif;
  --sans: system-ui, "Segoe UI", Helvetica, Arial, sans-serif; --small: .875rem;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #16181c; --card: #1e2126; --ink: #e5e3de; --faint: #a0a4ab; --rule: #353941; --link: #8dbcf0;
    --mark: #4d421a; --added: #1d472b; --removed: #562a26; --green: #86d69d; --red: #f4a497;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: .9375rem/1.5 var(--sans); overflow-wrap: anywhere; }
p { margin: 0; }
a { color: var(--link); text-underline-offset: .18em; }
.hint, .credit, .label { color: var(--faint); font-size: var(--small); }
.credit { margin: .15rem 0 0; }
.label { font-weight: 600; }
.added .now .label { color: var(--green); }
.removed .now .label { color: var(--red); }
.aspect { margin: .9rem 0 .3rem; color: var(--link); font: 600 var(--small) var(--sans); }
.aspect::first-letter { text-transform: uppercase; }
.entries > li { padding: .85rem 0; border-top: 1px solid var(--rule); }
.quote { color: inherit; font: 1.16rem/1.5 var(--serif); text-decoration: none; scroll-margin: 30vh; }
.quote::after { content: "\\a0›" / ""; color: var(--link); }
.quote:hover, .quote:target { text-decoration: underline var(--link); }
.was, .read, .context { margin-block: .5rem; padding-inline-start: .85rem; border-inline-start: 2px solid var(--rule); }
:is(.was, .read, .context) .quote { color: var(--faint); font-size: 1rem; }
:is(.was, .read, .context) .label { float: inline-start; margin-inline-end: .5em; line-height: 1.5rem; }
.figures { margin-top: .5rem; font-size: 1.05rem; }
.chart { display: inline-block; max-width: 100%; margin: .5rem 1.5rem 0 0; overflow-x: auto; direction: rtl; font-size: 13px; }
.chart svg { display: block; direction: ltr; fill: var(--faint); text-anchor: middle; }
.chart polyline { fill: none; stroke: var(--link); }
.chart rect { fill: transparent; }
.chart :is(circle, a:hover text, a:last-child text) { fill: var(--link); }
ins, del { padding: .06em .12em; border-radius: .2em; color: var(--ink); box-decoration-break: clone; }
ins { border-bottom: 2px solid var(--green); background: var(--added); text-decoration: none; }
del { background: var(--removed); }
@media print { ins, del, mark { print-color-adjust: exact; } }
`;

/** On a wide screen the report stays in view beside its sources, so that following a link loses no place. */
export const STYLE = `${SHARED_STYLE}
main { max-width: 44rem; margin: auto; padding: 0 1.1rem; }
.report, .originals { min-width: 0; padding: 2.2rem 0; }
h1 { margin: 0 0 .4rem; font: 700 2rem/1.2 var(--serif); }
h2 { margin: 2.2rem 0 .6rem; font: 700 1.35rem/1.3 var(--serif); }
h3 { margin: 0; font-size: 1.05rem; line-height: 1.35; }
ul.credit { padding-inline-start: 1.1rem; }
.note { margin: 1rem 0; padding: .7rem 1rem; border: 1px solid var(--rule); border-radius: .5rem; background: var(--card); }
.entries { margin: .5rem 0 0; padding: 0; list-style: none; }
mark { border-radius: .2em; background: var(--mark); color: inherit; scroll-margin: 35vh; }
mark.outdated { background: var(--removed); }
mark:target { outline: 2px solid var(--link); outline-offset: 1px; }
.back { padding: .4em .3em; text-decoration: none; }
.back::after { content: "↩\\fe0e"; }
.originals > h2 { margin: 0; }
article { margin-top: 1rem; padding: 1.2rem; border: 1px solid var(--rule); border-radius: .6rem; background: var(--card); }
article .label { margin-inline-end: .4em; }
.text { margin-top: .9rem; font: 1rem/1.65 var(--serif); white-space: pre-wrap; unicode-bidi: plaintext; }
details { margin-top: 1.5rem; font-size: var(--small); }
summary { color: var(--faint); cursor: pointer; }
.table { margin-top: .7rem; overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .7rem .35rem 0; border-bottom: 1px solid var(--rule); text-align: start; vertical-align: top; }
th, td:nth-child(-n + 3) { white-space: nowrap; }
td:nth-child(4) { min-width: 7rem; }
td:is(:nth-child(5), :nth-child(7)) { min-width: 15rem; }
@media (max-width: 40rem) {
  table, thead, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; padding: .4rem 0; border-bottom: 1px solid var(--rule); }
  th, td { min-width: 4.2rem; padding-block: .1rem; border: 0; }
  tr > :is(:nth-child(5), :nth-child(7)) { flex-basis: 100%; }
}
@media screen and (min-width: 68rem) {
  main:has(.originals) { display: grid; grid-template-columns: 1fr 1fr; gap: 1.5rem; max-width: 82rem; padding: 0 2rem; }
  main:has(.originals) .report {
    position: sticky; top: 0; max-height: 100vh; padding-inline-end: 1.5rem; overflow-y: auto; scrollbar-width: thin;
  }
}
@media print {
  .back, .hint, .quote::after { display: none; }
  .entries > li { break-inside: avoid; }
}
`;

/** The SHA-256 of STYLE, for the page's policy. Browsers have no synchronous hash, so a test keeps it current. */
export const STYLE_HASH = "hEZWDtQeQxxbvRsG311SF+pcWEOP6sYBdx7VddX2iu8=";
