import { Analysis } from '../../server/src/analysis/analysis';
import type { Readings } from '../../server/src/analysis/readings';
import type { Resolver } from '../../server/src/analysis/resolver';
import { hashText } from '../../server/src/base/hash';
import type { Engine, Link } from '../../server/src/engines/engine';
import type { Neighbourhood } from '../../server/src/engines/neighbourhood';
import { VECTOR } from '../../server/src/engines/ranker/network';
import { resolverFor } from '../../server/src/host/models';
import { unmark } from './check';

/** For a mention's words, those of its partner: the nearest earlier such mention, else a later one. Or the whole link. */
export type Script = Record<string, string | Link>;

/** Parses as the product does, but links as it is told, so that a test of chains or features does not depend on an engine's luck. */
export function scripted(script: Script): Resolver {
  const link = ({ mentions, first }: Neighbourhood) => mentions.slice(first).map(({ text }, position): Link => {
    const wanted = script[text] ?? {};
    if (typeof wanted !== 'string') return wanted;
    const index = first + position;
    const earlier = mentions.findLastIndex((other, at) => at < index && other.text === wanted);
    const partner = earlier >= 0 ? earlier : mentions.findIndex((other, at) => at > index && other.text === wanted);
    return partner >= 0 ? { back: index - partner, reasons: ['as scripted'] } : {};
  });
  return { read: resolverFor('hybrid').read, engine: () => ({ passes: 1, link }) };
}

export function read(marked: string, script: Script = {}): ReturnType<typeof unmark> & { reading: Readings } {
  const unmarked = unmark(marked);
  return { ...unmarked, reading: new Analysis(scripted(script)).update(unmarked.text, 'plaintext') };
}

/** Paragraphs that name nobody, to put a distance between mentions. A hundred and fifty of them make a long document. */
export function filler(paragraphs: number): string {
  const paragraph = (index: number) => `On day ${index + 1} the rain fell on the fields, and the wind blew hard over the hills until the evening.\n\n`;
  return Array.from({ length: paragraphs }, (_, index) => paragraph(index)).join('');
}

/** Counts the blocks that a resolver parses and links. */
export function counted({ read, engine }: Resolver): Resolver & { counts: { parsed: number; linked: number } } {
  const counts = { parsed: 0, linked: 0 };
  return {
    counts,
    read(block, prose) {
      counts.parsed++;
      return read(block, prose);
    },
    engine: () => ({
      ...engine(),
      link(neighbourhood) {
        counts.linked++;
        return engine().link(neighbourhood);
      },
    }),
  };
}

/** An engine whose every link depends on all that its language model read, with a stand-in that links nothing. */
export function withMockModel(): Resolver & { windows: string[] } {
  const windows: string[] = [];
  const engine: Engine = {
    passes: 1,
    async encode({ pieces, pointers }) {
      windows.push(pieces.join(''));
      return new Float32Array(pointers.length / 3 * VECTOR).fill(hashText(pieces.join('')) & 0xff);
    },
    link({ mentions, first, vectors }) {
      const sum = vectors.reduce((total, vector) => total + vector[0], 0);
      return mentions.slice(first).map((_, index) => (first > 0 ? { back: 1 + (sum + index) % Math.min(first, 5), reasons: ['read'] } : {}));
    },
  };
  return { windows, read: resolverFor('fast').read, engine: () => engine, standIn: scripted({}).engine };
}
