/** On a wide screen the report stays in view beside its sources, so that following a link loses no place. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #faf8f4; --card: #fff; --ink: #1f2328; --faint: #62666d; --rule: #e0dcd3; --link: #1c5a96;
  --mark: #fdf0b8; --added: #d3f2da; --removed: #fde0dc; --green: #1a6b35; --red: #a5301f;
  --serif: Charter, "Iowan Old Style", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #16181c; --card: #1e2126; --ink: #e5e3de; --faint: #a0a4ab; --rule: #353941; --link: #8dbcf0;
    --mark: #4d421a; --added: #1d472b; --removed: #562a26; --green: #86d69d; --red: #f4a497;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.55 system-ui, sans-serif; }
main { max-width: 44rem; margin: auto; padding: 0 1.1rem; overflow-wrap: anywhere; }
.report, .originals { min-width: 0; padding: 2.2rem 0; }
h1 { margin: 0 0 .4rem; font: 700 2rem/1.2 var(--serif); }
h2 { margin: 2.2rem 0 .6rem; font: 700 1.35rem/1.3 var(--serif); }
h3 { margin: 0; font-size: 1.05rem; line-height: 1.35; }
p { margin: 0; }
a { color: var(--link); text-underline-offset: .18em; }
.hint, .credit { color: var(--faint); font-size: .84rem; }
.credit { margin: .3rem 0 0; }
ul.credit { padding-inline-start: 1.1rem; }
.note { margin: 1rem 0; padding: .7rem 1rem; border: 1px solid var(--rule); border-radius: .5rem; background: var(--card); }
.label, .aspect, .originals > h2 {
  color: var(--faint); font: 600 .72rem/1.5 system-ui, sans-serif; letter-spacing: .07em; text-transform: uppercase;
}
.aspect { margin: 1.8rem 0 -.7rem; color: var(--link); font-size: .82rem; }
.added .now .label { color: var(--green); }
.removed .now .label { color: var(--red); }
.entries { margin: 1.1rem 0 0; padding: 0; list-style: none; }
.entries > li { padding: .95rem 0; border-top: 1px solid var(--rule); }
.quote { color: inherit; font: 1.16rem/1.5 var(--serif); text-decoration: none; scroll-margin: 30vh; }
.quote::after { content: "\\a0→"; color: var(--link); font: .8em system-ui, sans-serif; }
.quote:dir(rtl)::after { content: "\\a0←"; }
.quote:hover, .quote:focus-visible, .quote:target { text-decoration: underline var(--link); }
.was, .read, .context { margin-block: .7rem; padding-inline-start: .9rem; border-inline-start: 2px solid var(--rule); }
.figures { margin-top: .5rem; }
.chart { display: inline-block; max-width: 100%; margin: .5rem 1.5rem 0 0; overflow-x: auto; direction: rtl; font-size: 13px; }
.chart svg { display: block; direction: ltr; fill: var(--faint); text-anchor: middle; }
.chart polyline { fill: none; stroke: var(--link); }
.chart rect { fill: transparent; }
.chart :is(circle, a:hover text, a:last-child text) { fill: var(--link); }
:is(.was, .read, .context) .quote { color: var(--faint); font-size: 1rem; }
ins, del, mark { padding: .06em .12em; border-radius: .2em; color: var(--ink); }
ins { background: var(--added); font-weight: 700; text-decoration: none; }
del, mark.outdated { background: var(--removed); }
mark { background: var(--mark); scroll-margin: 35vh; }
mark:target { outline: 2px solid var(--link); outline-offset: 1px; }
.back { padding: .4em .3em; text-decoration: none; }
.back::after { content: "↩\\fe0e"; }
.originals > h2 { margin: 0; }
article { margin-top: 1rem; padding: 1.2rem; border: 1px solid var(--rule); border-radius: .6rem; background: var(--card); }
article .label { margin-inline-end: .4em; }
.text { margin-top: .9rem; font: 1rem/1.65 var(--serif); white-space: pre-wrap; unicode-bidi: plaintext; }
details { margin-top: 1.5rem; font-size: .82rem; }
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
  ins, del, mark { print-color-adjust: exact; }
}
`;

/** The SHA-256 of STYLE, for the page's policy. Browsers have no synchronous hash, so a test keeps it current. */
export const STYLE_HASH = "L7xBk5YosPDAO8n9jkNNsn5z9cGgO+BODSuMyi3Dwz8=";
