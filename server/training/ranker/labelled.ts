import { contains, type Span } from '../../src/base/span';
import type { Passage } from '../../src/classes/types';
import { proseOf } from '../../src/text/prose';
import { align, type AlignedDocument, classifiedPassages, mentionsIn, mergedEntity } from '../aligned';
import type { Question } from '../corpora/gap';

/** What a corpus does not mark is unknown, not wrong. */
export const VERDICT = { wrong: 0, right: 1, unknown: 2 } as const;

/** A text as the product reads it, with what its corpus says of each pair. Mentions are counted through the text. */
export interface LabelledText {
  passages: Passage[];
  prose: string[];
  /** Whether anything is known of the mention's antecedent. */
  isAsked(mention: number): boolean;
  verdict(anaphor: number, candidate: number): number;
}

function read(aligned: AlignedDocument): Pick<LabelledText, 'passages' | 'prose'> {
  return { passages: classifiedPassages(aligned), prose: aligned.blocks.map((block) => proseOf(aligned.gold.text, block).text) };
}

export function labelChains(aligned: AlignedDocument): LabelledText {
  const { gold, entityOf } = aligned;
  const mentions = mentionsIn(aligned);
  return {
    ...read(aligned),
    isAsked: () => true,
    verdict(anaphor, candidate) {
      const [own, other] = [entityOf[anaphor], entityOf[candidate]];
      if (own === undefined || other === undefined) return own === other && gold.scope === 'ace' ? VERDICT.unknown : VERDICT.wrong;
      if (own === other) return VERDICT.right;
      return mentions[anaphor].pronoun && mergedEntity(gold, own) === mergedEntity(gold, other) ? VERDICT.unknown : VERDICT.wrong;
    },
  };
}

export function labelQuestion({ id, text, anaphor, candidates }: Question): LabelledText {
  const aligned = align({ id, text, scope: 'all', entities: [] });
  const mentions = aligned.passages.flatMap((passage, block) => passage.mentions.map((mention) => {
    const shift = aligned.blocks[block].start;
    return { ...mention, start: shift + mention.head.start, end: shift + mention.head.end };
  }));
  const at = (span: Span): number => mentions.findLastIndex((mention) => mention.kind !== 'coordination' && contains(span, mention));
  const asked = at(anaphor);
  const answer = candidates.find(({ coreferent }) => coreferent);
  const right = answer ? at(answer) : -1;
  const wrong = candidates.filter(({ coreferent }) => !coreferent).map(at);
  const wordsOf = (mention: number): string[] => mentions[mention]?.name?.words ?? [];
  const sharesName = (a: number, b: number): boolean => wordsOf(a).some((word) => wordsOf(b).includes(word));
  const isNamed = (a: number, b: number): boolean => a === b || (wordsOf(a).length > 0 && wordsOf(a).join() === wordsOf(b).join());
  return {
    ...read(aligned),
    // A name that follows the pronoun is the one to make the link.
    isAsked: (mention) => asked >= 0 && (!answer || right >= 0)
      && (mention === asked || (mention > asked && [right, ...wrong].includes(mention))),
    verdict(mention, candidate) {
      if (candidate === asked) return mention === right ? VERDICT.right : VERDICT.wrong;
      if (mention !== asked) return VERDICT.unknown;
      if (isNamed(candidate, right)) return VERDICT.right;
      if (wrong.some((other) => isNamed(candidate, other))) return VERDICT.wrong;
      const { kind, pronoun } = mentions[candidate];
      if (pronoun) return pronoun.family === mentions[asked].pronoun?.family ? VERDICT.unknown : VERDICT.wrong;
      return answer && kind === 'name' && !sharesName(candidate, right) ? VERDICT.wrong : VERDICT.unknown;
    },
  };
}
