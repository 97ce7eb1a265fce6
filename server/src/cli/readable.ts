import type { Colors } from 'picocolors/types';
import { antecedentsIn, type Chain, classOf, inSource, isPhrase, nameOf, NARRATOR, type Occurrence } from '../analysis/chain';
import { confidenceOf, GUESS, UNCLEAR } from '../analysis/confidence';
import { tally } from '../base/collections';
import { shorten } from '../base/display';
import type { Span } from '../base/span';
import { CLASS_NAMES } from '../features/hover';
import { printable } from './terminal';

/** Legible on light and dark backgrounds. */
const PALETTE = ['cyan', 'magenta', 'green', 'yellow', 'blue', 'red'] as const;
const MOST_WORDINGS = 6;
const LINE_END = /\r\n?|\n/;

type Paint = (text: string) => string;

/** A stretch of the text in its chain's colour, and what is written after it. */
interface Mark extends Span {
  paint: Paint;
  note: string;
}

/** The text with each pronoun's antecedent after it, then the chains, the longest first. It reads the same without colour. */
export function readableReport(title: string, text: string, chains: Chain[], colours: Colors): string {
  const linked = chains.filter((chain) => chain.occurrences.length > 1).sort((a, b) => b.occurrences.length - a.occurrences.length);
  const paintOf = (index: number): Paint => colours[PALETTE[index % PALETTE.length]];
  const marks = linked.flatMap((chain, index) => marksOf(chain, paintOf(index))).sort((a, b) => a.start - b.start || a.end - b.end);
  const lines = annotate(text.trimEnd(), marks).split('\n');
  const gutter = (index: number): string => colours.dim(String(index + 1).padStart(String(lines.length).length + 2));
  return [
    colours.bold(printable(title)),
    ...lines.map((line, index) => `${gutter(index)}  ${line}`.trimEnd()),
    '',
    linked.length > 0 ? colours.bold('Chains') : 'Nothing is mentioned twice.',
    ...linked.map((chain, index) => `  ${paintOf(index)(quote(nameOf(chain)))} ${summaryOf(chain)}`),
    '',
  ].join('\n');
}

function marksOf(chain: Chain, paint: Paint): Mark[] {
  const antecedents = antecedentsIn(chain);
  return chain.occurrences.map((occurrence, rank) => {
    const note = isPhrase(occurrence) ? '' : noteOn(occurrence, antecedents[rank]);
    return { ...inSource(occurrence, occurrence.mention.core), paint, note };
  });
}

function noteOn(pronoun: Occurrence, antecedent: Occurrence | undefined): string {
  if (!antecedent) return pronoun.chain.narrator ? ` [→ ${NARRATOR}]` : '';
  const confidence = confidenceOf(pronoun, antecedent) ?? 1;
  return confidence < UNCLEAR ? ' [?]' : ` [→ ${quote(antecedent.mention.text)}${confidence < GUESS ? '?' : ''}]`;
}

function annotate(text: string, marks: Mark[]): string {
  const linesOf = (start: number, end: number): string[] => text.slice(start, end).split(LINE_END).map(printable);
  let annotated = '';
  let done = 0;
  for (const { start, end, paint, note } of marks) {
    if (start < done) continue;
    annotated += linesOf(done, start).join('\n') + linesOf(start, end).map(paint).join('\n') + (note && paint(note));
    done = end;
  }
  return annotated + linesOf(done, text.length).join('\n');
}

/** As in "(Person), 4 mentions: she ×2, Maria, her". */
function summaryOf(chain: Chain): string {
  const wordings = tally(chain.occurrences.map(({ mention: { text, kind } }) => (
    kind === 'pronoun' && text !== 'I' ? text.toLowerCase() : text
  )));
  const commonest = [...wordings].sort(([, a], [, b]) => b - a).slice(0, MOST_WORDINGS)
    .map(([wording, count]) => quote(wording) + (count > 1 ? ` ×${count}` : ''));
  const more = wordings.size > MOST_WORDINGS ? ', …' : '';
  return `(${CLASS_NAMES[classOf(chain)]}), ${chain.occurrences.length} mentions: ${commonest.join(', ')}${more}`;
}

function quote(phrase: string): string {
  return printable(shorten(phrase));
}
