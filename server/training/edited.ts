import type { Span } from '../src/base/span';
import type { GoldDocument } from './corpora/document';

export interface Edit extends Span {
  text: string;
}

/** The document with some words replaced, and its mentions moved to match. The edits must not overlap. */
export function edited(gold: GoldDocument, edits: Edit[]): GoldDocument {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start);
  const moved = (offset: number): number => lastFirst
    .filter(({ end }) => end <= offset)
    .reduce((at, { start, end, text }) => at + text.length - (end - start), offset);
  return {
    ...gold,
    text: lastFirst.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), gold.text),
    entities: gold.entities.map((entity) => ({
      ...entity,
      mentions: entity.mentions.map(({ start, end, head, proper }) => (
        { start: moved(start), end: moved(end), head: head && moved(head), proper }
      )),
    })),
  };
}
