import { lastStartingBy } from '../src/base/collections';
import { contains, type Span } from '../src/base/span';
import type { Passage } from '../src/classes/types';
import { Neighbourhood, neighbourhoodStart } from '../src/engines/neighbourhood';
import { loadLanguage } from '../src/host/language';
import { loadClassifier } from '../src/host/models';
import { headAmong } from '../src/language/marked-phrases';
import type { Mention, ParsedPassage } from '../src/language/types';
import type { Block } from '../src/text/block';
import { readBlocks } from '../src/text/blocks';
import { proseOf } from '../src/text/prose';
import type { GoldDocument, GoldMention } from './corpora/document';
import { readGum } from './corpora/gum';
import { readLitbank } from './corpora/litbank';
import type { Split } from './step';

/** A gold document as the product reads it. */
export interface AlignedDocument {
  gold: GoldDocument;
  blocks: Block[];
  /** One for each block. */
  passages: ParsedPassage[];
  /** For each of our mentions, in document order, the index of its gold entity. */
  entityOf: (number | undefined)[];
  /** The gold mentions that one of ours is paired with. */
  found: Set<GoldMention>;
}

/** A coordination shares its head with its first member, so the head alone does not tell the two apart. */
function headKey(start: number, coordination: boolean): string {
  return `${start} ${coordination}`;
}

function spanKey({ start, end }: Span, origin = 0): string {
  return `${origin + start}-${origin + end}`;
}

function goldHeadKey(mention: GoldMention, blocks: Block[], passages: ParsedPassage[]): string | undefined {
  const index = lastStartingBy(blocks, mention.start);
  if (index < 0) return undefined;
  const origin = blocks[index].start;
  const span = { start: mention.start - origin, end: mention.end - origin };
  const tokens = passages[index].sentences.flatMap((sentence) => sentence.filter((token) => contains(span, token)));
  const head = tokens.find((token) => origin + token.start === mention.head) ?? headAmong(tokens);
  return head && headKey(origin + head.start, head.dependents.some((token) => token.relation === 'conj' && tokens.includes(token)));
}

/** Pairs our mentions with gold ones, one to one: those with the same span first, then those with the same head. */
export function alignPassages(gold: GoldDocument, blocks: Block[], passages: ParsedPassage[]): AlignedDocument {
  const ours = passages.flatMap((passage, index) => passage.mentions.map((mention) => ({
    span: spanKey(mention, blocks[index].start),
    head: headKey(blocks[index].start + mention.head.start, mention.kind === 'coordination'),
  })));
  const theirs = gold.entities.flatMap(({ mentions }, entity) => mentions.map((mention) => (
    { mention, entity, span: spanKey(mention), head: goldHeadKey(mention, blocks, passages) }
  )));
  const entityOf: (number | undefined)[] = ours.map(() => undefined);
  const found = new Set<GoldMention>();
  for (const key of ['span', 'head'] as const) {
    const free = new Map(theirs.filter(({ mention }) => !found.has(mention)).map((twin) => [twin[key], twin]));
    ours.forEach((keys, index) => {
      const twin = free.get(keys[key]);
      if (!twin || entityOf[index] !== undefined || found.has(twin.mention)) return;
      entityOf[index] = twin.entity;
      found.add(twin.mention);
    });
  }
  return { gold, blocks, passages, entityOf, found };
}

export function align(gold: GoldDocument): AlignedDocument {
  const blocks = readBlocks(gold.text, 'plaintext');
  return alignPassages(gold, blocks, blocks.map((block) => loadLanguage().parse(block, proseOf(gold.text, block))));
}

/** LitBank's documents, then GUM's. */
export function readDocuments(corpora: string, split: Split): GoldDocument[] {
  return [...readLitbank(corpora, split), ...readGum(corpora, split)];
}

export function readAligned(corpora: string, split: Split): AlignedDocument[] {
  return readDocuments(corpora, split).map(align);
}

export function mentionsIn({ passages }: AlignedDocument): Mention[] {
  return passages.flatMap((passage) => passage.mentions);
}

export function classifiedPassages({ passages }: AlignedDocument): Passage[] {
  return passages.map((passage) => loadClassifier().classify(passage));
}

/** GUM, like ACE, puts an appositive or a predicate in the chain of what it describes. This does so for LitBank. */
export function mergedEntity({ entities }: GoldDocument, entity: number): number {
  return entities[entity].describes ?? entity;
}

/** The merged entity of each of our mentions. */
export function mergedEntities({ gold, entityOf }: AlignedDocument): (number | undefined)[] {
  return entityOf.map((entity) => (entity === undefined ? entity : mergedEntity(gold, entity)));
}

/** Each passage's neighbourhood, as an engine gets it. `offset` turns an index in the neighbourhood into one in the document. */
export function neighbourhoodsOf(passages: readonly Passage[]): { neighbourhood: Neighbourhood; offset: number }[] {
  let mentions = 0;
  return passages.map((passage, index) => {
    const neighbourhood = new Neighbourhood(passages.slice(neighbourhoodStart(index, (at) => passages[at]), index + 1));
    mentions += passage.mentions.length;
    return { neighbourhood, offset: mentions - neighbourhood.mentions.length };
  });
}
