import assert from 'node:assert/strict';
import { CODE_END, CODE_START, type Format } from '../../../server/src/text/block';
import { readBlocks } from '../../../server/src/text/blocks';
import { proseOf } from '../../../server/src/text/prose';
import { seededRandom } from '../../../server/training/random';

/** The prose of each block that has any. Inline code is shown as ⟦code⟧. */
export function read(text: string, format: Format = 'plaintext'): string[] {
  return readBlocks(text, format)
    .map((block) => proseOf(text, block).text.replaceAll(CODE_START, '⟦').replaceAll(CODE_END, '⟧'))
    .filter(Boolean);
}

export function kinds(text: string, format: Format): string[] {
  return readBlocks(text, format).map((block) => block.kind);
}

/** The source of some words of the first block's prose. */
export function sourceOf(words: string, text: string, format: Format): string {
  const [block] = readBlocks(text, format);
  const prose = proseOf(text, block);
  const at = prose.text.indexOf(words);
  assert.ok(at >= 0, prose.text);
  const { start, end } = prose.toSource({ start: at, end: at + words.length });
  return text.slice(block.start + start, block.start + end);
}

export function wrap(text: string, width: number, lineEnd = '\n'): string {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `$1${lineEnd}`);
}

export function story(sentences: number): string {
  const random = seededRandom(1);
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)];
  return Array.from({ length: sentences }, () => [
    pick(['Then Mr. Okafor', 'Dr. J. Lindqvist', 'The pilot', 'Her niece', 'Nobody', 'Ruth', 'An old friend', 'Zoë']),
    pick(['carried', 'didn\'t paint', 'found—and lost—', 'wanted']),
    pick(['the', 'their', 'that']),
    pick(['boat.', 'ladder.', 'map.', 'lamp.', 'key.', 'coat.', 'letter.', 'basket.', 'drum.', 'kettle.']),
  ].join(' ').replace('— ', '—')).join(' ');
}

/** A test for each title: its text reads as the expected blocks, after a byte-order mark and with any line ends. */
export function testReadings(format: Format, cases: Record<string, [text: string, expected: string[]]>): void {
  for (const [title, [text, expected]] of Object.entries(cases)) {
    test(title, () => {
      for (const lineEnd of ['\n', '\r\n', '\r']) assert.deepEqual(read(`\uFEFF${text.replaceAll('\n', lineEnd)}`, format), expected);
    });
  }
}
