import { Html } from './html';

/** In degrees, one for each of the palette's colours. The editor's theme colours have the same. */
const HUES = [212, 25, 135, 322, 48, 262, 182, 0, 88, 290];

const RULES = `
:root { color-scheme: light dark; --ink: #1f2328; --paper: #fff; --faint: #59636e; --rule: #d8dee4; --depth: 36%; --wash: 20%; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --paper: #16191d; --faint: #a3acb7; --rule: #363c44; --depth: 66%; --wash: 24%; }
}
html, body { background: var(--paper); color: var(--ink); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 80rem; margin: 0 auto; padding: 1rem 1.5rem 4rem; overflow-wrap: break-word; }
h2 { margin: 2.5rem 0 .5rem; }
a { color: inherit; }
.note, summary small { color: var(--faint); }
summary { cursor: pointer; font-weight: 600; margin: .5rem 0; }
label { cursor: pointer; }
table { border-collapse: collapse; }
th { text-align: left; font-weight: inherit; }
thead { color: var(--faint); }
tbody tr { border-top: 1px solid var(--rule); }
.wide { overflow-x: auto; }
.cast :is(th, td) { padding: .2rem 1.5rem .2rem 0; vertical-align: baseline; }
.cast .count { text-align: right; font-variant-numeric: tabular-nums; }
.chart thead th { padding: 0 .6rem; text-align: center; font-size: 13px; }
.chart.dense thead th { padding: 0; min-width: 16px; font-size: 10px; }
.chart thead a { text-decoration: none; }
.chart td { padding: 0; }
.chart tr > :first-child { position: sticky; left: 0; background: var(--paper); white-space: nowrap; padding: .15rem .75rem .15rem 0; }
.chart i { display: block; width: 0; margin: auto; border: calc(var(--size) / 2) solid hsl(var(--hue) 70% var(--depth)); border-radius: 50%; }
section { content-visibility: auto; contain-intrinsic-size: auto 100rem; }
.text { font: 17px/1.75 Georgia, serif; white-space: pre-wrap; max-width: 50rem; padding: 0 2px; }
[data-tag] {
  --line: hsl(var(--hue) 70% var(--depth));
  text-decoration: underline 2px var(--line); text-underline-offset: .2em; border-radius: 3px; print-color-adjust: exact;
}
[data-tag]::after { content: attr(data-tag); font: 600 10px/0 system-ui, sans-serif; vertical-align: super; padding: 0 1px; }
.lead { background: hsl(var(--hue) 85% 52% / var(--wash)); }
.minor { text-decoration-style: dotted; }
#everyone-again { position: fixed; right: 1rem; bottom: 1rem; padding: .4rem .8rem; background: var(--ink); color: var(--paper); border-radius: 4px; }
body:has(#everyone:checked) #everyone-again { display: none; }
body:not(:has(#everyone:checked)) .text { --hidden: transparent; }
.text [data-tag] { text-decoration-color: var(--hidden, var(--line)); }
.text .lead { background: var(--hidden, hsl(var(--hue) 85% 52% / var(--wash))); }
.text [data-tag]::after { color: var(--faint); }
input { position: fixed; top: 0; opacity: 0; pointer-events: none; }
tr:has(input:focus-visible) { outline: 2px solid; }
`;

/** The page needs no script: each member of the cast has a radio button, and a rule that singles them out while it is on. */
export function styleFor(castSize: number): Html {
  const hues = HUES.map((hue, index) => `.c${index + 1} { --hue: ${hue}; }`);
  const chosen = Array.from({ length: castSize }, (_, index) => (
    `body:has(#n${index + 1}:checked) .n${index + 1} { --hidden: initial; outline: 2px solid var(--line); }`
  ));
  return new Html([RULES, ...hues, ...chosen].join('\n'));
}
