import * as fc from 'fast-check';
import { CODE_END, CODE_START } from '../../server/src/text/block';

export const SENTENCES = [
  'Zoë Marchand opened the door for her brother.', 'He thanked her and sat by the fire.', '"I\'m cold," said Mr. Okafor.',
  'The dog barked at them, and it ran to the gate.', 'She wrote to the café—its owner knew her.', 'They never answered the letter...',
  'I saw the *old* captain with his daughter.', '"Is it yours? Then take it," René told him.',
];

const MARKS = [
  'she ', 'Ann ', 'the ', 'it', 'left. ', 'Mr. ', 'J.', 'n\'t', '3.5', 'a@b.c', 'www.', '!', '?', ',', ':', '(', ')', ' ', '  ', '\t', '    ',
  '\n', '\n', '\n\n', '\r\n', '\r', '\u2028', '\u2029', '\u00A0', '"', '\'', '“', '”', '’', '--', ' - ', '…', '_', '*', '`', '$', '$$', '[', ']',
  '](u)', '![', '[a]: b', '<b>', '<div>', '<!--', '-->', '&amp;', '\\', '{{', '}}', '{% a %}', '|', '===', ':::', 'import a from "b"',
  '# ', '- ', '> ', '\n```\n', '\n[^a]: ', '\n# ', '\n- ', '\n  - ', '\n1. ', '\n> ', '\n>', '\n|-|\n', '\na|b\n-|-\n', '---\n', '\n---\n', '!!! note\n',
  'e\u0301', '\u00AD', '\uFEFF', '😀', '\uD83D', CODE_START, CODE_END, ...SENTENCES, `${SENTENCES.join(' ')} `.repeat(4),
];

function joined(piece: fc.Arbitrary<string>, maxLength: number, separator = ''): fc.Arbitrary<string> {
  return fc.array(piece, { maxLength, size: 'max' }).map((pieces) => pieces.join(separator));
}

/** Words and marks in no order. Each text draws on only some of them, so that rare meetings come about. */
export function noise(pieces: number): fc.Arbitrary<string> {
  return fc.subarray(MARKS, { minLength: 2 }).chain((marks) => joined(fc.constantFrom(...marks), pieces));
}

export function anyText(pieces: number): fc.Arbitrary<string> {
  return fc.oneof({ weight: 4, arbitrary: noise(pieces) }, { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: pieces, size: 'max' }) });
}

export const paragraph = fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 5 }).map((sentences) => sentences.join(' '));

export function story(paragraphs: number): fc.Arbitrary<string> {
  return fc.array(paragraph, { minLength: paragraphs, maxLength: paragraphs }).map((all) => all.join('\n\n'));
}

/** A text, and what each of some edits leaves of it. */
export function versions(first: fc.Arbitrary<string>, edits: number): fc.Arbitrary<string[]> {
  const edit = fc.record({ at: fc.noBias(fc.nat()), removed: fc.nat(20), added: noise(3) });
  return fc.tuple(first, fc.array(edit, { minLength: 1, maxLength: edits, size: 'max' })).map(([text, changes]) => [
    text,
    ...changes.map(({ at, removed, added }) => {
      const start = at % (text.length + 1);
      return (text = text.slice(0, start) + added + text.slice(start + removed));
    }),
  ]);
}
