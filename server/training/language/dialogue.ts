import { SPEECH_VERBS } from '../../src/language/speech-verbs';
import type { Tree } from './trees';

const DIALOGUE_LINES = 1200;
const PERSON_NOUN = /^(man|woman|boy|girl|mother|father|wife|husband|sister|brother|friend|doctor|lady|officer|child|son|daughter)$/;

function word(text: string, tag: string, relation: string): Tree {
  return [{ word: text, lemma: text, tag, head: -1, relation }];
}

/** The subjects that could be speakers, each as a tree of its own. */
function speakersIn(tree: Tree): Tree[] {
  return tree.flatMap((token, at) => {
    const own = tree.flatMap((other, i) => i === at || other.head === at ? [i] : []);
    const speaks = token.tag === 'NNP' || /^(he|she|I)$/.test(token.word) || PERSON_NOUN.test(token.word);
    const simple = own.every((i, n) => i === own[0] + n && (i === at || !tree.some(({ head }) => head === i)));
    if (token.relation !== 'nsubj' || !speaks || !simple || own[0] === 0) return [];
    return [own.map((i) => ({ ...tree[i], head: i === at ? -1 : at - own[0] }))];
  });
}

/** Joins trees into one, in which the root of each depends on the root of `main`. */
function joinUnder(main: Tree, parts: Tree[]): Tree {
  const root = parts.slice(0, parts.indexOf(main)).flat().length + main.findIndex(({ head }) => head < 0);
  const joined: Tree = [];
  for (const part of parts) {
    const offset = joined.length;
    const outside = part === main ? -1 : root;
    joined.push(...part.map((token) => ({ ...token, head: token.head < 0 ? outside : token.head + offset })));
  }
  return joined;
}

/**
 * The treebanks hold no fiction, so they hardly know `"Come in," said the doctor.`
 * This makes such lines from their own sentences, subjects and verbs.
 */
export function dialogueFrom(trees: Tree[], random: () => number): Tree[] {
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  const speakers = trees.flatMap(speakersIn);
  const verbs = [...new Set(trees.flat().filter(({ lemma, tag }) => tag === 'VBD' && SPEECH_VERBS.has(lemma)).map((verb) => verb.word.toLowerCase()))];
  const utterances = trees.filter((tree) => tree.length < 14 && /^[.?!]$/.test(tree[tree.length - 1].word) && !tree.some((token) => token.word === '"'));
  return Array.from({ length: DIALOGUE_LINES }, () => {
    const verb = word(random() < 0.4 ? 'said' : pick(verbs), 'VBD', 'root');
    const speech = pick(utterances).map((token) => token.head < 0 ? { ...token, relation: 'ccomp' } : token);
    if (speech[speech.length - 1].word === '.') speech.push({ ...speech.splice(-1)[0], word: ',', tag: ',' });
    const quoted = joinUnder(speech, [word('"', '``', 'punct'), speech, word('"', '\'\'', 'punct')]);
    const attribution = random() < 0.7 ? [verb, pick(speakers)] : [pick(speakers), verb];
    return joinUnder(verb, [quoted, ...attribution, word('.', '.', 'punct')]);
  });
}
