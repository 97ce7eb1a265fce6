import { append } from '../../src/base/collections';
import { type AlignedDocument, mergedEntities, mergedEntity } from '../aligned';

/**
 * The gold chains, each in the order of the text. A gold mention has the number of ours that it is paired with.
 * One that we missed has a number beyond ours, so that it counts against recall.
 */
export function keyOf(document: AlignedDocument): number[][] {
  const { gold, blocks, passages, found } = document;
  const entities = mergedEntities(document);
  const ours = blocks
    .flatMap((block, i) => passages[i].mentions.map(({ start, end }) => ({ start: block.start + start, end: block.start + end })))
    .map((span, index) => ({ ...span, entity: entities[index] }));
  const missed = gold.entities.flatMap(({ mentions }, entity) => (
    mentions.filter((mention) => !found.has(mention)).map(({ start, end }) => ({ start, end, entity: mergedEntity(gold, entity) }))
  ));
  const inOrder = [...[...ours, ...missed].entries()].sort(([, a], [, b]) => a.start - b.start || b.end - a.end);
  const chains = new Map<number, number[]>();
  for (const [mention, { entity }] of inOrder) if (entity !== undefined) append(chains, entity, mention);
  return [...chains.values()];
}
