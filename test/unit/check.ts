import assert from 'node:assert/strict';
import type { Span } from '../../server/src/base/span';
import { resolve, type ResolveOptions } from '../../server/src/index';

/** Takes the marks out of a text: `|` is the cursor, and `[` and `]` enclose a span. A backslash keeps the mark after it as text. */
export function unmark(marked: string): { text: string; cursor: number; spans: Span[] } {
  const spans: Span[] = [];
  let text = '';
  let cursor = -1;
  let start = 0;
  for (const part of marked.split(/(\\?[[\]|])/)) {
    if (part === '|') cursor = text.length;
    else if (part === '[') start = text.length;
    else if (part === ']') spans.push({ start, end: text.length });
    else text += part.replace(/^\\(?=[[\]|]$)/, '');
  }
  return { text, cursor, spans };
}

/** Checks that the mention at `|` has the antecedent in brackets, or none if there are no brackets. */
export async function checkAntecedent(marked: string, options: ResolveOptions = {}): Promise<void> {
  const { text, cursor, spans } = unmark(marked);
  const innermost = (await resolve(text, options))
    .flatMap((entity) => entity.mentions)
    .filter(({ start, end }) => start <= cursor && cursor < end)
    .sort((a, b) => b.start - a.start || a.end - b.end)
    .at(0);
  assert.ok(innermost, `no mention at the cursor in: ${marked}`);
  const show = (span: Span | undefined) => (span ? `${text.slice(0, span.start)}[${text.slice(span.start, span.end)}]${text.slice(span.end)}` : text);
  assert.equal(show(innermost.antecedent), show(spans[0]));
}
