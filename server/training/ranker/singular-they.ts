import { governorOf } from '../../src/language/tree';
import type { Sentence, Token } from '../../src/language/types';
import type { AlignedDocument } from '../aligned';
import type { GoldDocument } from '../corpora/document';
import { type Edit, edited } from '../edited';

const THEY = new Map(Object.entries({ he: 'they', she: 'they', him: 'them', her: 'them', his: 'their', hers: 'theirs', himself: 'themselves', herself: 'themselves' }));
const PLURAL_VERBS = new Map(Object.entries({ is: 'are', was: 'were', has: 'have', '\'s': '\'re' }));

function editsFor(pronoun: Token, sentence: Sentence): [Token, string][] {
  const they = pronoun.lower === 'her' && pronoun.tag === 'PRP$' ? 'their' : THEY.get(pronoun.lower) ?? pronoun.lower;
  const edits: [Token, string][] = [[pronoun, pronoun.word === pronoun.lower ? they : `T${they.slice(1)}`]];
  const predicate = governorOf(pronoun, sentence);
  const verb = they === 'they' && predicate && [...predicate.dependents.filter(({ relation }) => /^(aux|cop)/.test(relation)), predicate][0];
  if (verb && (verb.tag === 'VBZ' || verb.lower === 'was')) edits.push([verb, PLURAL_VERBS.get(verb.lower) ?? verb.lemma]);
  return edits;
}

/** The document with one character's "he" or "she" rewritten as "they". `rank` 0 picks the one who has most such pronouns. */
export function withSingularThey(original: AlignedDocument, rank: number): { document: GoldDocument; entity: number } {
  const { gold, blocks, passages, entityOf } = original;
  const byEntity = gold.entities.map((): Edit[] => []);
  passages.flatMap((passage, block) => passage.mentions.map((mention) => ({ mention, block }))).forEach(({ mention, block }, index) => {
    const entity = entityOf[index];
    if (entity === undefined || !mention.pronoun || !THEY.has(mention.head.lower)) return;
    for (const [{ start, end }, text] of editsFor(mention.head, passages[block].sentences[mention.sentence])) {
      byEntity[entity].push({ start: blocks[block].start + start, end: blocks[block].start + end, text });
    }
  });
  const chosen = byEntity.toSorted((a, b) => b.length - a.length)[rank];
  const edits = [...new Map(chosen.map((edit) => [edit.start, edit])).values()];
  return { document: edited(gold, edits), entity: byEntity.indexOf(chosen) };
}
