import { words } from '../../src/base/words';
import type { SemanticClass } from '../../src/classes/types';
import type { GoldDocument } from '../corpora/document';
import { edited } from '../edited';
import { shuffled } from '../random';
import { WORD_NAMES } from './word-names';

const NATURE_NAMES = words('Ash Basil Clay Dale Flint Glen Heath Jade Jasmine Lark Olive Poppy Raven Reed Rosemary Rowan Sage Storm Willow Wren');
const PLACE_NAMES = words('Adelaide Austin Charlotte Dakota Florence Georgia Jordan Madison Orlando Paris Pierre Sydney Troy Victoria Virginia');

/** Given names that a thing or a place has too. The corpora have few people who bear one. */
export const TWOFOLD_NAMES = new Set([...WORD_NAMES, ...NATURE_NAMES, ...PLACE_NAMES]);

/** From each name of one word that an entity of this class has to one of the new names, for as long as those last. */
function renaming({ text, entities }: GoldDocument, kind: SemanticClass, newNames: string[]): [string, string][] {
  const written = entities
    .filter(({ classes }) => classes.includes(kind))
    .flatMap(({ mentions }) => mentions.filter(({ proper }) => proper).map(({ start, end }) => text.slice(start, end)));
  const names = [...new Set(written.filter((name) => /^\p{Lu}\p{Ll}+$/u.test(name)))];
  return names.slice(0, newNames.length).map((name, i) => [name, newNames[i]]);
}

/** The document with twofold names for its people. Towns get some too, so that context must tell Sydney from Sydney. */
export function withTwofoldNames(gold: GoldDocument, random: () => number): GoldDocument {
  const newNames = new Map([
    ...renaming(gold, 'GPE', shuffled([...PLACE_NAMES], random).slice(0, 1)),
    ...renaming(gold, 'PER', shuffled([...TWOFOLD_NAMES], random)),
  ]);
  return edited(gold, [...gold.text.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
    const text = newNames.get(word);
    return text ? { start: index, end: index + word.length, text } : [];
  }));
}
